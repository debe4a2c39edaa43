#include "ui/shell/document/document.h"

#include "core/engine/evaluate/draws.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/parallel.h"
#include "core/model/scenario/scenario.h"
#include "ui/map/layout/wiring.h"

#include <QScopedValueRollback>
#include <QThread>

#include <array>

namespace closeup {
namespace {

constexpr int noGesture = -1;

void startEvaluation(BackgroundJob& job, const std::shared_ptr<const Scenario>& scenario,
                     const std::vector<ResultPtr>& earlier, const std::function<void(const ResultPtr&)>& use) {
    job.start([=](const BackgroundJob::Context& context) {
        const auto observer = [&](const ResultPtr& result) { context.post([=] { use(result); }); };
        evaluate(*scenario, {.earlier = earlier, .observer = observer, .stop = context.stop});
    });
}

} // namespace

/// An undo step holds no results; they are worked out again.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& description, std::shared_ptr<const Scenario> after, int gesture)
        : QUndoCommand(description), document_(document), before_(document.scenario_), after_(std::move(after)),
          layouts_{mapModelOf(before_->fabric), mapModelOf(after_->fabric)}, gesture_(gesture) {}

    void undo() override { document_.setScenario(before_); }
    void redo() override { document_.setScenario(after_); }
    int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Change*>(later)->after_;
        setText(later->text());
        setObsolete(*after_ == *before_);
        return true;
    }

private:
    Document& document_;
    std::shared_ptr<const Scenario> before_;
    std::shared_ptr<const Scenario> after_;
    /// Held so that undoing or redoing a change of fabric need not lay it out again.
    std::array<std::shared_ptr<const MapModel>, 2> layouts_;
    int gesture_;
};

Document::Document(const Scenario& scenario, QObject* parent) : QObject(parent) {
    for (BackgroundJob* job : {&evaluation_, &drawsEvaluation_}) {
        connect(job, &BackgroundJob::failed, this, [this](const QString& message) {
            problem_ = message;
            awaitsLoad_ = false;
            Q_EMIT resultChanged();
        });
    }
    for (BackgroundJob* job : {&evaluation_, &healthyEvaluation_, &drawsEvaluation_})
        connect(job, &BackgroundJob::runningChanged, this, &Document::busyChanged);
    setScenario(std::make_shared<Scenario>(scenario));
}

Document::~Document() {
    // The stack announces that it is being cleared, when those who listen may be half destroyed.
    undoStack_.disconnect();
}

const Fabric& Document::fabric() const {
    return *scenario_->fabric;
}

void Document::edit(const QString& description, const std::function<void(Scenario&)>& change) {
    push(description, change, noGesture);
}

void Document::editInGesture(const QString& description, const std::function<void(Scenario&)>& change) {
    const QScopedValueRollback inStep(isInGestureStep_, true);
    push(description, change, gesture_);
}

void Document::push(const QString& description, const std::function<void(Scenario&)>& change, int gesture) {
    auto edited = std::make_shared<Scenario>(*scenario_);
    change(*edited);
    if (*edited != *scenario_)
        undoStack_.push(new Change(*this, description, std::move(edited), gesture));
}

void Document::open(const Scenario& scenario, const QString& path) {
    ++timesOpened_;
    undoStack_.clear();
    path_ = path;
    pinned_.reset();
    setScenario(std::make_shared<Scenario>(scenario));
    Q_EMIT fileChanged();
    Q_EMIT opened();
}

void Document::save(const QString& path, const Runner& run) {
    const std::shared_ptr<const Scenario> saved = scenario_;
    const int opening = timesOpened_;
    run([&] { saveScenario(path, *saved); });
    if (timesOpened_ != opening)
        return;
    path_ = path;
    if (scenario_ == saved)
        undoStack_.setClean();
    else
        undoStack_.resetClean();
    Q_EMIT fileChanged();
}

void Document::setBaselinePinned(bool pinned) {
    pinned_ = pinned ? result_ : nullptr;
    Q_EMIT resultChanged();
}

void Document::cancelEvaluation() {
    evaluation_.cancel();
    healthyEvaluation_.cancel();
    drawsEvaluation_.cancel();
    healthyScenario_.reset();
    awaitsLoad_ = false;
    Q_EMIT resultChanged();
}

void Document::setScenario(std::shared_ptr<const Scenario> scenario) {
    const bool isNewFabric = !scenario_ || scenario_->fabric != scenario->fabric;
    scenario_ = std::move(scenario);
    isCurrent_ = false;
    problem_.clear();
    drawsEvaluation_.cancel();
    if (isNewFabric) {
        result_.reset();
        healthy_.reset();
        pinned_.reset();
    }
    // During a drag the load in hand may finish, or a quick hand would cancel every one and the map would not follow.
    if (isNewFabric || !isInGestureStep_ || !awaitsLoad_)
        evaluateAgain();
    if (isNewFabric)
        Q_EMIT fabricChanged();
    Q_EMIT scenarioChanged();
    Q_EMIT resultChanged();
}

void Document::evaluateAgain() {
    awaitsLoad_ = true;
    startEvaluation(evaluation_, scenario_, {result_, healthy_, std::exchange(offered_, nullptr)},
                    [this, scenario = scenario_](const ResultPtr& result) { receive(result, scenario == scenario_); });
    startHealthyEvaluation();
}

void Document::startHealthyEvaluation() {
    auto twin = std::make_shared<const Scenario>(healthyTwin(*scenario_));
    if (*twin == *scenario_) {
        healthyEvaluation_.cancel();
        healthyScenario_.reset();
        return;
    }
    if (healthyScenario_ && *healthyScenario_ == *twin)
        return;
    healthyScenario_ = std::move(twin);
    startEvaluation(healthyEvaluation_, healthyScenario_, {healthy_, result_}, [this](const ResultPtr& result) {
        healthy_ = withKnownDraws(result);
        Q_EMIT resultChanged();
    });
    // A baseline with other traffic would show that difference as the work of the failures.
    if (healthy_ && *healthy_->scenario != *healthyScenario_)
        healthy_.reset();
}

void Document::receive(const ResultPtr& result, bool isCurrent) {
    result_ = withKnownDraws(result);
    isCurrent_ = isCurrent;
    awaitsLoad_ = false;
    if (!healthyScenario_)
        healthy_ = result_;
    if (pinned_ && *pinned_->scenario == *result->scenario)
        pinned_ = result_;
    if (isCurrent)
        startDraws();
    else
        evaluateAgain();
    Q_EMIT resultChanged();
}

ResultPtr Document::withKnownDraws(const ResultPtr& result) const {
    return attachDraws(result, findDraws(*result, {result_, healthy_, pinned_}));
}

void Document::startDraws() {
    if (isAddingDraws() || (result_->draws && result_->draws->isComplete()))
        return;
    // The result and its healthy twin each keep a core until their own stages are done.
    const int threads = QThread::idealThreadCount() - (result_->pending.any() ? 2 : 0);
    if (threads < 1)
        return;
    drawsEvaluation_.start(
        [this, threads, result = result_, healthy = healthy_](const BackgroundJob::Context& context) {
            const auto observer = [&](const DrawsPtr& draws) { context.post([this, draws] { receiveDraws(draws); }); };
            withThreadLimit(threads, [&] { evaluateDraws(result, {{healthy}, observer, context.stop}); });
        });
}

void Document::receiveDraws(const DrawsPtr& draws) {
    const ResultPtr before = std::exchange(result_, attachDraws(result_, draws));
    for (ResultPtr* baseline : {&healthy_, &pinned_}) {
        if (*baseline)
            *baseline = *baseline == before ? result_ : withKnownDraws(*baseline);
    }
    Q_EMIT resultChanged();
}

} // namespace closeup
