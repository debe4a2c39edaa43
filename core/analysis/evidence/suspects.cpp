#include "core/analysis/evidence/suspects.h"

#include "core/analysis/evidence/job_reach.h"
#include "core/analysis/evidence/readings.h"
#include "core/analysis/evidence/trials.h"
#include "core/analysis/findings/found_notes.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace closeup {
namespace {

// Weights, on the scale of ProbeSuspect::score. Damage in the file is a fact, and counters are hints.
constexpr double foundDamageWeight = 8;
constexpr double pauseRootWeight = 4;
constexpr std::size_t mostPauseRoots = 5;

/// What speaks against an element, besides the probes.
struct Clue {
    double weight = 0;
    QStringList sentences{};
    std::optional<double> speedShare{};

    void add(double more, const QString& sentence) {
        weight += more;
        sentences << sentence;
    }
};

using Clues = std::map<Element, Clue>;

void addFoundDamage(const Scenario& scenario, Clues& clues) {
    const Fabric& fabric = *scenario.fabric;
    for (const Failure& failure : scenario.failures) {
        if (failure.isLackOfNics()) {
            clues[failure.element].add(foundDamageWeight,
                                       Text::tr("The fabric's file shows it without %1.")
                                           .arg(missingNicNames(fabric, failure.element).join(", ")));
        } else if (failure.isFound) {
            const double gbps = fabric.link(std::get<LinkId>(failure.element)).gbps;
            Clue& clue = clues[failure.element];
            clue.speedShare = failure.degradedGbps / gbps;
            clue.add(foundDamageWeight, Text::tr("The fabric's file has it at %1, and its kind at %2.")
                                            .arg(formatRate(failure.degradedGbps), formatRate(gbps)));
        }
    }
}

/// Every port of a host that is often restarted has gone down some times, so a count must stand out from the rest.
void addCounts(const Fabric& fabric, const IdVector<ArcId, double>& counts, const QString& form, Clues& clues) {
    constexpr double standsOut = 3;
    constexpr std::size_t fewestToCompare = 10;
    std::vector<double> read;
    std::ranges::copy_if(counts, std::back_inserter(read), [](double count) { return !std::isnan(count); });
    std::ranges::sort(read);
    const double usual = read.size() < fewestToCompare ? 0 : read[read.size() * 3 / 4];
    for (const ArcId arc : fabric.arcs()) {
        if (counts[arc] >= 1 && counts[arc] > standsOut * usual)
            clues[linkOf(arc)].add(1 + std::log10(counts[arc]),
                                   form.arg(portTitle(fabric, arc), formatNumber(counts[arc])));
    }
}

Clues cluesOf(const Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    Clues clues;
    addFoundDamage(scenario, clues);
    if (!scenario.observed.ports)
        return clues;
    const PortReadings& readings = *scenario.observed.ports;
    addCounts(fabric, readings[Measured::Errors], Text::tr("Errors counted at %1: %2."), clues);
    addCounts(fabric, readings[Measured::LinkDowns], Text::tr("Times that %1 went down: %2."), clues);
    const std::vector<MeasuredPauseTree> trees = findMeasuredPauseTrees(fabric, readings);
    for (const MeasuredPauseTree& tree : std::span(trees).first(std::min(trees.size(), mostPauseRoots)))
        clues[tree.root].add(pauseRootWeight * tree.total / trees.front().total,
                             describeMeasuredPauseTree(fabric, readings, tree));
    return clues;
}

QString describeProbes(const ProbeSuspect& suspect, bool hasKnownPaths) {
    return (hasKnownPaths ? Text::tr("Of %1 probes that cross it, %2 are slow, at about %3 of the usual rate.")
                          : Text::tr("Of %1 probes that may cross it, %2 are slow, at about %3 of the usual rate."))
        .arg(formatNumber(suspect.trials), formatNumber(suspect.slowTrials), formatPercent(suspect.share, 0));
}

} // namespace

Diagnosis diagnose(const Result& result, const QString& job, const std::stop_token& stop) {
    const Scenario& scenario = *result.scenario;
    const std::optional<JobReach> reach = job.isEmpty() ? std::nullopt : std::optional(JobReach(result, job));
    Diagnosis diagnosis;
    Clues clues = cluesOf(scenario);
    const std::vector<Trial> trials = trialsOf(scenario, diagnosis.caveats, stop);
    RoutingSettings routing = scenario.routing;
    routing.pxn = false;
    const Router router(*result.state, routing, scenario.seed);
    const ProbeFit fit = fitProbes(
        router, trials,
        [&](const Element& element) {
            const auto clue = clues.find(element);
            return clue == clues.end() ? 0 : clue->second.weight;
        },
        stop);
    diagnosis.probes = static_cast<int>(trials.size());
    diagnosis.slowProbes = fit.slowTrials;
    diagnosis.unexplainedProbes = fit.unexplainedTrials;
    if (!trials.empty())
        diagnosis.caveats
            << Text::tr("A probe counts as slow under %1 of the usual rate.").arg(formatPercent(fit.slowShare, 0));

    for (const ProbeSuspect& each : fit.suspects) {
        const Clue clue = clues[each.element];
        clues.erase(each.element);
        diagnosis.suspects.push_back(
            {each.element, QStringList{describeProbes(each, router.routing().hasKnownPaths())} + clue.sentences,
             clue.speedShare.value_or(each.share), each.fault + 1});
    }
    std::vector<std::pair<Element, Clue>> rest(clues.begin(), clues.end());
    std::ranges::stable_sort(rest, std::greater(), [](const auto& each) { return each.second.weight; });
    for (const auto& [element, clue] : rest)
        diagnosis.suspects.push_back({element, clue.sentences, clue.speedShare});
    if (reach)
        std::erase_if(diagnosis.suspects, [&](const Suspect& each) { return !reach->touches(each.element); });
    return diagnosis;
}

void applySuspect(const Suspect& suspect, Scenario& scenario) {
    constexpr double asGoodAsDown = 0.03;
    const Fabric& fabric = *scenario.fabric;
    if (std::ranges::any_of(scenario.failures,
                            [&](const Failure& each) { return each.isFound && each.element == suspect.element; }))
        return;
    const double share = suspect.speedShare.value_or(0);
    if (share < asGoodAsDown) {
        scenario.failures = withFailed(std::move(scenario.failures), {suspect.element});
        return;
    }
    std::vector<LinkId> links;
    if (const auto* link = std::get_if<LinkId>(&suspect.element))
        links.push_back(*link);
    for (const NodeId node : nodesOf(fabric, suspect.element))
        std::ranges::transform(fabric.arcsFrom(node), std::back_inserter(links), linkOf);
    for (const LinkId link : links) {
        // To a hundredth, since the probes know no better.
        const double gbps = std::floor(share * 100) * fabric.link(link).gbps / 100;
        scenario.failures = withDegraded(fabric, std::move(scenario.failures), {link}, gbps);
    }
}

} // namespace closeup
