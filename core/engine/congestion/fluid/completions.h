#pragma once

#include "core/engine/congestion/fluid/model.h"
#include "core/engine/congestion/fluid/state.h"

namespace closeup::fluid {

/// Finds when flows finish. The fluid keeps its order only roughly, so the last byte of each path is followed as a real
/// queue would treat it: at each port it waits until what was ahead of it has been sent.
class Completions {
public:
    Completions(const Model& model, const Layout& layout, Outcomes& outcomes);

    /// Between the halves of a step, for a sender whose last bytes left in the step before.
    void launch(const State& state, LastBytes last, std::size_t phase);
    /// After a step. Returns the slots whose last byte has met a port that drops.
    std::vector<std::uint32_t> advance(const State& state, const std::vector<bool>& portDrops);
    /// For a sender that has more to send after all.
    void recall(std::uint32_t slot);
    bool isEmpty() const { return tails_.empty(); }

private:
    struct Tail {
        std::uint32_t slot = 0;
        std::uint32_t attempt = 0;
        const SenderPath* path = nullptr;
        std::size_t hop = 1;
        /// Negative until it has joined the queue of its hop.
        double bytesAhead = -1;
        double finishUs = 0;
    };
    struct Progress {
        std::uint32_t attempt = 0;
        std::size_t tailsOut = 0;
        double finishUs = 0;
    };

    void wait(Tail& tail, const PortState& ports, std::uint32_t port) const;
    void arrive(const Tail& tail);

    const Model& model_;
    const Layout& layout_;
    Outcomes& outcomes_;
    std::vector<Tail> tails_;
    /// By slot.
    std::vector<Progress> progress_;
};

} // namespace closeup::fluid
