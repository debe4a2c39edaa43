#pragma once

#include "core/analysis/studies/study_runner.h"

namespace closeup {

struct Scenario;

struct RepairSettings {
    /// What to win back first. If missing, the mean of all the shares of shareLeft.
    std::optional<Aspect> goal{};
};

/// The words for a goal on the command line: "all", then one for each Aspect.
QStringList repairGoalKeys();
/// The goal for a place in that list.
std::optional<Aspect> repairGoalAt(qsizetype place);

struct RepairStep {
    Failure failure;
    /// With this and all earlier repairs made.
    Impact impact{};
    /// Most of its gain comes only with a later repair.
    bool waitsForLater = false;
    /// Luck could explain all that differs if it changes places with the next repair.
    bool tiesWithNext = false;
};

/// A degraded link, and how the fabric would do now if it were shut.
struct ShutAdvice {
    LinkId link;
    double gbps = 0;
    Impact ifShut{};
    /// Shutting it cuts nobody off, and jobs run faster or, if they do not really differ, more is delivered.
    bool isBetterShut = false;
    /// Luck could explain all that shutting it changes.
    bool isNoise = false;
};

struct RepairResult {
    FabricPtr fabric{};
    Failures presentFailures{};
    Baseline baseline{};
    RepairSettings settings{};
    std::vector<RepairStep> steps{};
    std::vector<ShutAdvice> degraded{};
    /// Every order was tried.
    bool isBest = false;
    bool isComplete = false;
    /// How many the figures rest on; 0 if the hashes have no part.
    int draws = 0;

    /// The share of the healthy fabric's worth, by the goal.
    double worthOf(const Impact& impact) const;
};

/// Orders the scenario's failures for one technician to whom each takes equally long. Throws InputError if the goal
/// is something that the scenario lacks.
RepairResult runRepairs(const Scenario& scenario, const RepairSettings& settings, const RunControl& control = {});

Report repairsReport(RepairResult repairs);

} // namespace closeup
