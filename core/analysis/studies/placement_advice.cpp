// Placements race through the draws: all are timed in a few, those that cannot win drop out, and the rest go on to
// twice as many. So what is advised has been timed in every draw.
#include "core/analysis/studies/placement_advice.h"

#include "core/analysis/studies/effect.h"
#include "core/analysis/studies/statistics.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

/// The share of a job's speed that a move must win.
constexpr double worthMoving = 0.0005;
constexpr std::size_t drawsOfFirstHeat = 4;

/// Each job's step time in one draw; 0 if it is stopped.
using StepTimes = std::vector<double>;

StepTimes stepTimesOf(const std::vector<JobReport>& reports) {
    StepTimes stepsS(reports.size());
    std::ranges::transform(reports, stepsS.begin(), [](const JobReport& report) { return report.step.totalS; });
    return stepsS;
}

double stepsPerSecond(double stepS) {
    return stepS > 0 ? 1 / stepS : 0;
}

double averageOf(const std::vector<double>& values) {
    return estimateMean(values).value;
}

/// One draw has to be taken at its word.
bool isRealWin(const std::vector<double>& gains, double worthwhile) {
    return averageOf(gains) > worthwhile && (gains.size() == 1 || isRealDifference(gains));
}

struct Entrant {
    PlacementSuggestion suggestion;
    JobLayoutPtr layout{};
    /// In the order of PlacementRace::seeds_.
    std::vector<StepTimes> steps{};
};

class PlacementRace {
public:
    PlacementRace(const JobsResult& present, std::size_t job, const PresentDraws& draws, const std::stop_token& stop)
        : present_(present), router_(*present.routes->router), job_(job), stop_(stop) {
        if (draws.samples.empty()) {
            seeds_ = {router_.seed()};
            staying_.steps = {stepTimesOf(present.reports)};
            for (const JobReport& report : present.reports)
                healthyStepsS_.push_back(report.healthyStepS);
        } else {
            takeDraws(draws);
        }
    }

    std::vector<PlacementSuggestion> run() {
        for (PlacementSuggestion& suggestion : placementsToTry(present_, job_))
            entrants_.push_back({std::move(suggestion)});
        parallelFor(entrants_.size(), [&](std::size_t index) {
            const JobLayout& layout = *present_.layout;
            entrants_[index].layout =
                layOutJobs(router_.fabric(), entrants_[index].suggestion.jobs, layout.background, layout.seed);
        });
        for (std::size_t draws = drawsOfFirstHeat; draws < seeds_.size(); draws *= 2) {
            timeEntrants(draws);
            dropLosers();
        }
        timeEntrants(seeds_.size());
        std::vector<PlacementSuggestion> suggestions;
        for (const Entrant* winner : winners())
            suggestions.push_back(withMeans(*winner));
        return suggestions;
    }

private:
    void takeDraws(const PresentDraws& draws) {
        for (const DrawSample& sample : draws.samples) {
            seeds_.push_back(draws.hashSeed + seeds_.size());
            StepTimes& stepsS = staying_.steps.emplace_back();
            for (const JobSample& job : sample.jobs)
                stepsS.push_back(job.stepS);
        }
        for (std::size_t job = 0; job < present_.reports.size(); ++job) {
            std::vector<double> healthyS(draws.samples.size());
            std::ranges::transform(draws.samples, healthyS.begin(),
                                   [&](const DrawSample& sample) { return sample.jobs[job].healthyStepS; });
            healthyStepsS_.push_back(averageOf(healthyS));
        }
        // The job's worst draw goes first, so that a move which helps only now and then is not dropped.
        const auto worst =
            std::ranges::max_element(staying_.steps, {}, [&](const StepTimes& stepsS) { return stepsS[job_]; });
        std::swap(seeds_.front(), seeds_[worst - staying_.steps.begin()]);
        std::swap(staying_.steps.front(), *worst);
    }

    void timeEntrants(std::size_t draws) {
        if (entrants_.empty())
            return;
        const std::size_t first = entrants_.front().steps.size();
        for (Entrant& entrant : entrants_)
            entrant.steps.resize(draws);
        parallelFor(draws - first, [&](std::size_t offset) {
            const std::size_t draw = first + offset;
            const auto router = std::make_shared<Router>(router_.state(), router_.settings(), seeds_[draw]);
            parallelFor(entrants_.size(), [&](std::size_t index) {
                Entrant& entrant = entrants_[index];
                const JobsResultPtr timed =
                    timeJobs(entrant.layout, router, {.explain = false, .compareWithHealthy = false, .stop = stop_});
                entrant.steps[draw] = stepTimesOf(timed->reports);
                if (draw == 0)
                    entrant.suggestion.after = timed->reports;
            });
        });
    }

    /// What one placement wins over another in each draw, for some of the jobs. It is in GPUs' worth of work at the
    /// healthy pace, so that restarting a job slowly wins less than restarting it fast.
    std::vector<double> gainsOf(const Entrant& entrant, const Entrant& other,
                                std::optional<std::size_t> onlyJob = {}) const {
        std::vector<double> gains(entrant.steps.size());
        for (std::size_t job = 0; job < healthyStepsS_.size(); ++job) {
            if (onlyJob.value_or(job) != job)
                continue;
            const double paceS =
                healthyStepsS_[job] > 0 ? healthyStepsS_[job] : std::max(entrant.steps[0][job], other.steps[0][job]);
            const double weight = present_.layout->jobs[job].gpus * paceS;
            for (std::size_t draw = 0; draw < gains.size(); ++draw)
                gains[draw] +=
                    weight * (stepsPerSecond(entrant.steps[draw][job]) - stepsPerSecond(other.steps[draw][job]));
        }
        return gains;
    }

    double worthwhileGain() const { return worthMoving * present_.layout->jobs[job_].gpus; }

    bool restartsJob(const Entrant& entrant) const {
        return staying_.steps[0][job_] == 0 && entrant.steps[0][job_] > 0;
    }

    void dropLosers() {
        const auto mayWin = [&](const std::vector<double>& gains, double worthwhile) {
            return estimateMean(gains).high > worthwhile;
        };
        std::vector<Entrant> left;
        for (Entrant& entrant : entrants_) {
            const auto mayBeat = [&](const Entrant& earlier) {
                return mayWin(gainsOf(entrant, earlier), worthwhileGain());
            };
            if (mayWin(gainsOf(entrant, staying_, job_), 0) && mayWin(gainsOf(entrant, staying_), 0) &&
                std::ranges::all_of(left, mayBeat))
                left.push_back(std::move(entrant));
        }
        entrants_ = std::move(left);
    }

    bool beatsStaying(const Entrant& entrant) const {
        if (restartsJob(entrant))
            return averageOf(gainsOf(entrant, staying_)) > 0;
        const double meanS = meanStepS(entrant, job_);
        return meanS > 0 && meanS * (1 + worthMoving) < meanStepS(staying_, job_) &&
               isRealWin(gainsOf(entrant, staying_, job_), 0) && isRealWin(gainsOf(entrant, staying_), 0);
    }

    /// Those that move the least come first, and win a tie.
    std::vector<const Entrant*> winners() const {
        std::vector<const Entrant*> best;
        for (const Entrant& entrant : entrants_) {
            if (!beatsStaying(entrant) ||
                (!best.empty() && !isRealWin(gainsOf(entrant, *best.back()), worthwhileGain())))
                continue;
            if (!best.empty() && best.back()->suggestion.spares.empty() == entrant.suggestion.spares.empty())
                best.pop_back();
            best.push_back(&entrant);
        }
        return best;
    }

    static double meanStepS(const Entrant& entrant, std::size_t job) {
        std::vector<double> stepsS(entrant.steps.size());
        std::ranges::transform(entrant.steps, stepsS.begin(), [&](const StepTimes& all) { return all[job]; });
        return averageOf(stepsS);
    }

    PlacementSuggestion withMeans(const Entrant& entrant) const {
        PlacementSuggestion suggestion = entrant.suggestion;
        suggestion.draws = static_cast<int>(seeds_.size());
        for (std::size_t job = 0; job < healthyStepsS_.size(); ++job) {
            const bool isLuck = job != job_ && seeds_.size() > 1 && !isRealDifference(gainsOf(entrant, staying_, job));
            suggestion.before[job].healthyStepS = healthyStepsS_[job];
            suggestion.before[job].step.totalS = meanStepS(staying_, job);
            suggestion.after[job].step.totalS = meanStepS(isLuck ? staying_ : entrant, job);
        }
        return suggestion;
    }

    const JobsResult& present_;
    const Router& router_;
    std::size_t job_;
    const std::stop_token& stop_;
    std::vector<std::uint64_t> seeds_;
    /// Each job's mean.
    std::vector<double> healthyStepsS_;
    Entrant staying_{};
    std::vector<Entrant> entrants_;
};

} // namespace

std::vector<PlacementSuggestion> suggestPlacements(const JobsResult& present, std::size_t job,
                                                   const PresentDraws& draws, const std::stop_token& stop) {
    return PlacementRace(present, job, draws, stop).run();
}

std::vector<PlacementSuggestion> suggestPlacements(const ResultPtr& result, std::size_t job,
                                                   const std::stop_token& stop) {
    const PresentDraws draws{hashSeedOf(withDraw(*result->scenario, 0)),
                             evaluateDraws(result, {.stop = stop})->samples};
    return suggestPlacements(*result->jobs, job, draws, stop);
}

} // namespace closeup
