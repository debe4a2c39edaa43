#include "core/io/scenario/congestion_fields.h"

#include "core/io/json/fields.h"
#include "core/model/base/numbers.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/congestion_parameters.h"

namespace closeup {
namespace {

void describeParameters(Fields& fields, CongestionSettings& settings) {
    CongestionParameters& values = settings.parameters;
    const CongestionParameters profile = withProfile({}, settings.profile).parameters;
    for (const SettingGroup<CongestionParameters>& group : congestionParameterGroups()) {
        const auto describeGroup = [&](Fields& members) { members.settings(group.settings, values, &profile); };
        if (group.key.isEmpty())
            describeGroup(fields);
        else if (fields.isReading() || !Fields::write(describeGroup).members().empty())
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
        item.settings(eventParameters(), event);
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
    fields.settings(flapParameters(), flap);
}

} // namespace

void describeCongestion(Fields& fields, CongestionSettings& settings, const Fabric& fabric) {
    fields.settings(simulationParameters(), settings);
    describeParameters(fields, settings);
    if (fields.isReading() || !settings.events.empty())
        describeEvents(fields, settings.events, fabric);
    if (fields.isReading() || settings.flap != FlapSettings())
        fields.object("flap", [&](Fields& members) { describeFlap(members, settings.flap, fabric); });
    if (fields.isReading())
        validate(settings);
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
    const auto kind =
        static_cast<TimedEvent::Kind>(parameterNamed(eventParameters(), "do").parse(text.section(u':', 1, 1)));
    return eventsFor(fabric, kind, name, atMs);
}

} // namespace closeup
