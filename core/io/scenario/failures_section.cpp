#include "core/base/limits.h"
#include "core/fabric/names.h"
#include "core/io/scenario/sections.h"

#include <map>

namespace closeup {
namespace {

Json failureJson(const Fabric& fabric, const Failure& failure) {
    const QString name = nameOf(fabric, failure.element);
    return failure.isDegradation() ? Json(Json::Object{{"link", name}, {"gbps", failure.degradedGbps}}) : Json(name);
}

/// One entry of the file may name many elements.
Failures readFailureEntry(const Fabric& fabric, const Json& entry) {
    if (!entry.isObject())
        return withFailed({}, resolveName(fabric, entry.text()));
    QString name;
    double gbps = 0;
    Fields::read(entry, [&](Fields& fields) {
        fields.require("link");
        fields.text("link", name);
        fields.require("gbps");
        fields.number("gbps", gbps, 0, limits::linkGbps);
    });
    return withDegraded(fabric, {}, resolveName(fabric, name), gbps);
}

Failures readFailures(const Fabric& fabric, const Json& list) {
    Failures failures;
    std::map<Element, std::size_t> places;
    for (const Json& entry : list.items()) {
        for (const Failure& failure : atLocation(entry.where(), [&] { return readFailureEntry(fabric, entry); })) {
            const auto [place, isNew] = places.try_emplace(failure.element, failures.size());
            if (isNew)
                failures.push_back(failure);
            else if (failure.degradedGbps < failures[place->second].degradedGbps)
                failures[place->second] = failure;
        }
    }
    return failures;
}

} // namespace

void describeFailuresSection(Fields& root, const QString& key, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    const auto write = [&] {
        Json::Array entries;
        for (const Failure& failure : scenario.failures)
            entries.push_back(failureJson(fabric, failure));
        return Json(std::move(entries));
    };
    root.custom(key, write, [&](const Json& json) { scenario.failures = readFailures(fabric, json); });
}

} // namespace closeup
