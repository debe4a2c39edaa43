#include "core/analysis/report/change_tables.h"

#include "core/analysis/fabric/check.h"
#include "core/analysis/fabric/uplinks.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <set>

namespace closeup {

void StepList::add(const QString& words, const Elements& subject) {
    ++count_;
    rows_.push_back({{count_, QString::number(count_)}, QString("instruction"), words});
    subjects_.push_back(subject);
}

void StepList::addDetail(const QString& words, const QString& kind, Tone tone) {
    rows_.push_back({{count_, QStringLiteral(" ")}, kind, {words, {}, tone}});
    subjects_.emplace_back();
}

void StepList::addSlurmDrain(const SlurmHosts& hosts) {
    constexpr qsizetype maxOthersNamed = 8;
    if (hosts.count() == 0)
        return;
    add(formatCount(static_cast<double>(hosts.count()),
                    Text::tr("Drain %1 host in Slurm, and wait until no job runs on it."),
                    Text::tr("Drain %1 hosts in Slurm, and wait until no job runs on them.")));
    for (const QString& command : slurmDrainCommands(hosts))
        addDetail(command, "command", Tone::Code);
    if (!hosts.otherNames.isEmpty())
        addDetail(Text::tr("Look these up by hand, since they have no host name that Slurm would know: %1.")
                      .arg(formatList(hosts.otherNames, maxOthersNamed)),
                  "note", Tone::Worse);
}

Table StepList::table() const {
    Table table{.name = "steps",
                .title = Text::tr("Steps"),
                .columns = {{"step", Text::tr("Step", "of a drain")}, {"kind"}, {"text", Text::tr("What to do")}},
                .subjectOf = [subjects = subjects_](std::size_t row) { return subjects[row]; },
                .isWhole = true};
    table.setRows(rows_);
    return table;
}

std::map<int, QStringList> commandsIn(const Table& steps) {
    std::map<int, QStringList> commands;
    for (std::size_t index = 0; index < steps.rowCount; ++index) {
        if (const Row row = steps.row(index); row.back().tone == Tone::Code)
            commands[static_cast<int>(row.front().number().value_or(0))] << row.back().text();
    }
    return commands;
}

Table uplinksTable(const FabricState& before, const std::vector<FabricState>& after) {
    const Fabric& fabric = before.fabric();
    std::vector<TorUplinks> inAnyState;
    for (const FabricState& state : after)
        std::ranges::copy(torsByUplinkShare(state), std::back_inserter(inAnyState));
    std::ranges::stable_sort(inAnyState, {}, &TorUplinks::share);
    std::vector<TorUplinks> tors;
    std::set<NodeId> listed;
    for (const TorUplinks& uplinks : inAnyState) {
        if (uplinks.share() < 1 && listed.insert(uplinks.tor).second)
            tors.push_back(uplinks);
    }
    Table table{.name = "uplinks",
                .title = Text::tr("ToRs with least uplink"),
                .columns = {{"tor", Text::tr("ToR")},
                            {"links", Text::tr("Uplinks left"), Quantity::Count},
                            {"designed_links"},
                            {"gbps", Text::tr("Capacity left"), Quantity::Gbps},
                            {"designed_gbps", Text::tr("Designed"), Quantity::Gbps},
                            {"share_before", Text::tr("Share before"), Quantity::Fraction},
                            {"share", Text::tr("Share after"), Quantity::Fraction}},
                .subjectOf = [tors](std::size_t row) { return Elements{tors[row].tor}; }};
    std::vector<Row> rows;
    rows.reserve(tors.size());
    for (const TorUplinks& left : tors) {
        rows.push_back({{nameOf(fabric, left.tor), briefName(fabric, left.tor)},
                        {left.links, Text::tr("%1 of %2").arg(left.links).arg(left.designedLinks)},
                        left.designedLinks,
                        left.gbps,
                        left.designedGbps,
                        uplinksOfTor(before, left.tor).share(),
                        {left.share(), {}, left.isThin() ? Tone::Worse : Tone::Plain}});
    }
    table.setRows(std::move(rows));
    return table;
}

QString noHostsToDrain() {
    return Text::tr("No host is cut off, so none needs draining in Slurm.");
}

Table cablingTable(const Fabric& fabric) {
    Anomalies problems = checkFabric(Fabric(draftAsFound(fabric)));
    std::erase_if(problems, [](const Anomaly& anomaly) { return !anomaly.isProblem(); });
    Table table{.name = "cabling",
                .title = Text::tr("Cabling problems already there"),
                .columns = {{"kind"}, {"text", Text::tr("Finding")}},
                .subjectOf = [problems](std::size_t row) { return problems[row].elements; }};
    std::vector<Row> rows;
    rows.reserve(problems.size());
    for (const Anomaly& problem : problems)
        rows.push_back({anomalyKey(problem.kind), problem.text});
    table.setRows(std::move(rows));
    return table;
}

QString describeRouting(const Result& result, int draws) {
    const Scenario& scenario = *result.scenario;
    const QString routing = routingModeTitle(scenario.routing.mode);
    if (!dependsOnDraw(result))
        return Text::tr("Routing: %1. No hash has a part in the scenario's own load.").arg(routing);
    return Text::tr("Routing: %1. Hash draws: %2, from hash seed %3, each used both before and after.")
        .arg(routing, formatNumber(draws), QString::number(hashSeedOf(withDraw(scenario, 0))));
}

QStringList briefNames(const Fabric& fabric, const Elements& elements) {
    QStringList names;
    for (const Element& element : elements) {
        const auto* node = std::get_if<NodeId>(&element);
        names << (node != nullptr ? briefName(fabric, *node) : nameOf(fabric, element));
    }
    return names;
}

} // namespace closeup
