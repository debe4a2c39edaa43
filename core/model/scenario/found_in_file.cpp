#include "core/model/scenario/found_in_file.h"

#include "core/model/fabric/names.h"
#include "core/model/jobs/servers.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace closeup {
namespace {

void editFailureLists(Scenario& scenario, const auto& edit) {
    edit(scenario.failures);
    for (SavedView& view : scenario.presentation.views)
        edit(view.failures);
}

/// The names of what was found in a fabric, and is not among some failures.
QSet<QString> namesRestored(const Fabric& fabric, const Failures& failures) {
    QSet<QString> names;
    for (const Failure& failure : foundFailures(fabric))
        names << nameOf(fabric, failure.element);
    for (const Failure& failure : failures) {
        if (failure.isFound)
            names.remove(nameOf(fabric, failure.element));
    }
    return names;
}

QSet<QString> namesAccepted(const Fabric& fabric) {
    QSet<QString> names;
    for (const LinkId id : fabric.links()) {
        if (fabric.link(id).foundGbps == fabric.link(id).gbps)
            names << nameOf(fabric, id);
    }
    for (const MissingNic& nic : fabric.draft().missingNics) {
        if (nic.isAccepted)
            names << nameOf(fabric, hostElement(fabric, nic.beside));
    }
    return names;
}

} // namespace

Scenario scenarioAsFound(FabricPtr fabric) {
    Scenario scenario{.fabric = std::move(fabric)};
    scenario.failures = foundFailures(*scenario.fabric);
    if (scenario.fabric->traits().isInfiniBand)
        scenario.routing.mode = RoutingMode::Destination;
    return scenario;
}

Failures foundIn(const Scenario& scenario) {
    Failures found;
    std::ranges::copy_if(scenario.failures, std::back_inserter(found), &Failure::isFound);
    return found;
}

Failures foundAt(const Scenario& scenario, const Elements& elements) {
    Failures found = foundIn(scenario);
    std::set<Element> elsewhere;
    for (const Failure& failure : withRestored(*scenario.fabric, found, elements))
        elsewhere.insert(failure.element);
    std::erase_if(found, [&](const Failure& failure) { return elsewhere.contains(failure.element); });
    return found;
}

Scenario withAccepted(Scenario scenario, const Failures& found) {
    if (found.empty())
        return scenario;
    FabricDraft draft = scenario.fabric->draft();
    std::set<Element> accepted;
    for (const Failure& failure : found) {
        accepted.insert(failure.element);
        if (const auto* link = std::get_if<LinkId>(&failure.element))
            draft.links[*link].gbps = draft.links[*link].gbpsAsFound();
    }
    for (MissingNic& nic : draft.missingNics)
        nic.isAccepted = nic.isAccepted || accepted.contains(hostElement(*scenario.fabric, nic.beside));
    scenario.fabric = std::make_shared<Fabric>(std::move(draft));
    const auto isMoot = [&](const Failure& failure) {
        return failure.isDegradation()
                   ? failure.degradedGbps >= scenario.fabric->link(std::get<LinkId>(failure.element)).gbps
                   : failure.isFound && accepted.contains(failure.element);
    };
    editFailureLists(scenario, [&](Failures& failures) { std::erase_if(failures, isMoot); });
    return scenario;
}

Scenario withFoundCarried(Scenario moved, const Scenario& original) {
    const Failures found = foundFailures(*moved.fabric);
    if (found.empty())
        return moved;
    const auto isAmong = [&](const QSet<QString>& names, const Failure& failure) {
        return names.contains(nameOf(*moved.fabric, failure.element));
    };
    const auto carry = [&](const Failures& before, Failures& after) {
        const QSet<QString> restored = namesRestored(*original.fabric, before);
        Failures kept = found;
        std::erase_if(kept, [&](const Failure& failure) { return isAmong(restored, failure); });
        after.insert(after.begin(), kept.begin(), kept.end());
    };
    carry(original.failures, moved.failures);
    const std::vector<SavedView>& views = original.presentation.views;
    // Where a view was left out, the rest cannot be paired, and each takes after the scenario.
    const bool isPaired = views.size() == moved.presentation.views.size();
    for (std::size_t index = 0; index < moved.presentation.views.size(); ++index)
        carry(isPaired ? views[index].failures : original.failures, moved.presentation.views[index].failures);
    const QSet<QString> acceptedNames = namesAccepted(*original.fabric);
    Failures accepted = found;
    std::erase_if(accepted, [&](const Failure& failure) { return !isAmong(acceptedNames, failure); });
    return withAccepted(std::move(moved), accepted);
}

Scenario withoutFound(Scenario scenario) {
    editFailureLists(scenario, [](Failures& failures) {
        std::erase_if(failures, [](const Failure& each) { return each.isFound; });
    });
    return scenario;
}

} // namespace closeup
