#pragma once

#include "core/engine/evaluate/result.h"
#include "core/model/scenario/scenario.h"

#include <stop_token>

namespace closeup {

/// A link, a NIC, a switch or a server that may be why things are slow.
struct Suspect {
    Element element{};
    /// Whole sentences.
    QStringList evidence{};
    /// The share of its speed that it seems to have left, if the probes or the fabric's file say.
    std::optional<double> speedShare{};
    /// Suspects with the same number, from 1, are rivals for the same slow probes. 0 if no probe speaks of it.
    int fault = 0;
};

struct Diagnosis {
    /// The likeliest first.
    std::vector<Suspect> suspects{};
    int probes = 0;
    int slowProbes = 0;
    int unexplainedProbes = 0;
    QStringList caveats{};
};

/// Weighs the result's probes, runs of nccl-tests and counters, and the damage found in its fabric's file. With a job's
/// name it keeps only what that job's traffic may cross. Throws InputError if there is no such job.
Diagnosis diagnose(const Result& result, const QString& job = {}, const std::stop_token& stop = {});

/// Makes the suspect as slow as it seems to be; or, if nothing says how slow, takes it down.
void applySuspect(const Suspect& suspect, Scenario& scenario);

} // namespace closeup
