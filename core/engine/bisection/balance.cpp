#include "core/engine/bisection/balance.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace closeup::cuts {
namespace {

/// To hit a total exactly, up to this many servers of each of up to this many sizes are exchanged.
constexpr std::int64_t maxExchanged = 8;

/// Lists splits depth first. With the switches' sides fixed, a cut's capacity is linear in the number of each class's
/// terminals in half A. So of the classes of one size, at most one need be divided.
class SplitLister {
public:
    SplitLister(const Graph& graph, const std::vector<std::size_t>& stockOf, std::size_t max)
        : graph_(graph), stockOf_(stockOf), max_(max), stepsLeft_(max * stepsPerSplit), split_(stockOf.size()),
          divided_(stockOf.size()), endpointsFrom_(stockOf.size() + 1) {
        for (std::size_t terminal = stockOf.size(); terminal > 0; --terminal)
            endpointsFrom_[terminal - 1] = endpointsFrom_[terminal] + graph.vertices[terminal - 1].endpoints();
    }

    /// False once there are too many.
    bool list(std::size_t terminal, std::int64_t missing) {
        if (missing < 0 || missing > endpointsFrom_[terminal])
            return true;
        if (terminal == split_.size()) {
            found.push_back(split_);
            return found.size() <= max_;
        }
        const Vertex& vertex = graph_.vertices[terminal];
        const bool dividedBefore = divided_[stockOf_[terminal]];
        for (std::int64_t taken = vertex.count; taken >= 0; taken -= dividedBefore ? vertex.count : 1) {
            split_[terminal] = taken;
            divided_[stockOf_[terminal]] = dividedBefore || (taken > 0 && taken < vertex.count);
            if (stepsLeft_ == 0)
                return false;
            --stepsLeft_;
            if (!list(terminal + 1, missing - taken * vertex.size))
                return false;
        }
        return true;
    }

    std::vector<Split> found;

private:
    static constexpr std::size_t stepsPerSplit = 64;

    const Graph& graph_;
    const std::vector<std::size_t>& stockOf_;
    std::size_t max_;
    std::size_t stepsLeft_;
    Split split_;
    std::vector<bool> divided_;
    std::vector<std::int64_t> endpointsFrom_;
};

/// How many splits with `target` endpoints in half A divide no class. Far quicker than listing them.
std::size_t countWholeSplits(std::span<const Vertex> terminals, std::int64_t target) {
    std::int64_t unit = std::max<std::int64_t>(target, 1);
    for (const Vertex& terminal : terminals)
        unit = std::gcd(unit, terminal.endpoints());
    std::vector<std::uint32_t> ways(target / unit + 1);
    ways[0] = 1;
    for (const Vertex& terminal : terminals) {
        const std::int64_t size = terminal.endpoints() / unit;
        for (std::int64_t total = target / unit; total >= size; --total)
            ways[total] += ways[total - size];
    }
    return ways.back();
}

} // namespace

std::vector<std::int64_t> fillUpTo(const std::vector<Stock>& stocks, std::int64_t limit) {
    if (stocks.size() == 1)
        return {std::min(stocks[0].count, limit / stocks[0].size)};
    // How each total was first reached: by which stock, and with how many of it.
    struct Step {
        std::size_t stock = SIZE_MAX;
        std::int64_t taken = 0;
    };
    std::vector<Step> steps(limit + 1);
    const auto isReached = [&](std::int64_t total) { return total == 0 || steps[total].taken > 0; };
    for (std::size_t stock = 0; stock < stocks.size(); ++stock) {
        for (std::int64_t total = stocks[stock].size; total <= limit; ++total) {
            const std::int64_t before = total - stocks[stock].size;
            const std::int64_t taken = steps[before].stock == stock ? steps[before].taken + 1 : 1;
            if (!isReached(total) && isReached(before) && taken <= stocks[stock].count)
                steps[total] = {stock, taken};
        }
    }
    std::int64_t total = limit;
    while (!isReached(total))
        --total;
    std::vector<std::int64_t> taken(stocks.size());
    for (; total > 0; total -= stocks[steps[total].stock].size)
        ++taken[steps[total].stock];
    return taken;
}

Balance::Balance(const Graph& graph) : graph_(graph) {
    const auto terminals = std::span(graph.vertices).first(graph.terminalCount);
    std::map<std::int64_t, std::int64_t> countOfSize;
    std::int64_t endpoints = 0;
    for (const Vertex& terminal : terminals) {
        countOfSize[terminal.size] += terminal.count;
        endpoints += terminal.endpoints();
    }
    for (const auto& [size, count] : countOfSize)
        stocks_.push_back({size, count});
    for (const Vertex& terminal : terminals)
        stockOf_.push_back(std::ranges::lower_bound(stocks_, terminal.size, {}, &Stock::size) - stocks_.begin());
    takenForSmallerHalf_ = fillUpTo(stocks_, endpoints / 2);
    std::int64_t smaller = 0;
    for (std::size_t stock = 0; stock < stocks_.size(); ++stock)
        smaller += takenForSmallerHalf_[stock] * stocks_[stock].size;
    targets_ = {smaller};
    if (2 * smaller < endpoints)
        targets_.push_back(endpoints - smaller);
}

Split Balance::cheapest(const std::vector<double>& cost, std::int64_t target) const {
    std::vector<std::uint32_t> order(cost.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t terminal) { return cost[terminal]; });
    Queues queues(stocks_.size());
    std::vector<std::int64_t> taken(stocks_.size());
    std::int64_t missing = target;
    bool full = false;
    for (const std::uint32_t terminal : order) {
        const Vertex& vertex = graph_.vertices[terminal];
        queues[stockOf_[terminal]].push_back(terminal);
        const std::int64_t fitting = full ? 0 : std::min(vertex.count, missing / vertex.size);
        taken[stockOf_[terminal]] += fitting;
        missing -= fitting * vertex.size;
        full = fitting < vertex.count;
    }
    if (missing > 0)
        taken = corrected(queues, cost, std::move(taken), missing, target);
    Split split(cost.size());
    for (const std::uint32_t terminal : order) {
        split[terminal] = std::min(graph_.vertices[terminal].count, taken[stockOf_[terminal]]);
        taken[stockOf_[terminal]] -= split[terminal];
    }
    return split;
}

/// The cheapest small change to the numbers taken of each size that adds exactly `missing` endpoints.
std::vector<std::int64_t> Balance::corrected(const Queues& queues, const std::vector<double>& cost,
                                             std::vector<std::int64_t> taken, std::int64_t missing,
                                             std::int64_t target) const {
    const auto costOfTaking = [&](std::size_t stock, std::int64_t count) {
        double total = 0;
        for (const std::uint32_t terminal : queues[stock]) {
            const std::int64_t some = std::min(count, graph_.vertices[terminal].count);
            total += static_cast<double>(some * stocks_[stock].size) * cost[terminal];
            count -= some;
        }
        return total;
    };
    struct Choice {
        double cost = 0;
        std::int64_t change = 0;
    };
    // For each stock, the best choice so far by the endpoints gained.
    std::vector<std::map<std::int64_t, Choice>> layers(stocks_.size() + 1);
    layers[0][0] = {};
    const std::int64_t widest = maxExchanged * stocks_.back().size;
    for (std::size_t stock = 0; stock < stocks_.size(); ++stock) {
        const std::int64_t reach = stock < maxExchanged || stock + 1 == stocks_.size() ? maxExchanged : 0;
        const std::int64_t highest = std::min(reach, stocks_[stock].count - taken[stock]);
        for (std::int64_t change = -std::min(reach, taken[stock]); change <= highest; ++change) {
            const double own = costOfTaking(stock, taken[stock] + change);
            for (const auto& [before, earlier] : layers[stock]) {
                const std::int64_t gained = before + change * stocks_[stock].size;
                if (std::abs(gained) > widest)
                    continue;
                const Choice choice{earlier.cost + own, change};
                Choice& best = layers[stock + 1].try_emplace(gained, choice).first->second;
                best = choice.cost < best.cost ? choice : best;
            }
        }
    }
    const bool reached = layers.back().contains(missing);
    for (std::size_t stock = stocks_.size(); stock-- > 0;) {
        if (reached) {
            const std::int64_t change = layers[stock + 1].at(missing).change;
            taken[stock] += change;
            missing -= change * stocks_[stock].size;
        } else {
            const std::int64_t smaller = takenForSmallerHalf_[stock];
            taken[stock] = target == targets_.front() ? smaller : stocks_[stock].count - smaller;
        }
    }
    return taken;
}

std::optional<std::vector<Split>> Balance::everySplit(std::size_t max) const {
    // Beyond this many classes the splits run to millions.
    constexpr std::size_t maxClasses = 24;
    if (graph_.terminalCount > maxClasses ||
        countWholeSplits(std::span(graph_.vertices).first(graph_.terminalCount), targets_.front()) > max)
        return std::nullopt;
    SplitLister lister(graph_, stockOf_, max);
    for (const std::int64_t target : targets_) {
        if (!lister.list(0, target))
            return std::nullopt;
    }
    return std::move(lister.found);
}

} // namespace closeup::cuts
