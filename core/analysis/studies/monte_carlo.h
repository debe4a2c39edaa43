#pragma once

#include "core/analysis/studies/study_runner.h"
#include "core/model/fabric/state.h"

#include <array>

namespace closeup {

struct Scenario;

enum class FailingPart { HostLink, Trunk, Tor, UpperSwitch, Server };
constexpr std::size_t failingPartCount = 5;

constexpr double hoursPerYear = 8766;
constexpr double hoursPerMonth = hoursPerYear / 12;

struct FailureRate {
    /// Failures in a year among 100 working parts.
    double percentPerYear = 0;
    double repairHours = 24;

    double perHour() const { return percentPerYear / 100 / hoursPerYear; }
    /// The share of the time for which a part is down, in the long run.
    double unavailability() const { return perHour() * repairHours / (1 + perHour() * repairHours); }
    bool operator==(const FailureRate&) const = default;
};

/// Beyond these, a number is a mistake of units.
constexpr double maxPercentPerYear = 1e6;
constexpr double maxRepairHours = hoursPerYear;

/// By FailingPart.
using FailureRates = std::array<FailureRate, failingPartCount>;

struct FailingPartInfo {
    /// For the command line.
    QString key;
    QString title;
    double defaultPercentPerYear = 0;
    /// Where that default comes from.
    QString source;
};

/// By FailingPart.
std::array<FailingPartInfo, failingPartCount> failingParts();
FailureRates defaultFailureRates();

/// The parts that still work, by FailingPart.
std::array<Elements, failingPartCount> workingParts(const FabricState& state);

/// What fails in a sample: parts at their rates, or a set share of the links, of the links between switches, or of
/// the switches. The last three give the failure curve.
enum class Sampling { ByRates, Links, Trunks, Switches };

/// The words for it in files and options, in order.
QStringList samplingKeys();

constexpr std::int64_t maxSamples = 10'000'000;
constexpr int maxCurveSteps = 1000;
constexpr double maxRestartMinutes = 10'000;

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
    /// Samples take the hash draws in turn, and the steps of one trial of a curve share theirs.
    int drawOf(std::int64_t sample, std::size_t draws) const {
        return static_cast<int>((isCurve() ? sample / curveSteps : sample) % static_cast<std::int64_t>(draws));
    }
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
    /// In its own hash draw.
    Impact impact{};
    /// The rate at which further failures would interrupt work at that moment, and the GPUs that would restart.
    double interruptionsPerMonth = 0;
    double gpuRestartsPerMonth = 0;

    bool operator==(const Sample&) const = default;
};

struct MonteCarloResult {
    MonteCarloSettings settings{};
    Shard shard{};
    /// The mean over the hash draws.
    Baseline baseline{};
    /// By rising index.
    std::vector<Sample> samples{};
    bool isComplete = false;
    /// The present fabric in each draw; empty if the hashes have no part.
    std::vector<Impact> presentByDraw{};

    int drawOf(const Sample& sample) const;
    /// What a sample is paired with.
    const Impact& presentFor(const Sample& sample) const;
    /// What a sample's failures do in its own draw, applied to the mean present fabric. A gain counts as no change.
    Impact effectOf(const Sample& sample) const;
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
                               const RunControl& control = {});

/// A result that holds just this sample.
MonteCarloResult replaySample(const Scenario& scenario, const MonteCarloSettings& settings, std::int64_t index,
                              const RunControl& control = {});

/// The result of one whole run, from all of its shards in any order. Throws InputError if they are not just that.
MonteCarloResult mergeShards(const std::vector<MonteCarloResult>& shards);

/// With the scenario that it ran on, the report's samples can be replayed.
Report monteCarloReport(MonteCarloResult result, const Scenario* scenario = nullptr);

} // namespace closeup
