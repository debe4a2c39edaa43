#include "ui/shell/window/analysis_page.h"

#include "core/analysis/findings/description.h"
#include "core/analysis/report/assessment.h"
#include "core/io/report/report_writers.h"
#include "core/model/base/error.h"
#include "core/model/fabric/names.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/kit/report/parameters_dialog.h"
#include "ui/kit/report/report_view.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace closeup {
namespace {

constexpr int progressSteps = 1000;

} // namespace

AnalysisPage::AnalysisPage(Shell& shell, Analysis analysis)
    : Panel(shell.workspace()), analysis_(std::move(analysis)), settings_(makeRow({})), progress_(new QProgressBar),
      headline_(makeParagraph()), view_(new ReportView) {
    Document& document = workspace().document();
    runButton_ = makeButton({}, [this] { isRunning() ? static_cast<void>(finishEarly_.request_stop()) : run(); });
    runButton_->setMinimumWidth(72);
    takeBack_ = makeButton(tr("Take back"), [this, &document] {
        document.edit(tr("Take back a study's case"),
                      [&](Scenario& scenario) { scenario.failures = currentFor_.front().failures; });
    });
    takeBack_->setToolTip(plainToolTip(tr("Return to the failures that this study ran on")));
    view_->addControl(takeBack_);
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    progress_->setAccessibleName(tr("Progress"));
    headline_->setObjectName("analysisHeadline");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // The report takes what room there is, rather than making a low drawer scroll.
    view_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    view_->setMinimumHeight(120);

    for (const Parameter& parameter : analysis_.parameters)
        addField(parameter);
    addMoreButton();
    const bool hasText =
        std::ranges::any_of(fields_, [](const auto& one) { return !one.second->parameter().isNumeric(); });
    top_ = makeRow({runButton_});
    top_->addLayout(settings_, hasText ? 1 : 0);
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(5);
    column->addLayout(top_);
    column->addWidget(progress_);
    // The drawer is low, so the headline shares a short line of settings.
    if (fields_.size() <= 1 && !hasText) {
        headline_->setIndent(8);
        headline_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        top_->addWidget(headline_, 1);
    } else {
        top_->addStretch();
        column->addWidget(headline_);
    }
    column->addWidget(view_, 1);
    column->addStretch();

    if (!analysis_.buildsFabrics) {
        connect(&document, &Document::fabricChanged, this, &AnalysisPage::clear);
        connect(&document, &Document::opened, this, &AnalysisPage::clear);
    }
    connect(&document, &Document::busyChanged, this, &Panel::scheduleRefresh);
    connect(&document, &Document::scenarioChanged, this, [this, &document] {
        if (lastRunOn_ && *lastRunOn_ != analysis_.inputsOf(document.scenario()))
            invalidate();
        showState();
        view_->markCase(document.scenario());
    });
    connect(&job_, &BackgroundJob::runningChanged, this, &AnalysisPage::showState);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        problem_ = message;
        showState();
    });
    connect(view_, &ReportView::caseChosen, this, &AnalysisPage::applyCase);
    connect(view_, &ReportView::exportRequested, this, &AnalysisPage::exportFiles);
    connect(view_, &ReportView::picked, this, [this](const Elements& elements) { workspace().reveal(elements); });
    connect(&workspace(), &Workspace::themeChanged, this, [this] { view_->setTheme(workspace().theme()); });
    connect(&view_->chartView(), &ChartFrame::announced, &workspace(), &Workspace::announce);
    shell.offers().finishedAnalyses.emplace_back([this]() -> std::optional<ReportedAnalysis> {
        if (!isCurrent())
            return std::nullopt;
        return ReportedAnalysis{analysis_.key, currentFor_.front().failures, *report_};
    });
    view_->setTheme(workspace().theme());
    showState();
}

void AnalysisPage::addField(const Parameter& parameter) {
    if (parameter.title.isEmpty())
        return;
    auto* field = new ParameterField(parameter);
    fields_[parameter.key] = field;
    connect(field, &ParameterField::edited, this, &AnalysisPage::showState);
    QLabel* label = makeLabel(parameter.title, "muted");
    label->setBuddy(field);
    settings_->addSpacing(6);
    settings_->addWidget(label);
    settings_->addWidget(field, parameter.isNumeric() ? 0 : 1);
    if (parameter.isNumeric())
        field->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    if (auto* line = qobject_cast<QLineEdit*>(field->focusProxy())) {
        field->setMinimumWidth(110);

        connect(line, &QLineEdit::returnPressed, this, [this] { runOrExplain(window(), [this] { run(); }); });
    }
    if (parameter.type != Parameter::Type::Names)
        return;
    QPushButton* take = makeButton(tr("Use selection"), [this, key = parameter.key] { takeSelection(key); });
    const auto followSelection = [this, take] { take->setEnabled(!workspace().selection().empty()); };
    followSelection();
    connect(&workspace(), &Workspace::selectionChanged, take, followSelection);
    settings_->addWidget(take);
}

void AnalysisPage::addMoreButton() {
    if (analysis_.more.parameters.empty())
        return;
    auto* dialog = new ParametersDialog(this, analysis_.more.title, analysis_.more.explanation);
    for (const Parameter& parameter : analysis_.more.parameters)
        dialog->addRow(parameter.title, {parameter});
    addSetting(adoptDialog(analysis_.more.title + u'…', *dialog));
}

QPushButton* AnalysisPage::adoptDialog(const QString& buttonText, ParametersDialog& dialog) {
    more_ = &dialog;
    connect(more_, &QDialog::accepted, this, &AnalysisPage::showState);
    return makeButton(buttonText, [this] { more_->open(); });
}

QMap<QString, QString> AnalysisPage::fieldTexts() const {
    QMap<QString, QString> texts = more_ != nullptr ? more_->texts() : QMap<QString, QString>();
    for (const auto& [key, field] : fields_)
        texts[key] = field->isHidden() ? QString() : field->text();
    return texts;
}

void AnalysisPage::addSetting(QWidget* control, const QString& afterKey) {
    settings_->insertWidget(afterKey.isEmpty() ? -1 : settings_->indexOf(&field(afterKey)) + 1, control);
}

void AnalysisPage::giveHeadlineItsOwnLine() {
    if (top_->indexOf(headline_) < 0)
        return;
    top_->removeWidget(headline_);
    top_->addStretch();
    headline_->setIndent(0);
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(view_), headline_);
}

void AnalysisPage::setFieldVisible(const QString& key, bool isVisible) {
    field(key).setVisible(isVisible);
    settings_->itemAt(settings_->indexOf(&field(key)) - 1)->widget()->setVisible(isVisible);
}

void AnalysisPage::takeSelection(const QString& key) {
    field(key).setText(nameOf(workspace().fabric(), workspace().selection()));
    showState();
}

void AnalysisPage::followScenario() {
    followsScenario_ = true;
    top_->addWidget(&view_->controlBar());
    invalidate();
}

void AnalysisPage::invalidate() {
    job_.cancel();
    lastRunOn_.reset();
    currentFor_.clear();
    problem_.clear();
    showState();
    scheduleRefresh();
}

void AnalysisPage::refresh() {
    // The document's own results are taken over, so waiting for them spares a second simulation.
    if (followsScenario_ && !lastRunOn_ && !workspace().document().isBusy())
        run();
}

void AnalysisPage::hideEvent(QHideEvent* /*event*/) {
    if (followsScenario_ && isRunning())
        invalidate();
}

void AnalysisPage::run() {
    const Document& document = workspace().document();
    Arguments arguments(analysis_.allParameters(), {}, Arguments::Naming::Titles);
    const QMap<QString, QString> texts = fieldTexts();
    for (const auto& [key, text] : texts.asKeyValueRange())
        arguments.set(key, text.isEmpty() ? QStringList() : QStringList{text});
    const bool hasWork = prepare(arguments);
    textsOfRun_ = fieldTexts();
    if (!followsScenario_ || !hasWork)
        clear();
    if (followsScenario_)
        lastRunOn_ = analysis_.inputsOf(document.scenario());
    problem_.clear();
    finishEarly_ = {};
    progress_->setValue(0);
    if (!hasWork)
        return showState();

    const RunControl given{
        .stop = finishEarly_.get_token(), .earlier = {document.result(), document.healthy()}, .previous = previous_};
    job_.start([this, work = analysis_.run, scenario = document.scenario(), arguments, given,
                finishEarly = finishEarly_](const BackgroundJob::Context& context) {
        const std::stop_callback onCancel(context.stop, [&] { finishEarly.request_stop(); });
        RunControl control = given;
        control.onProgress = [&](double fraction) {
            context.post([this, fraction] { progress_->setValue(static_cast<int>(fraction * progressSteps)); });
        };
        control.onPartial = [&](const Report& report) {
            context.post([this, report, scenario] { showReport(report, scenario); });
        };
        control.onPartial(work(scenario, arguments, control));
    });
}

void AnalysisPage::showReport(Report report, const Scenario& analysed) {
    report_ = std::make_shared<Report>(std::move(report));
    if (followsScenario_)
        previous_ = report_;
    if (currentFor_.empty())
        currentFor_.push_back(analysis_.inputsOf(analysed));
    view_->chartView().setCaption(report_->title.isEmpty() ? scenarioCaption(analysed) : report_->title);
    view_->setReport(report_);
    showState();
    Q_EMIT reportChanged();
}

void AnalysisPage::clear() {
    report_.reset();
    view_->setReport(nullptr);
    invalidate();
    Q_EMIT reportChanged();
}

void AnalysisPage::showState() {
    const auto shown = std::ranges::find(currentFor_, analysis_.inputsOf(workspace().document().scenario()));
    const bool wasStale = isStale_;
    isStale_ = report_ && (shown == currentFor_.end() || fieldTexts() != textsOfRun_);
    const bool isWorking = isRunning() || (followsScenario_ && !lastRunOn_);

    runButton_->setText(isRunning() ? tr("Cancel") : tr("Run"));
    runButton_->setEnabled(isRunning() || !isWorking);
    setRole(*runButton_, isRunning() || followsScenario_ ? "" : "primary");
    progress_->setVisible(isRunning());
    takeBack_->setVisible(shown != currentFor_.end() && shown != currentFor_.begin());
    view_->setVisible(report_ != nullptr);
    view_->controlBar().setVisible(report_ != nullptr);
    view_->setStale(isStale_);

    const auto say = [&](const QString& text, const char* role) {
        headline_->setText(text);
        setRole(*headline_, role);
    };
    if (!problem_.isEmpty()) {
        say(problem_.first(1).toUpper() + problem_.sliced(1), "alarm");
    } else if (isWorking && (followsScenario_ || !report_)) {
        say(tr("Working…"), "muted");
    } else if (!report_) {
        say(analysis_.introduction, "muted");
    } else if (isStale_) {
        say(shown == currentFor_.end() ? tr("The scenario has changed since this ran. Run it again.")
                                       : tr("A setting has changed since this ran. Run it again."),
            "warning");
    } else if (!report_->isComplete) {
        say((isRunning() ? tr("So far: %1") : tr("Cancelled, so partial: %1")).arg(report_->headline),
            isRunning() ? "muted" : "warning");
    } else {
        QStringList lines{report_->headline};
        for (const auto* words : {&report_->paragraphs, &report_->points})
            std::ranges::transform(*words, std::back_inserter(lines), &Paragraph::text);
        say(lines.join(u'\n').trimmed(), "");
    }
    if (isStale_ != wasStale)
        Q_EMIT reportChanged();
}

void AnalysisPage::applyCase(const std::function<void(Scenario&)>& apply) {
    // A case may be a whole list of failures, and would silently undo the user's later edits.
    if (isStale_) {
        workspace().announce(tr("This study is out of date: run it again, or undo, to apply its cases."));
        return;
    }
    Document& document = workspace().document();
    Scenario applied = document.scenario();
    apply(applied);
    if (applied == document.scenario())
        return;
    currentFor_.push_back(analysis_.inputsOf(applied));
    document.edit(tr("Apply a study's case"), [&](Scenario& scenario) { scenario = applied; });
    workspace().announce(tr("Showing this case. Undo takes it back."));
    Q_EMIT caseApplied();
}

void AnalysisPage::exportFiles() {
    if (isStale_)
        throw InputError(headline_->text());
    const std::shared_ptr<const Report> report = report_;
    const QString path =
        analysis_.output == Analysis::Output::OneTable
            ? askSavePath(this, tr("Export the table"), report->tables.at(0).name + ".csv", {tr("CSV (*.csv)")})
            : QFileDialog::getExistingDirectory(this, tr("Choose a folder for the CSV files"));
    if (path.isEmpty())
        return;
    const std::vector<OutputFile> files = csvFiles(path, *report, analysis_.output);
    QStringList paths;
    for (const OutputFile& file : files)
        paths << file.path;
    if (analysis_.output != Analysis::Output::OneTable && !mayOverwriteInputs(this, paths))
        return;
    writeFiles(files);
    workspace().announce(tr("Wrote %1").arg(path));
}

} // namespace closeup
