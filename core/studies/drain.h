#pragma once

#include "core/studies/drain_limits.h"
#include "core/studies/study_control.h"

namespace closeup {

struct Scenario;

/// The further failure that a drain must survive: none, that of any switch, or that of any switch or link.
enum class OneMore { Nothing, Switch, SwitchOrLink };

/// The words for it on the command line, in order.
QStringList oneMoreKeys();

struct DrainSettings {
    /// A plane, a rail, a group, a block or a pod stands for its switches.
    Elements takenOut{};
    DrainLimits limits{};
    OneMore oneMore = OneMore::Switch;
};

/// How the fabric does with some elements taken out.
struct DrainCheck {
    Elements takenOut{};
    Impact impact{};
    Breaches breaches{};

    struct Further {
        Element failed;
        Impact impact;
        Breaches breaches;
        Margin margin{};
    };
    /// The worst further failure that breaks a limit. It is looked for only if the drain alone breaks none.
    std::optional<Further> further{};
    /// If none breaks a limit, the one that comes nearest to doing so.
    std::optional<Further> closest{};

    bool passes() const { return breaches.empty(); }
    bool isSafe() const { return passes() && !further; }
};

struct DrainResult {
    FabricPtr fabric{};
    Failures presentFailures{};
    Yardstick yardstick{};
    OneMore oneMore = OneMore::Switch;
    DrainLimits limits{};
    DrainCheck allAtOnce{};
    /// False while the further failures of `allAtOnce` are still being tried.
    bool hasVerdict = false;
    /// Safe, each on its own, with the others back in service.
    std::vector<DrainCheck> batches{};
    /// Elements that are not safe even alone, and so are in no batch.
    std::vector<DrainCheck> unsafe{};
    bool isFewest = false;
    bool isComplete = false;
};

/// Throws InputError if there is nothing to take out.
DrainResult runDrain(const Scenario& scenario, const DrainSettings& settings, const StudyControl& control = {});

StudyReport drainReport(const DrainResult& drain);

} // namespace closeup
