// An order is a chain of sets, from nothing repaired to everything. Several guesses each score some sets; the answer
// is the best chain through all the sets scored, so it can begin as one guess and end as another.
//
// Repairing the most useful first is blind to repairs that only help together. Breaking a healthy fabric, least harm
// first, sees them: once one of them is broken the others are free, so they end up side by side.
#include "core/analysis/studies/repair_order.h"

#include "core/model/base/random.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace closeup {
namespace {

constexpr std::size_t maxRepairsInEveryOrder = 8;
constexpr std::size_t maxRepairsJudgedInEachRound = 48;
/// With more repairs than this, each round settles several.
constexpr std::size_t maxLazyRounds = 128;
constexpr int polishingPasses = 3;
constexpr double progressAfterHarms = 0.02;
constexpr double progressAfterGreedy = 0.9;
/// There is one greedy search forwards, and one backwards.
constexpr double progressPerGreedy = (progressAfterGreedy - progressAfterHarms) / 2;

class RepairOrderer {
public:
    RepairOrderer(const RepairSearch& search, StudyRunner& runner)
        : search_(search), runner_(runner), count_(search.count) {}

    OrderedRepairs run() {
        const bool isSmall = count_ <= maxRepairsInEveryOrder;
        aimAt(progressAfterHarms / 2);
        measureGainsNow();
        aimAt(progressAfterHarms);
        measureHarmsAlone();
        if (isLongRepairList(count_)) {
            lazyGreedy();
            scoreTeams();
        } else if (isSmall) {
            aimAt(1);
            scoreEverySet();
        } else {
            scoreChain(greedy(true));
            const RepairOrder inTeams = greedy(false);
            scoreChain(inTeams);
            scoreChain(byTeamsWorthMostFirst(inTeams));
            for (int pass = 1; pass <= polishingPasses; ++pass) {
                aimAt(progressAfterGreedy + (1 - progressAfterGreedy) * pass / polishingPasses);
                scoreChain(byTeamsWorthMostFirst(bestChain()));
                scoreSwaps(bestChain());
            }
        }
        const RepairOrder order = search_.revise ? search_.revise(bestChain()) : bestChain();
        scoreChain(order);
        return {order, waitsForLater(order), isSmall};
    }

private:
    struct Scored {
        Repaired set;
        double worth = 0;
    };

    /// Leaves room for the revision.
    void aimAt(double fraction) { runner_.aimAt(search_.revise ? fraction / 2 : fraction); }

    /// A set's key is the exclusive or of these, so that its neighbours are one operation away.
    static std::uint64_t keyOfItem(std::size_t item) { return mixBits(item + 1); }

    std::uint64_t keyOf(const Repaired& set) const {
        std::uint64_t key = 0;
        for (std::size_t item = 0; item < count_; ++item)
            key ^= set[item] ? keyOfItem(item) : 0;
        return key;
    }

    double worthOf(const Repaired& set) const { return scored_.at(keyOf(set)).worth; }

    static Repaired flipped(Repaired set, std::size_t item) {
        set[item].flip();
        return set;
    }

    void score(std::vector<Repaired> sets) {
        std::erase_if(sets, [&](const Repaired& set) { return scored_.contains(keyOf(set)); });
        std::vector<double> worths(sets.size());
        runner_.run(sets.size(), [&](std::size_t index) { worths[index] = search_.worth(sets[index]); });
        for (std::size_t index = 0; index < sets.size(); ++index)
            scored_[keyOf(sets[index])] = {sets[index], worths[index]};
    }

    void scoreChain(const RepairOrder& order) { score(chainOf(order, count_)); }

    void scoreEverySet() {
        std::vector<Repaired> sets(std::size_t{1} << count_, Repaired(count_));
        for (std::size_t bits = 0; bits < sets.size(); ++bits) {
            for (std::size_t item = 0; item < count_; ++item)
                sets[bits][item] = (bits >> item & 1U) != 0;
        }
        score(std::move(sets));
    }

    /// The sets that exchanging two neighbours in the order would pass through.
    void scoreSwaps(const RepairOrder& order) {
        std::vector<Repaired> sets = chainOf(order, count_);
        sets.resize(count_ - 1);
        for (std::size_t step = 0; step < sets.size(); ++step)
            sets[step][order[step + 1]] = true;
        score(std::move(sets));
    }

    /// This comes first, so that a search which is stopped early can still say where to begin.
    void measureGainsNow() {
        const Repaired none(count_);
        std::vector<Repaired> sets{none};
        for (std::size_t item = 0; item < count_; ++item)
            sets.push_back(flipped(none, item));
        score(sets);
        for (std::size_t item = 0; item < count_; ++item)
            gainNow_.push_back(worthOf(sets[item + 1]) - worthOf(none));
        if (search_.onBeginning && count_ > 0)
            search_.onBeginning({static_cast<std::uint32_t>(std::ranges::max_element(gainNow_) - gainNow_.begin())});
    }

    /// A repair's gain changes little with each other repair, so a round judges again only those that last seemed best.
    void lazyGreedy() {
        constexpr std::size_t reports = 16;
        const std::size_t stride = (count_ + maxLazyRounds - 1) / maxLazyRounds;
        std::vector<double> gain = gainNow_;
        const auto merit = [&](std::uint32_t item) { return std::pair(gain[item], harmAlone_[item]); };
        Repaired set(count_);
        RepairOrder order;
        RepairOrder left(count_);
        std::iota(left.begin(), left.end(), 0);
        for (std::size_t reported = 0; !left.empty();) {
            aimAt(progressAfterGreedy * static_cast<double>(order.size() + stride) /
                  static_cast<double>(count_ + stride));
            std::ranges::stable_sort(left, std::greater(), merit);
            const std::span<std::uint32_t> best = std::span(left).first(std::min(2 * stride, left.size()));
            std::vector<Repaired> next;
            for (const std::uint32_t item : best)
                next.push_back(flipped(set, item));
            score(next);
            for (std::size_t place = 0; place < best.size(); ++place)
                gain[best[place]] = worthOf(next[place]) - worthOf(set);
            std::ranges::stable_sort(best, std::greater(), merit);
            next.clear();
            for (; next.size() < stride && !left.empty(); left.erase(left.begin())) {
                set[left.front()] = true;
                order.push_back(left.front());
                next.push_back(set);
            }
            score(next);
            if (search_.onBeginning && order.size() >= reported + count_ / reports) {
                reported = order.size();
                search_.onBeginning(order);
            }
        }
    }

    /// Repairs that win nothing now, though each would do harm alone, only help together.
    void scoreTeams() {
        RepairOrder order = bestChain();
        const auto waits = [&](std::uint32_t item) { return gainNow_[item] == 0 && harmAlone_[item] > 0; };
        if (std::ranges::none_of(order, waits))
            return;
        aimAt(1);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::uint32_t item) { return std::max(gainNow_[item], harmAlone_[item]); });
        scoreChain(order);
        scoreChain(byTeamsWorthMostFirst(order));
    }

    void measureHarmsAlone() {
        const Repaired all(count_, true);
        std::vector<Repaired> sets{all};
        for (std::size_t item = 0; item < count_; ++item)
            sets.push_back(flipped(all, item));
        score(sets);
        for (std::size_t item = 0; item < count_; ++item)
            harmAlone_.push_back(worthOf(all) - worthOf(sets[item + 1]));
    }

    /// Forwards it repairs what wins most. Backwards it breaks what loses least, and returns the reverse.
    RepairOrder greedy(bool forwards) {

        Repaired set(count_, !forwards);
        RepairOrder order;
        RepairOrder left(count_);
        std::iota(left.begin(), left.end(), 0);
        while (!left.empty()) {
            const double shareLeft = static_cast<double>(left.size() - 1) / static_cast<double>(count_);
            aimAt(progressAfterGreedy - (forwards ? progressPerGreedy : 0) - progressPerGreedy * shareLeft * shareLeft);
            std::vector<Repaired> next;
            for (const std::uint32_t item : left)
                next.push_back(flipped(set, item));
            score(next);
            std::vector<std::pair<double, double>> merit(count_);
            for (std::size_t place = 0; place < left.size(); ++place)
                merit[left[place]] = {worthOf(next[place]), (forwards ? 1 : -1) * harmAlone_[left[place]]};
            std::ranges::stable_sort(left, std::greater(), [&](std::uint32_t item) { return merit[item]; });
            set[left.front()].flip();
            order.push_back(left.front());
            left.erase(left.begin());
            if (forwards && search_.onBeginning)
                search_.onBeginning(order);
        }
        if (!forwards)
            std::ranges::reverse(order);
        return order;
    }

    std::vector<bool> waitsForLater(const RepairOrder& order) const {
        const std::vector<Repaired> chain = chainOf(order, count_);
        std::vector<bool> waits(count_);
        for (std::size_t step = 0; step < count_; ++step) {
            const double gain = worthOf(chain[step + 1]) - worthOf(chain[step]);
            waits[step] = harmAlone_[order[step]] > 0 && gain < harmAlone_[order[step]] / 4;
        }
        return waits;
    }

    /// Joins each repair that waits to the ones after it, and sorts these teams by their gain per repair.
    RepairOrder byTeamsWorthMostFirst(const RepairOrder& order) const {
        const std::vector<Repaired> chain = chainOf(order, count_);
        const std::vector<bool> waits = waitsForLater(order);
        std::vector<double> teamGain(count_);
        for (std::size_t first = 0, last = 0; last < count_; ++last) {
            if (waits[last])
                continue;
            const double gain =
                (worthOf(chain[last + 1]) - worthOf(chain[first])) / static_cast<double>(last + 1 - first);
            for (; first <= last; ++first)
                teamGain[order[first]] = gain;
        }
        RepairOrder sorted = order;
        std::ranges::stable_sort(sorted, std::greater(), [&](std::uint32_t item) { return teamGain[item]; });
        return sorted;
    }

    RepairOrder bestChain() const {
        // For each set that a chain of scored sets leads from to the end: the best sum on the way, and the next repair.
        struct Way {
            double sum = 0;
            std::uint32_t next = 0;
        };
        std::vector<std::map<std::uint64_t, Way>> ways(count_ + 1);
        ways[count_][keyOf(Repaired(count_, true))] = {};
        for (std::size_t size = count_; size > 0; --size) {
            for (const auto& [key, way] : ways[size]) {
                const Scored& here = scored_.at(key);
                for (std::uint32_t item = 0; item < count_; ++item) {
                    if (!here.set[item] || !scored_.contains(key ^ keyOfItem(item)))
                        continue;
                    const Way through{way.sum + here.worth, item};
                    Way& best = ways[size - 1].try_emplace(key ^ keyOfItem(item), through).first->second;
                    if (through.sum > best.sum || (through.sum == best.sum && item < best.next))
                        best = through;
                }
            }
        }
        RepairOrder order;
        for (std::uint64_t key = 0; order.size() < count_; key ^= keyOfItem(order.back()))
            order.push_back(ways[order.size()].at(key).next);
        return order;
    }

    const RepairSearch& search_;
    StudyRunner& runner_;
    std::size_t count_;
    std::map<std::uint64_t, Scored> scored_;
    /// What each failure takes from an otherwise healthy fabric.
    std::vector<double> harmAlone_;
    /// What each repair would win if it came first.
    std::vector<double> gainNow_;
};

} // namespace

std::vector<Repaired> chainOf(const RepairOrder& order, std::size_t count) {
    std::vector<Repaired> chain{Repaired(count)};
    for (const std::uint32_t item : order) {
        chain.push_back(chain.back());
        chain.back()[item] = true;
    }
    return chain;
}

bool isLongRepairList(std::size_t count) {
    return count > maxRepairsJudgedInEachRound;
}

std::size_t setsScoredFor(std::size_t count) {
    constexpr std::size_t lazySetsForEach = 5;
    return count <= maxRepairsInEveryOrder ? std::size_t{1} << count
                                           : count * (isLongRepairList(count) ? lazySetsForEach : count);
}

OrderedRepairs orderRepairs(const RepairSearch& search, StudyRunner& runner) {
    return RepairOrderer(search, runner).run();
}

} // namespace closeup
