#include "core/analysis/findings/found_notes.h"

#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "core/model/jobs/servers.h"

#include <algorithm>

namespace closeup {

QStringList missingNicNames(const Fabric& fabric, const Element& host) {
    QStringList names;
    for (const MissingNic& nic : nicsMissingFrom(fabric, host)) {
        if (nic.isAccepted)
            continue;
        if (!nic.name.isEmpty() && nic.name.front().isDigit())
            names << Text::tr("port %1").arg(nic.name);
        else
            names << (nic.name.isEmpty() ? Text::tr("a NIC on %1").arg(briefName(fabric, nic.switches.front()))
                                         : nic.name);
    }
    return names;
}

Elements hostsLackingNics(const Result& result, std::size_t job) {
    std::vector<NodeId> ranks = result.jobs->layout->ranks[job];
    std::erase_if(ranks, [&](NodeId rank) { return !result.state->lacksNics(rank); });
    return serversOfRanks(result.fabric(), ranks);
}

std::optional<Finding> foundFinding(const Scenario& scenario) {
    Finding finding;
    double links = 0;
    double hosts = 0;
    for (const Failure& failure : scenario.failures) {
        if (!failure.isFound)
            continue;
        finding.elements.push_back(failure.element);
        ++(failure.isDegradation() ? links : hosts);
    }
    QStringList parts;
    if (links > 0)
        parts << formatCount(links, Text::tr("%1 link slower than its kind"),
                             Text::tr("%1 links slower than their kind"));
    if (hosts > 0)
        parts << formatCount(hosts, Text::tr("%1 host that lacks a NIC"), Text::tr("%1 hosts that lack NICs"));
    finding.text = Text::tr("Found in the file: %1.").arg(parts.join(", "));
    return parts.isEmpty() ? std::nullopt : std::optional(finding);
}

QStringList foundCaveats(const Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    const Failures found = foundFailures(fabric);
    QStringList caveats;
    if (std::ranges::any_of(found, &Failure::isDegradation))
        caveats << Text::tr("A link found slower than its kind is taken to be damaged, and to run as fast as the rest "
                            "once restored. If it is meant to be slower, accept it as designed.");
    if (std::ranges::any_of(found, &Failure::isLackOfNics))
        caveats << Text::tr(
            "A host that lacks a NIC is taken to have all its GPUs. Once it is restored, its jobs are timed as if it "
            "were cabled like its neighbours; loads and bisection are still of the cables in the file.");
    const auto restored = std::ssize(found) - std::ranges::count_if(scenario.failures, &Failure::isFound);
    if (restored > 0)
        caveats << Text::tr("Of the damage found in the file, this takes %1 of %2 as repaired.")
                       .arg(formatNumber(static_cast<double>(restored)),
                            formatNumber(static_cast<double>(found.size())));
    return caveats;
}

void addFoundFacts(const Scenario& scenario, Report& report) {
    QStringList links;
    QStringList hosts;
    for (const Failure& failure : scenario.failures) {
        if (failure.isFound)
            (failure.isDegradation() ? links : hosts) << nameOf(*scenario.fabric, failure.element);
    }
    report.figures.push_back(countFigure("failures_found_in_file", {}, links.size() + hosts.size()));
    report.facts.push_back({"found_in_file.slow_links", links});
    report.facts.push_back({"found_in_file.hosts_lacking_nics", hosts});
}

} // namespace closeup
