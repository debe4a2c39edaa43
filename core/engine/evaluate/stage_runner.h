#pragma once

#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/result.h"

#include <stop_token>

namespace closeup {

/// The output of a stage with the inputs that it was made from, or nothing. Two are equal if their inputs are, so one
/// can be an input of a later stage. Cheap to copy.
template <class Inputs>
class Staged {
public:
    using OutputPtr = std::shared_ptr<const typename Inputs::Output>;

    Staged() = default;
    Staged(const Inputs& inputs, OutputPtr output)
        : inputs_(std::make_shared<Inputs>(inputs)), output_(std::move(output)) {}

    explicit operator bool() const { return inputs_ != nullptr; }
    const Inputs& inputs() const { return *inputs_; }
    /// Null for nothing.
    const OutputPtr& output() const { return output_; }

    bool operator==(const Staged& other) const {
        return inputs_ == other.inputs_ || (inputs_ && other.inputs_ && *inputs_ == *other.inputs_);
    }

private:
    std::shared_ptr<const Inputs> inputs_;
    OutputPtr output_;
};

/// Runs the stages of one evaluation, and takes over any output that an earlier one made from equal inputs.
class StageRunner {
public:
    /// Null entries of `earlier` are skipped. It must outlive the runner.
    StageRunner(const std::vector<ResultPtr>& earlier, std::stop_token stop, CongestionObserver simulationObserver)
        : earlier_(earlier), stop_(std::move(stop)), simulationObserver_(std::move(simulationObserver)) {}

    const std::stop_token& stop() const { return stop_; }
    const CongestionObserver& simulationObserver() const { return simulationObserver_; }
    /// All that this evaluation has made or taken over.
    const std::vector<std::any>& kept() const { return kept_; }

    template <class Inputs>
    Staged<Inputs> get(const Inputs& inputs) {
        const Staged<Inputs> known = find(inputs);
        return known ? known : keep<Inputs>({inputs, runStage(inputs, *this)});
    }

    /// As `get`, but gives nothing if the stage would have to run.
    template <class Inputs>
    Staged<Inputs> find(const Inputs& inputs) {
        const auto isSame = [&](const Inputs& other) { return other == inputs; };
        if (const Staged<Inputs> own = findAmong<Inputs>(kept_, isSame))
            return own;
        const Staged<Inputs> known = findEarlier<Inputs>(isSame);
        return known ? keep(known) : known;
    }

    /// The first earlier output whose inputs fit, for a stage that can start from a near one. That may only save time.
    template <class Inputs, class Fits>
    Staged<Inputs> findEarlier(const Fits& fits) const {
        for (const ResultPtr& result : earlier_) {
            if (const Staged<Inputs> found = result ? findAmong<Inputs>(result->stageOutputs, fits) : Staged<Inputs>())
                return found;
        }
        return {};
    }

    template <class Inputs>
    Staged<Inputs> keep(const Staged<Inputs>& staged) {
        kept_.emplace_back(staged);
        return staged;
    }

private:
    template <class Inputs, class Fits>
    static Staged<Inputs> findAmong(const std::vector<std::any>& outputs, const Fits& fits) {
        for (const std::any& output : outputs) {
            const auto* staged = std::any_cast<Staged<Inputs>>(&output);
            if (staged != nullptr && fits(staged->inputs()))
                return *staged;
        }
        return {};
    }

    const std::vector<ResultPtr>& earlier_;
    std::stop_token stop_;
    CongestionObserver simulationObserver_;
    std::vector<std::any> kept_;
};

} // namespace closeup
