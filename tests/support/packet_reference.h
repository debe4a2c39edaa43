#pragma once

#include "core/io/json/fields.h"

#include <QString>

#include <vector>

namespace closeup::test {

/// One case of tests/data/packet-reference.json, run in the fluid simulation and set beside the packet simulator.
struct ReferenceComparison {
    enum class Family { PfcAlone, DefaultDcqcn, OtherDcqcnTimers };
    struct Pair {
        QString name;
        double reference = 0;
        double simulated = 0;

        double relativeError() const { return simulated / reference - 1; }
    };

    QString name;
    Family family = Family::PfcAlone;
    /// Long flows: each role's mean wire rate in Gb/s, and the link whose settled paused fraction is furthest off.
    std::vector<Pair> roleRates;
    Pair worstPause;
    /// All-to-all: the last completion, in µs.
    Pair completion;
    Pair peakQueueBytes;

    bool hasLongFlows() const { return !roleRates.empty(); }
    const Pair& worstRate() const;
    double rateError() const;
    double pauseError() const;
};

/// A JSON file under tests/data.
Json readJsonData(const QString& name);

/// Runs every case, in parallel.
std::vector<ReferenceComparison> compareWithPacketReference();

} // namespace closeup::test
