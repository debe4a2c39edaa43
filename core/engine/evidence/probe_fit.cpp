#include "core/engine/evidence/probe_fit.h"

#include "core/engine/routing/routes.h"
#include "core/model/base/cancel.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace closeup {
namespace {

// Speeds are compared as logarithms, in which noise is taken to be normal.
constexpr double leastNoise = 0.02;
constexpr double slowInNoises = 4;
/// A trial that crosses a fault varies more than a healthy one.
constexpr double leastSlowNoise = 0.1;
/// So many trials are off for reasons of their own, anywhere in this range of logarithms.
constexpr double oddTrialShare = 0.02;
constexpr double oddTrialRange = 4;
/// Odds of 20 to 1: what a suspect needs, and the lead at which another is ruled out.
constexpr double decisiveScore = 3;
/// A smaller chance of crossing something is no evidence about it.
constexpr double leastChance = 1.0 / 256;
constexpr int mostFaults = 20;

struct Crossing {
    std::uint32_t trial = 0;
    float chance = 0;
};

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double likelihoodOf(double deviation, double noise) {
    const double normal = std::exp(-0.5 * std::pow(deviation / noise, 2)) / (noise * std::sqrt(2 * std::numbers::pi));
    return (1 - oddTrialShare) * normal + oddTrialShare / oddTrialRange;
}

class ProbeFitter {
public:
    ProbeFitter(const Router& router, const std::vector<Trial>& trials, const std::stop_token& stop)
        : fabric_(router.fabric()), stop_(stop), isExplained_(trials.size()) {
        for (const Trial& trial : trials)
            logShares_.push_back(std::max(-oddTrialRange, std::log(trial.share)));
        // Only the faster half tells the noise, since faults add to the slower one.
        constexpr double medianInNoises = 0.6745;
        std::vector<double> gains;
        std::ranges::copy_if(logShares_, std::back_inserter(gains), [](double each) { return each >= 0; });
        noise_ = std::max(leastNoise, gains.empty() ? 0 : medianOf(gains) / medianInNoises);
        findCrossings(router, trials);
    }

    ProbeFit run(const std::function<double(const Element&)>& priorOf) {
        ProbeFit fit{.slowShare = std::exp(-slowInNoises * noise_), .slowTrials = countUnexplained()};
        for (int fault = 0; fault < mostFaults && countUnexplained() > 0; ++fault) {
            throwIfCancelled(stop_);
            std::vector<ProbeSuspect> suspects;
            for (const auto& [element, crossings] : crossings_) {
                if (ProbeSuspect suspect = weigh(element, crossings); suspect.score > decisiveScore) {
                    suspect.score += priorOf(element);
                    suspect.fault = fault;
                    suspects.push_back(suspect);
                }
            }
            if (suspects.empty())
                break;
            // Of equals, a link is likelier to be at fault than a whole device.
            std::ranges::stable_sort(suspects, std::greater(), [](const ProbeSuspect& each) {
                return each.score + (std::holds_alternative<LinkId>(each.element) ? 1 : 0);
            });
            const ProbeSuspect best = suspects.front();
            for (const Crossing& crossing : crossings_[best.element])
                isExplained_[crossing.trial] = isExplained_[crossing.trial] || isSlow(crossing.trial);
            for (const ProbeSuspect& suspect : suspects) {
                const bool isRival =
                    2 * weigh(suspect.element, crossings_[suspect.element]).slowTrials < suspect.slowTrials;
                if (isRival && suspect.score > best.score - decisiveScore) {
                    fit.suspects.push_back(suspect);
                    crossings_.erase(suspect.element);
                }
            }
        }
        fit.unexplainedTrials = countUnexplained();
        return fit;
    }

private:
    bool isSlow(std::size_t trial) const { return logShares_[trial] < -slowInNoises * noise_; }

    int countUnexplained() const {
        int count = 0;
        for (std::size_t trial = 0; trial < logShares_.size(); ++trial)
            count += isSlow(trial) && !isExplained_[trial] ? 1 : 0;
        return count;
    }

    void findCrossings(const Router& router, const std::vector<Trial>& trials) {
        Traffic traffic;
        for (const Trial& trial : trials) {
            for (const auto& [source, destination] : trial.flows)
                traffic.flows.push_back({source, destination});
        }
        // A hashed flow takes each path with the share that spraying gives it.
        RoutingSettings settings = router.settings();
        if (router.routing().dependsOnSeed)
            settings.mode = RoutingMode::Spray;
        const RoutesPtr routes = routeTraffic(std::make_shared<Router>(router.state(), settings, 0),
                                              std::make_shared<Traffic>(std::move(traffic)), stop_);
        std::size_t stream = 0;
        for (std::uint32_t trial = 0; trial < trials.size(); ++trial) {
            throwIfCancelled(stop_);
            std::map<Element, double> misses;
            for (const auto& [source, destination] : trials[trial].flows) {
                for (const auto& [element, share] : sharesOf(*routes, stream, source, destination)) {
                    // A flow that is really sprayed waits for the slowest of all its paths.
                    const double chance = router.routing().keepsOnePath ? std::min(1.0, share) : 1;
                    misses.try_emplace(element, 1).first->second *= 1 - chance;
                }
                ++stream;
            }
            for (const auto& [element, miss] : misses)
                crossings_[element].push_back({trial, static_cast<float>(1 - miss)});
        }
    }

    std::map<Element, double> sharesOf(const Routes& routes, std::size_t stream, NodeId source,
                                       NodeId destination) const {
        std::map<Element, double> shares;
        routes.usage.forEachResource(stream, [&](Resource resource, double share) {
            if (resource >= fabric_.arcCount() || share < leastChance)
                return;
            shares[linkOf(ArcId(resource))] += share;
            if (const NodeId next = fabric_.to(ArcId(resource)); !fabric_.isEndpoint(next))
                shares[next] += share;
        });
        for (const NodeId end : {source, destination}) {
            if (const UnitId server = fabric_.serverOf(end); server.valid() && fabric_.members(server).size() > 1)
                shares[server] = 1;
        }
        return shares;
    }

    ProbeSuspect weigh(const Element& element, const std::vector<Crossing>& crossings) const {
        std::vector<double> slow;
        for (const Crossing& crossing : crossings) {
            if (isSlow(crossing.trial) && !isExplained_[crossing.trial])
                slow.push_back(logShares_[crossing.trial]);
        }
        if (slow.empty())
            return {element};
        const double level = medianOf(slow);
        ProbeSuspect suspect{.element = element, .share = std::exp(level), .slowTrials = static_cast<int>(slow.size())};
        for (const auto& [trial, chance] : crossings) {
            if (isExplained_[trial])
                continue;
            ++suspect.trials;
            const double odds = likelihoodOf(logShares_[trial] - level, std::max(noise_, leastSlowNoise)) /
                                likelihoodOf(std::min(0.0, logShares_[trial]), noise_);
            suspect.score += std::log(chance * odds + 1 - chance);
        }
        return suspect;
    }

    const Fabric& fabric_;
    const std::stop_token& stop_;
    std::vector<double> logShares_;
    std::vector<bool> isExplained_;
    double noise_ = 0;
    std::map<Element, std::vector<Crossing>> crossings_;
};

} // namespace

ProbeFit fitProbes(const Router& router, const std::vector<Trial>& trials,
                   const std::function<double(const Element&)>& priorOf, const std::stop_token& stop) {
    return ProbeFitter(router, trials, stop).run(priorOf);
}

} // namespace closeup
