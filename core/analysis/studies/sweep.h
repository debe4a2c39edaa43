#pragma once

#include "core/analysis/studies/case_ranking.h"
#include "core/analysis/studies/study_runner.h"
#include "core/analysis/studies/sweep_cases.h"

namespace closeup {

struct Scenario;

struct SweepSettings {
    SweepKind each = SweepKind::Switch;
    RiskGroups groups{};
    /// Empty for the whole fabric.
    Elements within{};
    /// Two at a time: every pair within a selection, and otherwise at most `maxGuidedPairs`.
    bool pairs = false;
    std::size_t maxGuidedPairs = 2000;
};

struct SweepCase : CaseEstimate {
    /// Places in SweepResult::candidates; the same one twice for a single failure.
    CandidatePair candidates{};
};

/// The most that one direction of a link carries in any case.
struct WorstLoad {
    double gbps = 0;
    /// Missing if no case loads it more than the present does.
    std::optional<CandidatePair> cause{};

    bool operator==(const WorstLoad&) const = default;
};

struct SweepResult {
    std::shared_ptr<const FabricState> presentState{};
    Failures presentFailures{};
    Baseline baseline{};
    std::shared_ptr<const RiskGroups> candidates{};
    /// Worst first.
    std::vector<SweepCase> cases{};
    /// In draw 0.
    IdVector<ArcId, WorstLoad> worstLoads{};
    /// How many the cases rest on at most; 0 if the hashes have no part. It is 1 until the sweep has ended.
    int draws = 0;
    /// How many cases there are in all, which a guided search does not reach.
    double possibleCases = 0;
    bool isGuided = false;
    bool isComplete = false;

    /// 0 for an arc that is down.
    double worstUtilization(ArcId arc) const;
    Elements failedIn(const CandidatePair& pair) const;
    /// For people: the names of its risk groups, or else of its elements.
    QString titleOf(const CandidatePair& pair) const;
};

using SweepResultPtr = std::shared_ptr<const SweepResult>;

/// Fails each candidate, or pair of them, on top of the scenario's failures. Throws InputError if there is none.
SweepResultPtr runSweep(const Scenario& scenario, const SweepSettings& settings, const RunControl& control = {});

Report sweepReport(const SweepResultPtr& sweep);

/// For each node and link, the worst case that it is part of, as a place in SweepResult::cases.
struct WorstCases {
    IdVector<NodeId, std::optional<std::uint32_t>> ofNode;
    IdVector<LinkId, std::optional<std::uint32_t>> ofLink;
};
WorstCases worstCasesOf(const SweepResult& sweep);

} // namespace closeup
