#pragma once

#include "core/engine/bisection/flow_network.h"

#include <optional>

namespace closeup::cuts {

/// `count` things of one size.
struct Stock {
    std::int64_t size = 0;
    std::int64_t count = 0;
};

/// How many to take of each stock, so that the total comes as near to `limit` as it can without passing it.
std::vector<std::int64_t> fillUpTo(const std::vector<Stock>& stocks, std::int64_t limit);

/// Makes splits whose halves are as equal as whole servers allow.
class Balance {
public:
    /// The graph must outlive this.
    explicit Balance(const Graph& graph);

    /// The numbers of endpoints that half A may hold: one, or two where the halves cannot be equal.
    const std::vector<std::int64_t>& targets() const { return targets_; }

    /// A split with `target` endpoints in half A, at a low total of `cost`, which is per endpoint of each class.
    /// Earlier classes win ties.
    Split cheapest(const std::vector<double>& cost, std::int64_t target) const;

    /// Splits among which one has the least flow of all; nothing if there are more than `max`.
    std::optional<std::vector<Split>> everySplit(std::size_t max) const;

private:
    /// The classes of each size of server, cheapest first.
    using Queues = std::vector<std::vector<std::uint32_t>>;
    std::vector<std::int64_t> corrected(const Queues& queues, const std::vector<double>& cost,
                                        std::vector<std::int64_t> taken, std::int64_t missing,
                                        std::int64_t target) const;

    const Graph& graph_;
    /// One for each size of server, smallest first.
    std::vector<Stock> stocks_;
    std::vector<std::size_t> stockOf_;
    std::vector<std::int64_t> targets_;
    /// One way to reach the first target.
    std::vector<std::int64_t> takenForSmallerHalf_;
};

} // namespace closeup::cuts
