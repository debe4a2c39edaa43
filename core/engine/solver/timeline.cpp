#include "core/engine/solver/timeline.h"

#include "core/engine/solver/max_min.h"
#include "core/model/base/cancel.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr double sameInstant = 1e-12;
constexpr double firstTolerance = 0.002;
/// In multiples of TimelineOptions::exactWork. A run that is foreseen to need very many widens its tolerance at once,
/// until it needs few or that is about a half, rather than after spending the work on its first flows.
constexpr double hopelessBudgets = 32;
constexpr double foreseenBudgets = 2;
constexpr int maxForeseenDoublings = 9;
constexpr double forecastsPerBudget = 16;

/// Finds the running streams whose rates can change when some start or finish: those that are joined to them through
/// resources that could fill. Rates elsewhere stay as they are, exactly.
class Contention {
public:
    Contention(const Usage& usage, const std::vector<double>& capacities, const std::vector<double>& bounds)
        : usage_(usage), bounds_(bounds), placeOf_(usage.itemCount(), noPlace), isRunning_(bounds.size()),
          isGathered_(bounds.size()) {
        // All the bundles that can matter count as one place, which is always contended.
        places_.push_back({-1});
        const std::vector<double> maxLoad = usage.loads(bounds);
        for (Resource resource = 0; resource < usage.resourceCount; ++resource) {
            if (exceeds(maxLoad[resource], capacities[resource])) {
                placeOf_[resource] = static_cast<std::uint32_t>(places_.size());
                places_.push_back({capacities[resource]});
            }
        }
        for (std::size_t bundle = 0; bundle < usage.bundles.size(); ++bundle) {
            for (const Resource resource : usage.bundles.itemsOf(bundle)) {
                if (placeOf_[resource] != noPlace) {
                    placeOf_[resource] = sharedPlace;
                    placeOf_[usage.resourceCount + bundle] = sharedPlace;
                }
            }
        }
    }

    void start(std::uint32_t stream) {
        isRunning_[stream] = 1;
        running_.push_back(stream);
        ++runningCount_;
        forEachPlace(stream, [&](Place& place, double weight) {
            place.demandGbps += weight * bounds_[stream];
            place.streams.push_back(stream);
        });
        changed_.push_back(stream);
    }

    void finish(std::uint32_t stream) {
        isRunning_[stream] = 0;
        --runningCount_;
        forEachPlace(stream, [&](Place& place, double) { reach(place); });
        forEachPlace(stream, [&](Place& place, double weight) { place.demandGbps -= weight * bounds_[stream]; });
    }

    /// By rising number.
    const std::vector<std::uint32_t>& running() {
        std::sort(running_.begin() + sortedCount_, running_.end());
        std::inplace_merge(running_.begin(), running_.begin() + sortedCount_, running_.end());
        std::erase_if(running_, [&](std::uint32_t stream) { return isRunning_[stream] == 0; });
        sortedCount_ = std::ssize(running_);
        return running_;
    }

    std::size_t runningCount() const { return runningCount_; }

    /// In place of takeAffected, where most are affected and finding out which would take longer than solving them.
    const std::vector<std::uint32_t>& takeAll() {
        forgetChanges();
        return running();
    }

    /// The streams to solve for, given what has started and finished since the last call.
    const std::vector<std::uint32_t>& takeAffected() {
        affected_.clear();
        std::ranges::for_each(changed_, [&](std::uint32_t stream) { gather(stream); });
        // Gathering reaches more places, so the list grows while it is walked.
        for (std::size_t next = 0; next != reached_.size();) {
            Place& place = *reached_[next];
            ++next;
            std::erase_if(place.streams, [&](std::uint32_t stream) { return isRunning_[stream] == 0; });
            std::ranges::for_each(place.streams, [&](std::uint32_t stream) { gather(stream); });
        }
        for (const std::uint32_t stream : affected_)
            isGathered_[stream] = 0;
        forgetChanges();
        return affected_;
    }

private:
    static constexpr std::uint32_t noPlace = UINT32_MAX;
    static constexpr std::uint32_t sharedPlace = 0;

    struct Place {
        double capacityGbps = 0;
        double demandGbps = 0;
        std::vector<std::uint32_t> streams{};
        bool isReached = false;
    };

    template <class Visit>
    void forEachPlace(std::uint32_t stream, const Visit& visit) {
        usage_.streams.forEach(stream, [&](std::uint32_t item, double weight) {
            if (placeOf_[item] != noPlace)
                visit(places_[placeOf_[item]], weight);
        });
    }

    void forgetChanges() {
        for (Place* place : reached_)
            place->isReached = false;
        reached_.clear();
        changed_.clear();
    }

    void reach(Place& place) {
        if (!place.isReached && exceeds(place.demandGbps, place.capacityGbps)) {
            place.isReached = true;
            reached_.push_back(&place);
        }
    }

    void gather(std::uint32_t stream) {
        if (isGathered_[stream] != 0 || isRunning_[stream] == 0)
            return;
        isGathered_[stream] = 1;
        affected_.push_back(stream);
        forEachPlace(stream, [&](Place& place, double) { reach(place); });
    }

    const Usage& usage_;
    const std::vector<double>& bounds_;
    std::vector<std::uint32_t> placeOf_;
    std::vector<Place> places_;
    std::vector<std::uint8_t> isRunning_;
    std::vector<std::uint8_t> isGathered_;
    std::vector<std::uint32_t> changed_;
    std::vector<Place*> reached_;
    std::vector<std::uint32_t> affected_;
    /// Some may have finished, and those after the first `sortedCount_` are in the order of their starts.
    std::vector<std::uint32_t> running_;
    std::ptrdiff_t sortedCount_ = 0;
    std::size_t runningCount_ = 0;
};

/// Counts finished flows, and tells which flows that lets start.
class TriggerBoard {
public:
    explicit TriggerBoard(const Traffic& traffic) {
        if (traffic.triggers.empty())
            return;
        holds_.resize(traffic.flows.size());
        countedBy_.resize(traffic.flows.size());
        for (const Trigger& trigger : traffic.triggers) {
            for (const std::uint32_t flow : trigger.after)
                countedBy_[flow].push_back(counters_.size());
            Counter& counter = counters_.emplace_back(Counter{trigger.waiters});
            std::erase_if(counter.waiters, [](const Trigger::Waiter& waiter) { return waiter.needed == 0; });
            std::ranges::stable_sort(counter.waiters, std::greater(), &Trigger::Waiter::needed);
            for (const Trigger::Waiter& waiter : counter.waiters)
                ++holds_[waiter.flow];
        }
    }

    bool holds(std::size_t flow) const { return flow < holds_.size() && holds_[flow] > 0; }

    template <class Release>
    void finish(std::size_t flow, const Release& release) {
        if (flow >= countedBy_.size())
            return;
        for (const std::size_t index : countedBy_[flow]) {
            Counter& counter = counters_[index];
            ++counter.finished;
            for (; !counter.waiters.empty() && counter.waiters.back().needed <= counter.finished;
                 counter.waiters.pop_back()) {
                const std::uint32_t waiter = counter.waiters.back().flow;
                --holds_[waiter];
                if (holds_[waiter] == 0)
                    release(waiter);
            }
        }
    }

private:
    struct Counter {
        /// The next to be released is last.
        std::vector<Trigger::Waiter> waiters;
        std::uint32_t finished = 0;
    };

    std::vector<Counter> counters_;
    std::vector<std::vector<std::size_t>> countedBy_;
    std::vector<std::uint32_t> holds_;
};

class TimelineRun {
public:
    TimelineRun(const Routes& routes, const TimelineOptions& options)
        : routes_(routes), options_(options), capacities_(resourceCapacitiesGbps(routes.router->state())),
          solver_(routes.usage, capacities_, streamDemandsGbps(routes)),
          contention_(routes.usage, capacities_, solver_.bounds()), triggers_(*routes.traffic),
          progress_(routes.streamCount()), newRates_(routes.streamCount()),
          unfinishedPairs_(routes.traffic->flows.size(), routes.queuePairs) {
        timeline_.startUs.assign(routes.streamCount(), unlimited);
        timeline_.finishUs.assign(routes.streamCount(), unlimited);
        for (std::uint32_t stream = 0; stream < routes.streamCount(); ++stream) {
            if (!triggers_.holds(stream / routes.queuePairs))
                schedule(stream);
        }
    }

    Timeline run(const std::stop_token& stop) {
        for (std::size_t batch = 0; nextQueue() != nullptr; ++batch) {
            throwIfCancelled(stop);
            takeEvents();
            constexpr std::size_t batchesPerCheck = 64;
            const bool takesAll = allowance_ > 0 && touchedMost_ && batch % batchesPerCheck != 0;
            const std::vector<std::uint32_t>& affected = takesAll ? contention_.takeAll() : contention_.takeAffected();
            solver_.solve(affected, newRates_, stop);
            touchedMost_ = 3 * affected.size() > contention_.runningCount();
            for (const std::uint32_t stream : affected)
                changeRate(stream);
            if (touchedMost_)
                listFinishesAfresh();
            widenIfSlow();
        }
        tallyBytes();
        return std::move(timeline_);
    }

private:
    void tallyBytes() {
        std::vector<double> bytes(routes_.streamCount());
        for (std::size_t stream = 0; stream < bytes.size(); ++stream)
            bytes[stream] = timeline_.finishUs[stream] == unlimited ? 0 : routes_.flowOf(stream).bytes;
        std::vector<double> carried = routes_.usage.loads(bytes);
        carried.resize(routes_.fabric().arcCount());
        timeline_.carriedBytes.assign(carried.begin(), carried.end());
    }

    struct Event {
        double timeUs = 0;
        std::uint32_t stream = 0;
        bool isStart = false;

        bool operator<(const Event& other) const {
            return std::pair(timeUs, stream) > std::pair(other.timeUs, other.stream);
        }
    };
    using EventQueue = std::priority_queue<Event>;

    struct Progress {
        double bytesLeft = 0;
        double sinceUs = 0;
        double rateGbps = -1;
        double dueUs = unlimited;
    };

    void schedule(std::uint32_t stream) {
        const Flow flow = routes_.flowOf(stream);
        timeline_.startUs[stream] = std::max(flow.startUs, nowUs_);
        progress_[stream].bytesLeft = flow.bytes;
        if (routes_.status[stream] != FlowStatus::Unroutable)
            starts_.push({timeline_.startUs[stream], stream, true});
    }

    void finish(std::uint32_t stream) {
        timeline_.finishUs[stream] = nowUs_;
        progress_[stream].dueUs = unlimited;
        contention_.finish(stream);
        if (!routes_.isListed(stream))
            return;
        auto& pairsLeft = unfinishedPairs_[stream / routes_.queuePairs];
        --pairsLeft;
        if (pairsLeft > 0)
            return;
        triggers_.finish(stream / routes_.queuePairs, [&](std::size_t flow) {
            for (std::size_t pair = 0; pair < routes_.queuePairs; ++pair)
                schedule(static_cast<std::uint32_t>(flow * routes_.queuePairs + pair));
        });
    }

    /// Null if both are empty.
    EventQueue* nextQueue() {
        if (starts_.empty())
            return finishes_.empty() ? nullptr : &finishes_;
        return finishes_.empty() || finishes_.top() < starts_.top() ? &starts_ : &finishes_;
    }

    void listFinishesAfresh() {
        std::vector<Event> due;
        due.reserve(contention_.runningCount());
        for (const std::uint32_t stream : contention_.running()) {
            if (progress_[stream].dueUs != unlimited)
                due.push_back({progress_[stream].dueUs, stream, false});
        }
        finishes_ = EventQueue({}, std::move(due));
    }

    void widenIfSlow() {
        bool isSlow = solver_.work() > options_.exactWork * (1 + doublings_);
        if (const double work = solver_.work() - workAtForecast_; work > options_.exactWork / forecastsPerBudget) {
            const double eventsLeft =
                2.0 * static_cast<double>(starts_.size()) + static_cast<double>(contention_.runningCount());
            const double budgetsLeft = work / eventsSinceForecast_ * eventsLeft / options_.exactWork;
            isHopeless_ |= budgetsLeft > hopelessBudgets;
            isSlow |= isHopeless_ && doublings_ < maxForeseenDoublings && budgetsLeft > foreseenBudgets;
            workAtForecast_ = solver_.work();
            eventsSinceForecast_ = 0;
        }
        if (isSlow) {
            allowance_ = std::ldexp(firstTolerance, doublings_);
            ++doublings_;
        }
    }

    /// Takes the next event, and all that fall so soon after it that none has to wait longer than it is allowed to.
    void takeEvents() {
        double firstUs = unlimited;
        double deadlineUs = unlimited;
        for (EventQueue* queue = nextQueue(); queue != nullptr && queue->top().timeUs <= deadlineUs;
             queue = nextQueue()) {
            const Event event = queue->top();
            queue->pop();
            const Progress& progress = progress_[event.stream];
            if (!event.isStart && event.timeUs != progress.dueUs)
                continue;
            nowUs_ = event.timeUs;
            ++eventsSinceForecast_;
            firstUs = std::min(firstUs, nowUs_);
            const double durationUs = event.isStart
                                          ? progress.bytesLeft / (solver_.bounds()[event.stream] * bytesPerGbpsUs)
                                          : nowUs_ - timeline_.startUs[event.stream];
            deadlineUs = std::min(deadlineUs, nowUs_ * (1 + sameInstant) +
                                                  (std::isfinite(durationUs) ? allowance_ * durationUs : 0));
            if (event.isStart)
                contention_.start(event.stream);
            else
                finish(event.stream);
        }
        if (nowUs_ > firstUs * (1 + sameInstant))
            timeline_.tolerance = allowance_;
    }

    void changeRate(std::uint32_t stream) {
        Progress& progress = progress_[stream];
        const double rate = newRates_[stream];
        if (progress.bytesLeft == unlimited || std::abs(rate - progress.rateGbps) <= sameInstant * rate)
            return;
        // A stream that had to wait for this solve is credited with the wait. That offsets the capacity which lay idle
        // since others finished.
        const bool isNew = progress.rateGbps < 0;
        progress.bytesLeft -= bytesPerGbpsUs * (isNew ? rate * (nowUs_ - timeline_.startUs[stream])
                                                      : progress.rateGbps * (nowUs_ - progress.sinceUs));
        progress.sinceUs = nowUs_;
        progress.rateGbps = rate;
        progress.dueUs = nowUs_ + (progress.bytesLeft > 0 ? progress.bytesLeft / (rate * bytesPerGbpsUs) : 0);
        if (progress.dueUs != unlimited && !touchedMost_)
            finishes_.push({progress.dueUs, stream, false});
    }

    const Routes& routes_;
    TimelineOptions options_;
    std::vector<double> capacities_;
    MaxMinSolver solver_;
    Contention contention_;
    TriggerBoard triggers_;
    std::vector<Progress> progress_;
    std::vector<double> newRates_;
    std::vector<std::size_t> unfinishedPairs_;
    EventQueue starts_;
    /// It also holds times that a change of rate has outdated.
    EventQueue finishes_;
    bool touchedMost_ = false;
    bool isHopeless_ = false;
    double workAtForecast_ = 0;
    double eventsSinceForecast_ = 0;
    double nowUs_ = 0;
    double allowance_ = 0;
    int doublings_ = 0;
    Timeline timeline_;
};

} // namespace

double Timeline::lastFinishUs() const {
    double last = 0;
    for (const double timeUs : finishUs)
        last = timeUs == unlimited ? last : std::max(last, timeUs);
    return last;
}

Timeline solveTimeline(const Routes& routes, const std::stop_token& stop, const TimelineOptions& options) {
    return TimelineRun(routes, options).run(stop);
}

} // namespace closeup
