#include "core/io/congestion/congestion_fields.h"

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

/// An event as the file has it, where one name may stand for many elements.
struct NamedEvent {
    TimedEvent::Kind kind = TimedEvent::Kind::Fail;
    Elements elements;
    double atMs = 0;
};

void describeEvents(Fields& fields, std::vector<TimedEvent>& events, const Fabric& fabric) {
    std::vector<NamedEvent> named;
    named.reserve(events.size());
    for (const TimedEvent& event : events)
        named.push_back({event.kind, {event.element}, event.atMs});
    fields.list("events", named, [&](Fields& item, NamedEvent& event) {
        for (const char* key : {"at_ms", "do", "name"})
            item.require(key);
        item.number("at_ms", event.atMs, 0, mostDurationMs);
        item.choice("do", event.kind, {"fail", "repair", "start_storm", "end_storm"});
        item.custom(
            "name", [&] { return Json(nameOf(fabric, event.elements)); },
            [&](const Json& json) {
                event.elements = resolveName(fabric, json.text());
                const bool isStorm =
                    event.kind == TimedEvent::Kind::StormStart || event.kind == TimedEvent::Kind::StormEnd;
                if (isStorm && endpointsOf(fabric, event.elements).empty())
                    throw InputError(Text::tr("a storm comes from a NIC, and \"%1\" has none").arg(json.text()));
            });
    });
    if (!fields.isReading())
        return;
    events.clear();
    for (const NamedEvent& event : named) {
        for (const Element& element : event.elements)
            events.push_back({event.kind, element, event.atMs});
    }
}

void describeFlap(Fields& fields, FlapSettings& flap, const Fabric& fabric) {
    fields.custom(
        "link", [&] { return flap.link ? Json(nameOf(fabric, *flap.link)) : Json(); },
        [&](const Json& json) {
            const Elements elements = resolveName(fabric, json.text());
            if (elements.size() != 1 || !std::holds_alternative<LinkId>(elements.front()))
                throw InputError(Text::tr("\"%1\" is not one link; write A--B, or A:port--B:port").arg(json.text()));
            flap.link = std::get<LinkId>(elements.front());
        });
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

} // namespace closeup
