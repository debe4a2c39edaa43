#include "ui/studies/study_page.h"

#include "core/scenario/description.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/studies/report_view.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace closeup {
namespace {

constexpr int progressSteps = 1000;

bool differsOnlyInFailures(const Scenario& studied, Scenario now) {
    // No study simulates.
    now.congestion = studied.congestion;
    now.failures = studied.failures;
    return inputsOf(std::move(now)) == inputsOf(studied);
}

} // namespace

StudyPage::StudyPage(Workspace& workspace, const QString& introduction)
    : workspace_(workspace), introduction_(introduction), settings_(makeRow({})), progress_(new QProgressBar),
      headline_(makeParagraph()), view_(new ReportView(workspace)) {
    runButton_ = makeButton({}, [this] { isRunning() ? static_cast<void>(finishEarly_.request_stop()) : run(); });
    runButton_->setObjectName("run");
    runButton_->setMinimumWidth(72);
    takeBack_ = makeButton(tr("Take back"), [this] {
        workspace_.document().edit(tr("Take back a study's case"),
                                   [&](Scenario& scenario) { scenario.failures = studied_->failures; });
    });
    takeBack_->setObjectName("takeBack");
    takeBack_->setToolTip(plainToolTip(tr("Return to the failures that this study ran on")));
    view_->addControl(takeBack_);
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    progress_->setAccessibleName(tr("Progress"));
    headline_->setObjectName("studyHeadline");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    // The report takes what room there is, rather than making a low drawer scroll.
    view_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    view_->setMinimumHeight(120);

    QBoxLayout* top = makeRow({runButton_});
    top->addSpacing(6);
    top->addLayout(settings_, 1);
    settings_->addStretch();
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(5);
    column->addLayout(top);
    column->addWidget(progress_);
    column->addWidget(headline_);
    column->addWidget(view_, 1);
    column->addStretch();

    Document& document = workspace.document();
    connect(&document, &Document::fabricChanged, this, &StudyPage::clear);
    connect(&document, &Document::opened, this, &StudyPage::clear);
    connect(&document, &Document::scenarioChanged, this, &StudyPage::showState);
    connect(&document, &Document::scenarioChanged, view_,
            [this, &document] { view_->markCase(document.scenario().failures); });
    connect(&job_, &BackgroundJob::runningChanged, this, &StudyPage::showState);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        problem_ = message;
        showState();
    });
    connect(view_, &ReportView::caseChosen, this, &StudyPage::applyCase);
    showState();
}

StudyPage::~StudyPage() = default;

void StudyPage::addSetting(const QString& label, QWidget* field, int stretch) {
    const auto append = [&](QWidget* widget, int share) {
        settings_->insertWidget(settings_->count() - 1, widget, share);
    };
    if (!label.isEmpty()) {
        append(makeLabel(label, "muted"), 0);
        field->setAccessibleName(label);
    }
    append(field, stretch);
}

void StudyPage::run() {
    const Work work = prepare();
    clear();
    studied_ = std::make_shared<Scenario>(workspace_.document().scenario());
    view_->setCaption(scenarioCaption(*studied_));
    finishEarly_ = {};
    progress_->setValue(0);
    job_.start([this, work, scenario = studied_, finishEarly = finishEarly_](const BackgroundJob::Context& context) {
        const std::stop_callback onCancel(context.stop, [&] { finishEarly.request_stop(); });
        const StudyControl control{
            finishEarly.get_token(),
            [&](double fraction) {
                context.post([this, fraction] { progress_->setValue(static_cast<int>(fraction * progressSteps)); });
            },
            [&](const StudyReport& partial) { context.post([this, partial] { showReport(partial); }); }};
        context.post([this, outcome = work(*scenario, control)] {
            showReport(outcome.report);
            if (outcome.onShown)
                outcome.onShown();
        });
    });
}

void StudyPage::showReport(StudyReport report) {
    report_ = std::make_shared<StudyReport>(std::move(report));
    view_->setReport(report_);
    showState();
}

void StudyPage::clear() {
    job_.cancel();
    studied_.reset();
    report_.reset();
    applied_.clear();
    problem_.clear();
    view_->setReport(nullptr);
    showState();
    Q_EMIT cleared();
}

void StudyPage::showState() {
    const Scenario& scenario = workspace_.document().scenario();
    const bool hasOtherFailures = studied_ && scenario.failures != studied_->failures;
    const bool showsCase = hasOtherFailures && std::ranges::count(applied_, scenario.failures) > 0;
    const bool isStale = studied_ && (hasOtherFailures != showsCase || !differsOnlyInFailures(*studied_, scenario));

    runButton_->setText(isRunning() ? tr("Cancel") : tr("Run"));
    setRole(*runButton_, isRunning() ? "" : "primary");
    progress_->setVisible(isRunning());
    takeBack_->setVisible(showsCase);
    view_->setVisible(report_ != nullptr);
    view_->setStale(isStale);
    const auto say = [&](const QString& text, const char* role) {
        headline_->setText(text);
        setRole(*headline_, role);
    };
    if (!problem_.isEmpty())
        say(problem_.first(1).toUpper() + problem_.sliced(1), "alarm");
    else if (!report_)
        say(isRunning() ? tr("Working…") : introduction_, "muted");
    else if (isStale)
        say(tr("The scenario has changed since this ran. Run it again."), "warning");
    else if (!report_->isComplete)
        say((isRunning() ? tr("So far: %1") : tr("Cancelled, so partial: %1")).arg(report_->headline),
            isRunning() ? "muted" : "warning");
    else
        say(report_->headline, "");
    if (std::exchange(isStale_, isStale) != isStale)
        Q_EMIT staleChanged();
}

void StudyPage::applyCase(const Failures& failures) {
    // A case is a whole list of failures, and would silently undo the user's later edits.
    if (isStale_) {
        workspace_.announce(tr("This study is out of date: run it again, or undo, to apply its cases."));
        return;
    }
    if (failures == workspace_.document().scenario().failures)
        return;
    applied_.push_back(failures);
    workspace_.document().edit(tr("Apply a study's case"), [&](Scenario& scenario) { scenario.failures = failures; });
}

} // namespace closeup
