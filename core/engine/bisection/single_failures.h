#pragma once

#include "core/engine/bisection/bisection.h"

#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

namespace closeup {

/// The bisection after one more failure, for many failures in turn. A fabric has few kinds of link: failures that
/// leave the very same reduced graph share one search, so each figure is exactly that of bisectionGbps.
/// Safe to use from several threads.
class BisectionAfterFailure {
public:
    /// `healthy` is the bisection of the same fabric with nothing failed.
    BisectionAfterFailure(FabricState before, std::shared_ptr<const Bisection> healthy);

    double gbps(const Elements& failed, const std::stop_token& stop = {});
    /// How many searches have been remembered.
    std::size_t kindsMet() const;

private:
    struct Kind {
        std::uint32_t lower = 0;
        std::uint32_t upper = 0;
        double upGbps = 0;
        double downGbps = 0;

        auto operator<=>(const Kind&) const = default;
    };
    std::optional<Kind> kindOf(const Element& element) const;

    FabricState before_;
    std::shared_ptr<const Bisection> healthy_;
    IdVector<NodeId, std::uint32_t> labels_;
    mutable std::mutex mutex_;
    std::map<Kind, double> gbpsOfKind_;
};

} // namespace closeup
