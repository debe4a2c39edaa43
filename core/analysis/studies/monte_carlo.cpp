// Each part fails at a constant rate r, on its own, and takes t hours to repair. In the long run it is down with
// probability r t / (1 + r t), and a sample is one draw of all the parts from that state.
//
// Interruptions are events, which a snapshot does not show. So each sample also tries one further failure of each
// kind of part, and weighs what that newly cuts off by the rate of the whole kind.
//
// Left out: failures with a common cause (a sweep of risk groups shows those), flapping, and queues for repair.
#include "core/analysis/studies/monte_carlo.h"

#include "core/analysis/studies/draw_scorer.h"
#include "core/analysis/studies/effect.h"
#include "core/analysis/studies/sweep_cases.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/evaluate/reach.h"
#include "core/model/base/cancel.h"
#include "core/model/base/error.h"
#include "core/model/base/random.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace closeup {
namespace {

constexpr std::size_t maxNamedParts = 100;
/// Samples are scored in batches, draw by draw. The first are small, so that a partial report comes soon.
constexpr std::size_t firstSampleBatch = 32;
constexpr std::size_t maxSampleBatch = 1024;

class SampleScorer {
public:
    SampleScorer(const Scorer& scorer, const MonteCarloSettings& settings)
        : scorer_(scorer), settings_(settings), sampler_(*scorer.present().state, settings),
          jobs_(scorer.jobEndpoints()) {
        for (std::size_t job = 0; job < jobs_.size(); ++job) {
            std::ranges::sort(jobs_[job]);
            if (std::isinf(scorer.baseline().present.jobSlowdowns[job]))
                jobs_[job].clear();
        }
    }

    Sample score(std::int64_t index, const Scorer& ofItsDraw) const {
        const Elements failed = sampler_.failedIn(index);
        Sample sample{index, static_cast<double>(failed.size())};
        if (failed.size() <= maxNamedParts)
            sample.failed = nameOf(scorer_.present().fabric(), failed);
        sample.impact = failed.empty() ? ofItsDraw.baseline().present : ofItsDraw.withMore(failed);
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

MonteCarloResult resultWithoutSamples(const DrawScorer& scorers, const MonteCarloSettings& settings,
                                      const Shard& shard) {
    const DrawBaselines baselines = gatherBaselines(scorers.baselines(scorers.draws()));
    MonteCarloResult result{settings, shard, baselines.mean};
    if (dependsOnDraw(scorers.first().present()))
        result.presentByDraw = baselines.present;
    return result;
}

} // namespace

int MonteCarloResult::drawOf(const Sample& sample) const {
    return presentByDraw.empty() ? 0 : settings.drawOf(sample.index, presentByDraw.size());
}

const Impact& MonteCarloResult::presentFor(const Sample& sample) const {
    return presentByDraw.empty() ? baseline.present : presentByDraw[drawOf(sample)];
}

Impact MonteCarloResult::effectOf(const Sample& sample) const {
    return presentByDraw.size() > 1 ? withoutLuck(baseline.present, {&presentFor(sample), 1}, {&sample.impact, 1})
                                    : sample.impact;
}

std::array<FailingPartInfo, failingPartCount> failingParts() {
    return {{
        {"host-link", Text::tr("Host link"), 0.684,
         Text::tr("0.057 % a month (Qian et al., Alibaba HPN, SIGCOMM 2024)")},
        {"trunk", Text::tr("Link between switches"), 0.8,
         Text::tr("Two optical modules at 0.4 % a year each (Huawei, quoted at second hand)")},
        {"tor", Text::tr("ToR"), 0.612, Text::tr("0.051 % a month (Qian et al., Alibaba HPN, SIGCOMM 2024)")},
        {"switch", Text::tr("Spine or core"), 10,
         Text::tr("Aggregation switches (Gill et al., SIGCOMM 2011, quoted at second hand)")},
        {"server", Text::tr("Server"), 75,
         Text::tr("227 GPU, HBM and NIC faults in 54 days on up to 2,048 servers (The Llama 3 Herd of Models)")},
    }};
}

FailureRates defaultFailureRates() {
    FailureRates rates;
    for (std::size_t kind = 0; kind < failingPartCount; ++kind)
        rates[kind].percentPerYear = failingParts()[kind].defaultPercentPerYear;
    return rates;
}

std::array<Elements, failingPartCount> workingParts(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::array<Elements, failingPartCount> parts;
    const auto add = [&](FailingPart kind, const Element& part) {
        parts[static_cast<std::size_t>(kind)].push_back(part);
    };
    for (const LinkId link : fabric.links()) {
        if (state.stateOf(link) != LinkState::Down)
            add(fabric.linkTier(link) == endpointTier ? FailingPart::HostLink : FailingPart::Trunk, link);
    }
    for (const NodeId node : fabric.switches()) {
        if (state.isAlive(node))
            add(fabric.node(node).tier == torTier ? FailingPart::Tor : FailingPart::UpperSwitch, node);
    }
    for (const RiskGroup& server : sweepCandidates(state, SweepKind::Server))
        add(FailingPart::Server, server.elements.front());
    return parts;
}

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
                               const RunControl& control) {
    if (settings.totalSamples() > maxSamples)
        throw InputError(
            Text::tr("that makes %1 samples, and the limit is %2")
                .arg(formatNumber(static_cast<double>(settings.totalSamples())), formatNumber(maxSamples)));
    if (shard.count > settings.totalSamples())
        throw InputError(Text::tr("there are more shards than samples"));
    const DrawScorer scorers(scenario, control.stop);
    const SampleScorer samples(scorers.first(), settings);
    MonteCarloResult result = resultWithoutSamples(scorers, settings, shard);
    const std::size_t count = (settings.totalSamples() - shard.index + shard.count - 1) / shard.count;
    StudyRunner runner(control);
    std::vector<std::optional<Sample>> batch;
    const auto keepBatch = [&] {
        for (std::optional<Sample>& sample :
             std::span(batch.begin(), std::ranges::find(batch, std::optional<Sample>())))
            result.samples.push_back(std::move(*sample));
        batch.clear();
    };
    try {
        while (result.samples.size() < count) {
            const std::size_t first = result.samples.size();
            const auto indexAt = [&](std::size_t place) {
                return shard.index + static_cast<std::int64_t>(first + place) * shard.count;
            };
            batch.resize(std::min(count - first, std::clamp(first, firstSampleBatch, maxSampleBatch)));
            std::vector<int> draws(batch.size());
            for (std::size_t place = 0; place < draws.size(); ++place)
                draws[place] = settings.drawOf(indexAt(place), scorers.draws());
            runner.aimAt(static_cast<double>(first + batch.size()) / static_cast<double>(count));
            scorers.run(runner, draws, [&](std::size_t place, const Scorer& scorer) {
                batch[place] = samples.score(indexAt(place), scorer);
            });
            keepBatch();
            runner.offer([&] { return monteCarloReport(result, &scenario); });
        }
        result.isComplete = true;
    } catch (const Cancelled&) {
        keepBatch();
        if (result.samples.empty())
            throw;
    }
    return result;
}

MonteCarloResult replaySample(const Scenario& scenario, const MonteCarloSettings& settings, std::int64_t index,
                              const RunControl& control) {
    const DrawScorer scorers(scenario, control.stop);
    MonteCarloResult result = resultWithoutSamples(scorers, settings, {});
    const SampleScorer samples(scorers.first(), settings);
    result.samples = {samples.score(index, *scorers.at(settings.drawOf(index, scorers.draws())))};
    return result;
}

MonteCarloResult mergeShards(const std::vector<MonteCarloResult>& shards) {
    const MonteCarloResult& first = shards.at(0);
    MonteCarloResult whole{first.settings, {}, first.baseline, {}, true, first.presentByDraw};
    std::set<std::int64_t> met;
    const auto shardName = [&](std::int64_t index) { return QString("%1/%2").arg(index).arg(first.shard.count); };
    for (const MonteCarloResult& part : shards) {
        if (part.settings != first.settings || part.baseline != first.baseline ||
            part.presentByDraw != first.presentByDraw || part.shard.count != first.shard.count)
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
