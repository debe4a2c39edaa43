#include "core/io/congestion/congestion_fields.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/congestion/parameters.h"
#include "core/fabric/names.h"
#include "core/io/json/fields.h"

#include <algorithm>

namespace closeup {
namespace {

void describeParameters(Fields& fields, CongestionSettings& settings) {
    CongestionParameters& values = settings.parameters;
    CongestionParameters profile = withProfile({}, settings.profile).parameters;
    const auto isListed = [&](const CongestionParameter& parameter) {
        return fields.isReading() || (parameter.number ? parameter.number(values) != parameter.number(profile)
                                                       : parameter.flag(values) != parameter.flag(profile));
    };
    for (const CongestionParameterGroup& group : congestionParameterGroups()) {
        const auto describeGroup = [&](Fields& members) {
            for (const CongestionParameter& parameter : group.parameters) {
                if (!isListed(parameter))
                    continue;
                if (parameter.number)
                    members.number(parameter.key, parameter.number(values), parameter.least, parameter.most);
                else
                    members.flag(parameter.key, parameter.flag(values));
            }
        };
        if (group.key.isEmpty())
            describeGroup(fields);
        else if (std::ranges::any_of(group.parameters, isListed))
            fields.object(group.key, describeGroup);
    }
}

/// An entry of the file's list, where one name may stand for many elements.
struct EventEntry {
    TimedEvent first;
    std::vector<TimedEvent> all{};
};

void describeEvents(Fields& fields, std::vector<TimedEvent>& events, const Fabric& fabric) {
    std::vector<EventEntry> entries;
    entries.reserve(events.size());
    for (const TimedEvent& event : events)
        entries.push_back({event, {event}});
    fields.list("events", entries, [&](Fields& item, EventEntry& entry) {
        TimedEvent& event = entry.first;
        for (const char* key : {"at_ms", "do", "name"})
            item.require(key);
        item.number("at_ms", event.atMs, 0, mostDurationMs);
        item.choice("do", event.kind, eventKindKeys());
        item.custom(
            "name", [&] { return Json(nameOf(fabric, event.element)); },
            [&](const Json& json) { entry.all = eventsFor(fabric, event.kind, json.text(), event.atMs); });
    });
    events.clear();
    for (const EventEntry& entry : entries)
        events.insert(events.end(), entry.all.begin(), entry.all.end());
}

void describeFlap(Fields& fields, FlapSettings& flap, const Fabric& fabric) {
    fields.custom(
        "link", [&] { return flap.link ? Json(nameOf(fabric, *flap.link)) : Json(); },
        [&](const Json& json) { flap.link = resolveOneLink(fabric, json.text()); });
    fields.number("length_s", flap.lengthS, 0, mostFlapS);
    fields.number("longest_s", flap.longestS, 0, mostFlapS);
    fields.whole("timeout", flap.timeoutExponent, 0, mostTimeoutExponent);
    fields.whole("retry_count", flap.retryCount, 0, mostRetryCount);
    fields.flag("adaptive", flap.adaptive);
    fields.number("adaptive_first_timer_us", flap.adaptiveFirstTimerUs, leastAdaptiveTimerUs, mostAdaptiveTimerUs);
}

} // namespace

void describeCongestion(Fields& fields, CongestionSettings& settings, const Fabric& fabric) {
    QStringList controls;
    for (const CongestionControl control : congestionControls)
        controls << congestionControlKey(control);
    fields.flag("enabled", settings.enabled);
    fields.choice("control", settings.control, controls);
    fields.number("duration_ms", settings.durationMs, leastDurationMs, mostDurationMs);
    fields.number("step_us", settings.stepUs, leastStepUs, mostStepUs);
    fields.custom(
        "profile", [&] { return Json(settings.profile); },
        [&](const Json& json) { settings = withProfile(settings, json.text()); });
    describeParameters(fields, settings);
    if (fields.isReading() || !settings.events.empty())
        describeEvents(fields, settings.events, fabric);
    if (fields.isReading() || settings.flap != FlapSettings())
        fields.object("flap", [&](Fields& members) { describeFlap(members, settings.flap, fabric); });
    if (fields.isReading())
        validate(settings);
}

QStringList eventKindKeys() {
    return {"fail", "repair", "start_storm", "end_storm"};
}

std::vector<TimedEvent> eventsFor(const Fabric& fabric, TimedEvent::Kind kind, const QString& name, double atMs) {
    Elements elements = resolveName(fabric, name);
    const bool isStorm = kind == TimedEvent::Kind::StormStart || kind == TimedEvent::Kind::StormEnd;
    // Each element is saved as an event of its own, so each must be able to storm.
    std::erase_if(elements, [&](const Element& each) { return isStorm && endpointsOf(fabric, {each}).empty(); });
    if (elements.empty())
        throw InputError(Text::tr("a storm comes from a NIC, and \"%1\" has none").arg(name));
    std::vector<TimedEvent> events;
    for (const Element& element : elements)
        events.push_back({kind, element, atMs});
    return events;
}

std::vector<TimedEvent> parseEvents(const Fabric& fabric, const QString& text) {
    bool isNumber = false;
    const double atMs = zeroIfTiny(text.section(u':', 0, 0).toDouble(&isNumber));
    const QString name = text.section(u':', 2);
    if (!isNumber || name.isEmpty())
        throw InputError(Text::tr("\"%1\" is not MS:WHAT:NAME, such as 5:fail:spine07").arg(text));
    const auto kind = static_cast<TimedEvent::Kind>(Json(text.section(u':', 1, 1)).choice(eventKindKeys()));
    return eventsFor(fabric, kind, name, atMs);
}

LinkId resolveOneLink(const Fabric& fabric, const QString& text) {
    const Elements elements = resolveName(fabric, text);
    if (elements.size() != 1 || !std::holds_alternative<LinkId>(elements.front()))
        throw InputError(Text::tr("\"%1\" is not one link; write A--B, or A:port--B:port").arg(text));
    return std::get<LinkId>(elements.front());
}

} // namespace closeup
