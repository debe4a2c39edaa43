#pragma once

#include <QString>

#include <vector>

/// The measurements of tests/data/collectives.json, each run on a non-blocking two-tier design with adaptive routing.
namespace closeup::test {

struct MeasuredAndModelled {
    QString name;
    double measured = 0;
    double modelled = 0;

    double ratio() const { return modelled / measured; }
};

/// Bus bandwidth in GB/s, at one size of one series of nccl-tests.
struct CollectivePoint : MeasuredAndModelled {
    double bytes = 0;

    /// 1 GiB and up, allowing for sizes that were rounded down to divide among the ranks.
    bool isLarge() const { return bytes > 0.999 * (1U << 30U); }
    /// Within 15 % if it is large, and else within a factor of 1.5.
    bool isClose() const;
};

/// The sizes nearest 4 MiB, 64 MiB, 1 GiB and 16 GiB in each series, each once.
std::vector<CollectivePoint> compareWithNcclTests();

/// Dispatch and combine together, in GB/s of tokens delivered, local ones included.
std::vector<MeasuredAndModelled> compareWithDeepEpNormal();
/// Dispatch and combine together, in µs.
std::vector<MeasuredAndModelled> compareWithDeepEpLowLatency();

/// The step time in seconds of a model's largest run, with the efficiency fitted on its smallest.
struct ScalingRow : MeasuredAndModelled {
    int firstGpus = 0;
    int lastGpus = 0;
    double firstStepS = 0;
};

std::vector<ScalingRow> compareWithWeakScaling();

} // namespace closeup::test
