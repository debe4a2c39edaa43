#pragma once

#include <QString>

#include <vector>

namespace closeup::test {

/// One case of tests/data/clos-reference.json, run in the fluid simulation and set beside the packet simulator.
struct ClosComparison {
    struct Figures {
        /// By flow.
        std::vector<double> gbps;
        /// The largest mean queue.
        double queueBytes = 0;
    };

    QString name;
    /// Closeup lacks the case's control, and ran the nearest that it has.
    bool isStandIn = false;
    Figures packets;
    Figures fluid;

    /// The mean over the flows of |fluid rate - packet rate|, divided by the mean packet rate.
    double perFlowError() const;
};

/// Runs every case, in parallel.
std::vector<ClosComparison> compareWithClosReference();

} // namespace closeup::test
