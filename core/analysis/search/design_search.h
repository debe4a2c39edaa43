#pragma once

#include "core/analysis/report/analysis.h"
#include "core/model/design/brief.h"

namespace closeup {

/// What the loss of one switch does to the jobs.
struct SwitchLoss {
    QString name{};
    int tier = torTier;
    /// The share of the jobs' work that is lost while it is down. A job that stops loses all of its own.
    double workLost = 0;
    double gpusCutOff = 0;
    bool stopsAJob = false;
};

struct TriedDesign {
    DesignBrief brief{};
    double gpus = 0;
    double switches = 0;
    double cost = 0;
    double powerKw = 0;
    RoutingMode routing = RoutingMode::Ecmp;
    /// In each hash draw. For several jobs, the geometric mean of their steps, weighted by their GPUs.
    std::vector<double> stepsS{};
    /// The worst of a ToR that the first job uses, and of a switch above it in each tier.
    SwitchLoss worstLoss{};
    /// No other is as good in cost, power and step time, and better in one; and the same with the worst loss too.
    bool isPareto = false;
    bool isParetoWithLoss = false;

    double stepS() const;
};

struct DesignSearch {
    /// Its jobs, seed, draws and parts. It has no fabric.
    Scenario workload{};
    std::vector<DesignBrief> candidates{};
    double maxCost = unlimited;
    double maxPowerKw = unlimited;

    /// Those of the candidates that keep to the limits: the Pareto front first, and each kind by cost.
    std::vector<TriedDesign> designs{};
    std::size_t tried = 0;

    /// Builds a design, with the jobs on it.
    Scenario scenarioOf(const DesignBrief& brief) const;
};

/// Tries the candidates on all cores, and calls `onPartial` after every few. If it is stopped it returns what it has.
DesignSearch runDesignSearch(DesignSearch search, const RunControl& control,
                             const std::function<void(const DesignSearch&)>& onPartial);

/// Sets isPareto and isParetoWithLoss.
void markParetoFront(std::vector<TriedDesign>& designs);

} // namespace closeup
