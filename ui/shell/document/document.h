#pragma once

#include "core/engine/evaluate/result.h"
#include "ui/kit/widgets/background_job.h"

#include <QUndoStack>

namespace closeup {

/// The open scenario, its undo history, and its results, which are worked out in the background after every edit.
class Document : public QObject {
    Q_OBJECT
public:
    using Runner = std::function<void(const std::function<void()>& work)>;

    explicit Document(const Scenario& scenario, QObject* parent = nullptr);
    ~Document() override;

    const Scenario& scenario() const { return *scenario_; }
    const Fabric& fabric() const;
    QUndoStack& undoStack() { return undoStack_; }

    /// Makes one undoable change to a copy of the scenario. If `change` throws, nothing has happened.
    void edit(const QString& description, const std::function<void(Scenario&)>& change);
    /// As edit, for each step of a drag: the steps undo as one until endGesture.
    void editInGesture(const QString& description, const std::function<void(Scenario&)>& change);
    void endGesture() { ++gesture_; }
    /// Saves the next edit the work of finding a result that the caller has already.
    void offerResult(ResultPtr result) { offered_ = std::move(result); }

    /// Starts afresh, with no history. `path` is empty unless the scenario came from a scenario file.
    void open(const Scenario& scenario, const QString& path = {});
    /// `run` is given the writing to do, on any thread, and may let events through meanwhile. Throws InputError,
    /// leaving any old file whole.
    void save(const QString& path, const Runner& run = [](const auto& work) { work(); });
    const QString& path() const { return path_; }
    bool isModified() const { return !undoStack_.isClean(); }

    /// The latest result. It is always of the present fabric, and null until there is such a one.
    const ResultPtr& result() const { return result_; }
    /// Whether the result is that of the scenario as it stands, though its later stages may be pending.
    bool isCurrent() const { return isCurrent_; }
    bool isBusy() const { return evaluation_.isRunning() || healthyEvaluation_.isRunning(); }
    /// Whether the result's hash draws are still coming in. They follow the rest, and `isBusy` leaves them out.
    bool isAddingDraws() const { return drawsEvaluation_.isRunning(); }
    /// Why the scenario could not be evaluated; empty if it could.
    const QString& problem() const { return problem_; }
    /// Gives up the stages that are still to come.
    void cancelEvaluation();
    /// Works out whatever is missing, after cancelEvaluation.
    void evaluateAgain();

    /// The same scenario with nothing failed. Null until it is known.
    const ResultPtr& healthy() const { return healthy_; }
    /// What changes are measured against: the pinned result, or else the healthy one.
    const ResultPtr& baseline() const { return pinned_ ? pinned_ : healthy_; }
    bool hasPinnedBaseline() const { return pinned_ != nullptr; }
    void setBaselinePinned(bool pinned);

Q_SIGNALS:
    /// Comes before scenarioChanged. Every id of the old fabric is void, and the result is null.
    void fabricChanged();
    void scenarioChanged();
    /// A new result or baseline, a further stage of one, or a change in isCurrent or problem.
    void resultChanged();
    void busyChanged();
    /// The document was opened or saved.
    void fileChanged();
    void opened();

private:
    class Change;

    void push(const QString& description, const std::function<void(Scenario&)>& change, int gesture);
    void setScenario(std::shared_ptr<const Scenario> scenario);
    void startHealthyEvaluation();
    void receive(const ResultPtr& result, bool isCurrent);
    ResultPtr withKnownDraws(const ResultPtr& result) const;
    void startDraws();
    void receiveDraws(const std::shared_ptr<const Draws>& draws);

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const Scenario> healthyScenario_;
    QString path_;
    QUndoStack undoStack_;
    int timesOpened_ = 0;
    int gesture_ = 0;
    bool isInGestureStep_ = false;
    bool awaitsLoad_ = false;
    bool isCurrent_ = false;
    QString problem_;
    ResultPtr result_;
    ResultPtr healthy_;
    ResultPtr pinned_;
    ResultPtr offered_;
    BackgroundJob evaluation_;
    BackgroundJob healthyEvaluation_;
    BackgroundJob drawsEvaluation_;
};

} // namespace closeup
