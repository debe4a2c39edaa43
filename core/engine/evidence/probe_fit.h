#pragma once

#include "core/engine/routing/router.h"
#include "core/model/fabric/element.h"

#include <functional>
#include <stop_token>

namespace closeup {

/// A test of the real fabric, beside the others of its kind.
struct Trial {
    /// All must arrive, so the slowest sets its speed.
    std::vector<std::pair<NodeId, NodeId>> flows;
    /// Its speed over that of a healthy one.
    double share = 1;
};

/// A link, a switch or a server whose slowness would explain some trials.
struct ProbeSuspect {
    Element element{};
    /// The logarithm of how much likelier it makes the trials.
    double score = 0;
    /// The usual share of the slow trials that may have crossed it.
    double share = 1;
    /// Of the trials that may have crossed it, those that are slow, and all.
    int slowTrials = 0;
    int trials = 0;
    /// Suspects with the same number explain the same trials about equally well: one of them is at fault.
    int fault = 0;
};

struct ProbeFit {
    /// By fault, and the likeliest first.
    std::vector<ProbeSuspect> suspects{};
    /// A trial is slow below this share, which follows from the noise among the rest.
    double slowShare = 1;
    int slowTrials = 0;
    int unexplainedTrials = 0;
};

/// Finds the element that makes the trials likeliest, sets aside those that it explains, and goes on with the rest.
/// Under hashing a trial crosses an element with the chance that its equal-cost paths give. `priorOf` adds other
/// evidence to a score.
ProbeFit fitProbes(const Router& router, const std::vector<Trial>& trials,
                   const std::function<double(const Element&)>& priorOf, const std::stop_token& stop = {});

} // namespace closeup
