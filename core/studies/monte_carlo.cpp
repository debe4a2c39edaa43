// Each part fails at a constant rate r, on its own, and takes t hours to repair. In the long run it is down with
// probability r t / (1 + r t), and a sample is one draw of all the parts from that state.
//
// Interruptions are events, which a snapshot does not show. So each sample also tries one further failure of each
// kind of part, and weighs what that newly cuts off by the rate of the whole kind.
//
// Left out: failures with a common cause (a sweep of risk groups shows those), flapping, and queues for repair.
#include "core/studies/monte_carlo.h"

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/scenario/reach.h"
#include "core/scenario/scenario.h"
#include "core/studies/scorer.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace closeup {
namespace {

constexpr std::size_t mostNamedParts = 100;

class SampleScorer {
public:
    SampleScorer(const Scorer& scorer, const MonteCarloSettings& settings)
        : scorer_(scorer), settings_(settings), sampler_(*scorer.present().state, settings),
          jobs_(scorer.jobEndpoints()) {
        for (std::size_t job = 0; job < jobs_.size(); ++job) {
            std::ranges::sort(jobs_[job]);
            if (std::isinf(scorer.yardstick().present.jobSlowdowns[job]))
                jobs_[job].clear();
        }
    }

    Sample score(std::int64_t index) const {
        const Elements failed = sampler_.failedIn(index);
        Sample sample{index, static_cast<double>(failed.size())};
        if (failed.size() <= mostNamedParts)
            sample.failed = nameOf(scorer_.present().fabric(), failed);
        sample.impact = failed.empty() ? scorer_.yardstick().present : scorer_.withMore(failed);
        if (!settings_.isCurve())
            addInterruptions(sample, failed);
        return sample;
    }

private:
    void addInterruptions(Sample& sample, const Elements& failed) const {
        FabricState state = *scorer_.present().state;
        for (const Element& element : failed)
            state.fail(element);
        const std::vector<NodeId> before = findReach(state).cutOff();
        Random random(combineHash(~settings_.seed, sample.index));
        for (std::size_t kind = 0; kind < failingPartCount; ++kind) {
            const Elements& parts = sampler_.parts(kind);
            const double perMonth = settings_.rates[kind].perHour() * hoursPerMonth * static_cast<double>(parts.size());
            if (perMonth == 0)
                continue;
            FabricState next = state;
            next.fail(parts[random.below(parts.size())]);
            std::vector<NodeId> lost;
            std::ranges::set_difference(findReach(next).cutOff(), before, std::back_inserter(lost));
            const auto interrupt = [&](std::size_t gpus) {
                sample.interruptionsPerMonth += perMonth;
                sample.gpuRestartsPerMonth += perMonth * static_cast<double>(gpus);
            };
            if (jobs_.empty() && !lost.empty())
                interrupt(lost.size());
            for (const std::vector<NodeId>& job : jobs_) {
                if (std::ranges::any_of(lost, [&](NodeId gpu) { return std::ranges::binary_search(job, gpu); }))
                    interrupt(job.size());
            }
        }
    }

    const Scorer& scorer_;
    const MonteCarloSettings& settings_;
    Sampler sampler_;
    /// The sorted endpoints of each job; none for one that is stopped already.
    std::vector<std::vector<NodeId>> jobs_;
};

} // namespace

QStringList samplingKeys() {
    return {"rates", "links", "trunks", "switches"};
}

Sampler::Sampler(const FabricState& present, const MonteCarloSettings& settings)
    : settings_(settings), parts_(workingParts(present)) {
    const auto pool = [&](FailingPart kind) {
        std::ranges::copy(parts(static_cast<std::size_t>(kind)), std::back_inserter(pool_));
    };
    if (settings.sampling == Sampling::Links)
        pool(FailingPart::HostLink);
    if (settings.sampling == Sampling::Links || settings.sampling == Sampling::Trunks)
        pool(FailingPart::Trunk);
    if (settings.sampling == Sampling::Switches) {
        pool(FailingPart::Tor);
        pool(FailingPart::UpperSwitch);
    }
    if (settings.isCurve() && pool_.empty())
        throw InputError(
            Text::tr("this fabric has no working %1 to fail").arg(samplingKeys()[static_cast<int>(settings.sampling)]));
}

Elements Sampler::failedIn(std::int64_t sample) const {
    if (settings_.isCurve()) {
        // The steps of one trial fail ever more of the same order, so that each trial is a curve of its own.
        Elements failed = pool_;
        Random(combineHash(settings_.seed, sample / settings_.curveSteps)).shuffle(failed);
        failed.resize(std::llround(settings_.shareAt(settings_.stepOf(sample)) * static_cast<double>(pool_.size())));
        return failed;
    }
    Elements failed;
    Random random(combineHash(settings_.seed, sample));
    for (std::size_t kind = 0; kind < failingPartCount; ++kind) {
        const double probability = settings_.rates[kind].unavailability();
        std::ranges::copy_if(parts_[kind], std::back_inserter(failed),
                             [&](const Element&) { return random.uniform() < probability; });
    }
    return failed;
}

MonteCarloResult runMonteCarlo(const Scenario& scenario, const MonteCarloSettings& settings, const Shard& shard,
                               const StudyControl& control) {
    if (settings.totalSamples() > mostSamples)
        throw InputError(
            Text::tr("that makes %1 samples, and the limit is %2")
                .arg(formatNumber(static_cast<double>(settings.totalSamples())), formatNumber(mostSamples)));
    if (shard.count > settings.totalSamples())
        throw InputError(Text::tr("there are more shards than samples"));
    const Scorer scorer(scenario, control.stop);
    const SampleScorer samples(scorer, settings);
    MonteCarloResult result{settings, shard, scorer.yardstick()};
    std::vector<Sample> scored((settings.totalSamples() - shard.index + shard.count - 1) / shard.count);
    StudyRunner runner(control);
    try {
        const auto scoreOne = [&](std::size_t place) {
            scored[place] = samples.score(shard.index + static_cast<std::int64_t>(place) * shard.count);
        };
        runner.run(scored.size(), scoreOne, [&](std::size_t done) {
            while (result.samples.size() < done)
                result.samples.push_back(std::move(scored[result.samples.size()]));
            runner.offer([&] { return monteCarloReport(result, &scenario); });
        });
        result.isComplete = true;
    } catch (const Cancelled&) {
        if (result.samples.empty())
            throw;
    }
    return result;
}

MonteCarloResult mergeShards(const std::vector<MonteCarloResult>& shards) {
    const MonteCarloResult& first = shards.at(0);
    MonteCarloResult whole{first.settings, {}, first.yardstick, {}, true};
    std::set<std::int64_t> met;
    const auto shardName = [&](std::int64_t index) { return QString("%1/%2").arg(index).arg(first.shard.count); };
    for (const MonteCarloResult& part : shards) {
        if (part.settings != first.settings || part.yardstick != first.yardstick ||
            part.shard.count != first.shard.count)
            throw InputError(Text::tr("the shards come from runs with different settings"));
        if (!met.insert(part.shard.index).second)
            throw InputError(Text::tr("shard %1 is given twice").arg(shardName(part.shard.index)));
        if (!part.isComplete)
            throw InputError(Text::tr("shard %1 was stopped before its end").arg(shardName(part.shard.index)));
        whole.samples.insert(whole.samples.end(), part.samples.begin(), part.samples.end());
    }
    QStringList missing;
    for (std::int64_t index = 0; index < first.shard.count; ++index) {
        if (!met.contains(index))
            missing << shardName(index);
    }
    if (!missing.isEmpty())
        throw InputError(Text::tr("these shards are missing: %1").arg(formatList(missing, 10)));
    std::ranges::sort(whole.samples, {}, &Sample::index);
    return whole;
}

} // namespace closeup
