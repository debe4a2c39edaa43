#pragma once

#include "core/analysis/studies/scorer.h"

#include <functional>
#include <mutex>

namespace closeup {

class StudyRunner;

/// A Scorer for each hash draw of a scenario, made when it is first needed. Draw k hashes both the baseline and the
/// case with the same seed. Safe to use from several threads. Throws Cancelled.
class DrawScorer {
public:
    DrawScorer(const Scenario& scenario, std::stop_token stop);
    /// As `other`, which must outlive it, with more failures present.
    DrawScorer(const DrawScorer& other, const Elements& failed);

    /// See drawCountOf.
    int draws() const { return static_cast<int>(slots_.size()); }
    /// How many cases a study may score by default, if scoring each of its own just once makes `cases`. It is more
    /// for a small scenario.
    std::size_t usualBudgetFor(std::size_t cases) const;
    /// The same, but with no limit if the scenario states its number of draws.
    std::size_t budgetFor(std::size_t cases) const;

    /// That of draw 0.
    const Scorer& first() const { return *first_; }
    /// The early draws are kept, as many as memory allows. A later one is made anew unless someone still holds it, so
    /// score many cases with `run`.
    std::shared_ptr<const Scorer> at(int draw) const;

    /// One for each of the first `count` draws.
    std::vector<Baseline> baselines(int count) const;
    /// A case in each of the first `count` draws; see Scorer.
    std::vector<Impact> withMore(const Elements& failed, int count) const;

    /// Calls `work` for each task, on all cores, with the Scorer of that task's draw. Each is made at most once.
    void run(StudyRunner& runner, const std::vector<int>& drawOfTask,
             const std::function<void(std::size_t task, const Scorer&)>& work) const;

private:
    struct Slot {
        std::mutex mutex;
        std::weak_ptr<const Scorer> scorer;
        std::shared_ptr<const Scorer> kept;
        std::optional<Baseline> baseline;
    };

    /// How many Scorers fit in so many streams and arcs; at least 1.
    std::size_t scorersIn(std::size_t size) const;

    const DrawScorer* parent_ = nullptr;
    std::shared_ptr<const Scorer> first_;
    mutable std::vector<Slot> slots_;
};

/// With the meanImpact of the healthy and of the present fabric.
Baseline meanBaseline(std::span<const Baseline> baselines);

} // namespace closeup
