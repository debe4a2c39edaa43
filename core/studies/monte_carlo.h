#pragma once

#include "core/studies/failure_rates.h"
#include "core/studies/study_control.h"

namespace closeup {

struct Scenario;

/// What fails in a sample: parts at their rates, or a set share of the links, of the links between switches, or of
/// the switches. The last three give the failure curve.
enum class Sampling { ByRates, Links, Trunks, Switches };

/// The words for it in files and options, in order.
QStringList samplingKeys();

constexpr std::int64_t mostSamples = 10'000'000;
constexpr int mostCurveSteps = 1000;
constexpr double mostRestartMinutes = 10'000;

struct MonteCarloSettings {
    Sampling sampling = Sampling::ByRates;
    /// For a curve, at each of its steps.
    std::int64_t samples = 1000;
    /// The scenario's own seed fixes the traffic and the hashing; this one, what fails.
    std::uint64_t seed = 1;
    FailureRates rates = defaultFailureRates();
    /// What a job loses to an interruption: MegaScale reports under 10 minutes to diagnose and 15 to catch up.
    double restartMinutes = 25;
    double largestShare = 0.2;
    int curveSteps = 10;

    bool isCurve() const { return sampling != Sampling::ByRates; }
    std::int64_t totalSamples() const { return isCurve() ? samples * curveSteps : samples; }
    /// Of a curve's sample, from 1 up to `curveSteps`.
    int stepOf(std::int64_t sample) const { return static_cast<int>(sample % curveSteps) + 1; }
    double shareAt(int step) const { return largestShare * step / curveSteps; }
    bool operator==(const MonteCarloSettings&) const = default;
};

/// The default number of samples at each step of a curve.
constexpr std::int64_t defaultCurveSamples = 20;

/// Takes the samples whose number leaves `index` when divided by `count`.
struct Shard {
    std::int64_t index = 0;
    std::int64_t count = 1;

    bool operator==(const Shard&) const = default;
};

/// The fabric at one random moment.
struct Sample {
    std::int64_t index = 0;
    double partsDown = 0;
    /// Their names, as for --fail; empty if they are too many to read.
    QString failed{};
    Impact impact{};
    /// The rate at which further failures would interrupt work at that moment, and the GPUs that would restart.
    double interruptionsPerMonth = 0;
    double gpuRestartsPerMonth = 0;

    bool operator==(const Sample&) const = default;
};

struct MonteCarloResult {
    MonteCarloSettings settings{};
    Shard shard{};
    Yardstick yardstick{};
    /// By rising index.
    std::vector<Sample> samples{};
    bool isComplete = false;

    bool operator==(const MonteCarloResult&) const = default;
};

/// Says what fails in each sample, which depends only on the settings and on the sample's number.
class Sampler {
public:
    /// Throws InputError if a curve has nothing to fail.
    Sampler(const FabricState& present, const MonteCarloSettings& settings);

    Elements failedIn(std::int64_t sample) const;
    const Elements& parts(std::size_t kind) const { return parts_[kind]; }

private:
    MonteCarloSettings settings_;
    std::array<Elements, failingPartCount> parts_;
    /// What a curve fails a share of.
    Elements pool_;
};

MonteCarloResult runMonteCarlo(const Scenario& scenario, const MonteCarloSettings& settings, const Shard& shard = {},
                               const StudyControl& control = {});

/// The result of one whole run, from all of its shards in any order. Throws InputError if they are not just that.
MonteCarloResult mergeShards(const std::vector<MonteCarloResult>& shards);

/// With the scenario that it ran on, the report's samples can be replayed.
StudyReport monteCarloReport(MonteCarloResult result, const Scenario* scenario = nullptr);

} // namespace closeup
