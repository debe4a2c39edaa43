// The Jobs page: the list of jobs, the phase that the heatmaps show, and the chosen job.

#include "core/analysis/findings/collective_notes.h"
#include "core/analysis/findings/job_findings.h"
#include "core/analysis/metrics/job_spread.h"
#include "core/analysis/studies/placement_advice.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/workload/placement.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/jobs/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/map/overlays/overlay.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace closeup {
namespace {

/// The parts of a step side by side, in proportion.
class StepBar : public QWidget {
public:
    StepBar() { setFixedHeight(14); }

    void setShares(std::vector<std::pair<double, QColor>> shares) {
        shares_ = std::move(shares);
        setVisible(!shares_.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double thinnest = 2;
        const double room = width() - thinnest * static_cast<double>(shares_.size());
        QPainter painter(this);
        double left = 0;
        for (const auto& [share, color] : shares_) {
            painter.fillRect(QRectF(left, 0, thinnest + share * room, height()), color);
            left += thinnest + share * room;
        }
    }

private:
    std::vector<std::pair<double, QColor>> shares_;
};

/// One job: its speed, where its step goes, what its neighbours cost it, and what a failure did to it.
class JobDetails : public QWidget {
public:
    JobDetails(Workspace& workspace, const Offers& offers) : workspace_(workspace), offers_(offers) {
        speed_->setObjectName("jobSpeed");
        QBoxLayout* column = makeColumn(this);
        addWidgets(*column, {name_, shape_});
        column->addLayout(findings_);
        addWidgets(*column, {step_, speed_, bar_, parts_, neighbours_});
        connect(parts_, &RowList::picked, &workspace, &Workspace::reveal);
    }

    void showJob(const Result& result, std::size_t job, const JobSpread& spread) {
        const Job& spec = result.jobs->layout->jobs[job];
        const JobReport& report = result.jobs->reports[job];
        const Theme& theme = workspace_.theme();
        name_->setText(spec.name);
        shape_->setText(describeJob(result.fabric(), spec) + ' ' + describeAlgorithms(*result.jobs->layout, job));
        showFindings(result, job);
        std::vector<RowList::Row> rows;
        std::vector<std::pair<double, QColor>> shares;
        for (const StepPart& part : stepParts(report.step)) {
            const QColor color =
                part.phase ? phaseColor(*part.phase) : blend(theme.mutedText, theme.panel, rows.empty() ? 0.2 : 0.6);
            const ArcId bottleneck = part.phase ? report.bottlenecks[indexOf(*part.phase)] : ArcId();
            shares.emplace_back(part.exposedS / report.step.totalS, color);
            rows.push_back({{part.title, part.phase ? formatStepTime(part.wholeS) : QString(),
                             formatStepTime(part.exposedS), formatPercent(shares.back().first)},
                            bottleneck.valid() ? Elements{linkOf(bottleneck)} : Elements(),
                            {},
                            swatchIcon(color)});
        }
        bar_->setShares(std::move(shares));
        parts_->setRows(std::move(rows),
                        {Text::tr("Part", "of a step"), Text::tr("Takes"), Text::tr("Adds"), Text::tr("Share")});
        const bool runs = report.status != JobStatus::Stopped;
        speed_->setVisible(runs);
        neighbours_->setVisible(runs);
        step_->setVisible(runs && !formatBounds(formatStepTime, spread.stepS).isEmpty());
        step_->setText(Text::tr("A step takes %1.").arg(describeSpread(formatStepTime, spread.stepS)));
        speed_->setText(ofShownDraw(result, {speedText(spec, report.step)}).text);
        const QString hint = Text::tr("Click a phase to see the link that holds it back.");
        neighbours_->setText(
            report.aloneStepS == report.step.totalS
                ? hint
                : Text::tr("Slowdown from neighbours: %1. Alone, a step would take %2.")
                          .arg(formatSlowdown(report.neighbourSlowdown()), formatStepTime(report.aloneStepS)) +
                      ' ' + hint);
    }

private:
    void showFindings(const Result& result, std::size_t job) {
        clearLayout(*findings_);
        const auto add = [this](const Finding& finding, const char* role, const QString& action) {
            findings_->addWidget(makeParagraph(finding.text, finding.isAlarm ? "alarm" : role));
            auto* row = new QWidget;
            QBoxLayout* buttons = makeRow({});
            row->setLayout(buttons);
            if (!finding.elements.empty())
                buttons->addWidget(
                    makeButton(action, [this, elements = finding.elements] { workspace_.reveal(elements); }));
            findings_->addWidget(row);
            return buttons;
        };
        const std::vector<Finding> findings = findingsOfJob(result, job);
        if (!findings.empty())
            add(findings.front(), "warning", Text::tr("Show the cause"));
        if (findings.size() > 1)
            add(findings.back(), "", Text::tr("Show these servers"));
        if (const std::optional<Finding> collision = collisionFinding(result, job))
            add(*collision, "warning", Text::tr("Show the link"))
                ->addWidget(makeButton(Text::tr("Try queue pairs"), [this] { offers_.tryQueuePairs(); }));
    }

    Workspace& workspace_;
    const Offers& offers_;
    QLabel* name_ = makeParagraph({}, "heading");
    QLabel* shape_ = makeParagraph({}, "muted");
    QLayout* findings_ = makeColumn();
    QLabel* step_ = makeParagraph();
    QLabel* speed_ = makeParagraph();
    StepBar* bar_ = new StepBar;
    RowList* parts_ = new RowList(Text::tr("Step"));
    QLabel* neighbours_ = makeParagraph({}, "muted");
};

/// The spares, or else all the job's servers.
const Elements& serversOffered(const PlacementSuggestion& suggestion) {
    return suggestion.spares.empty() ? suggestion.jobs[suggestion.job].servers : suggestion.spares;
}

/// Looks for spares and better placements in the background, and offers them with their gains until one is applied,
/// or they are dismissed or outdated by an edit.
class SuggestionBox : public QWidget {
public:
    explicit SuggestionBox(Workspace& workspace) : workspace_(workspace) {
        status_->setObjectName("suggestionStatus");
        QBoxLayout* column = makeColumn(this);
        column->addWidget(status_);
        column->addLayout(offers_);
        column->addLayout(makeRow({nullptr, makeButton(Text::tr("Dismiss"), [this] { dismiss(); })}));
        connect(&workspace.document(), &Document::scenarioChanged, this, &SuggestionBox::dismiss);
        connect(&search_, &BackgroundJob::failed, status_, &QLabel::setText);
        hide();
    }

    /// The document's result must be current.
    void suggestFor(std::size_t job) {
        dismiss();
        const ResultPtr result = workspace_.document().result();
        status_->setText(Text::tr("Trying placements…"));
        status_->show();
        show();
        search_.start([result, job](const std::stop_token& stop) { return suggestPlacements(result, job, stop); },
                      [this, result, job](const std::vector<PlacementSuggestion>& found) {
                          status_->setText(describeNoSuggestion(result->jobs->layout->jobs[job]));
                          status_->setVisible(found.empty());
                          for (const PlacementSuggestion& suggestion : found)
                              offers_->addWidget(makeOffer(suggestion));
                          if (!found.empty())
                              pointOut(found.front());
                      });
    }

private:
    QWidget* makeOffer(const PlacementSuggestion& suggestion) {
        QLabel* text = makeParagraph(describeSuggestion(workspace_.fabric(), suggestion));
        text->setObjectName("suggestion");
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QPushButton* apply = makeButton(
            Text::tr("Apply"),
            [this, suggestion] {
                workspace_.document().edit(Text::tr("Move %1").arg(suggestion.jobs[suggestion.job].name),
                                           [&](Scenario& scenario) { scenario.workload.jobs = suggestion.jobs; });
            },
            offers_->isEmpty() ? "primary" : "");
        QPushButton* copy = makeButton(Text::tr("Copy hostlist"), [this, suggestion] {
            QGuiApplication::clipboard()->setText(hostlistOf(workspace_.fabric(), serversOffered(suggestion)));
            workspace_.announce(Text::tr("Copied the servers as a Slurm hostlist."));
        });
        auto* offer = new QWidget;
        QBoxLayout* column = makeColumn(offer);
        column->addWidget(text);
        column->addLayout(makeRow(
            {apply, makeButton(Text::tr("Show"), [this, suggestion] { pointOut(suggestion); }), copy, nullptr}));
        return offer;
    }

    void pointOut(const PlacementSuggestion& suggestion) {
        const std::vector<NodeId> gpus = endpointsOf(workspace_.fabric(), serversOffered(suggestion));
        workspace_.setHighlights(
            this, {{{gpus.begin(), gpus.end()}, workspace_.theme().good, Text::tr("Suggested servers")}});
        Q_EMIT workspace_.revealRequested(serversOffered(suggestion));
    }

    void dismiss() {
        search_.cancel();
        clearLayout(*offers_);
        workspace_.clearHighlights(this);
        hide();
    }

    Workspace& workspace_;
    QLabel* status_ = makeParagraph();
    QBoxLayout* offers_ = makeColumn();
    BackgroundJob search_{this};
};

void showPhase(Document& document, int index) {
    const auto phase = static_cast<ShownPhase>(index);
    document.edit(Text::tr("Show %1").arg(shownPhaseTitle(phase)),
                  [&](Scenario& scenario) { scenario.workload.phase = phase; });
}

class JobsPage : public Panel {
public:
    JobsPage(Workspace& workspace, const Offers& offers)
        : Panel(workspace), document_(workspace.document()), details_(new JobDetails(workspace, offers)) {
        phase_->setObjectName("phase");
        for (int phase = 0; phase < shownPhaseKeys().size(); ++phase)
            phase_->addItem(shownPhaseTitle(static_cast<ShownPhase>(phase)));
        QPushButton* byJob = makeButton(Text::tr("By job"), [&workspace] { workspace.showOverlay("jobs"); });
        QPushButton* byStage = makeButton(Text::tr("By stage"), [&workspace] { workspace.showOverlay("stages"); });
        QBoxLayout* inner = makeColumn(withJobs_);
        inner->addWidget(details_);
        inner->addLayout(makeRow({makeLabel(Text::tr("Heatmaps show")), nullptr, phase_}));
        inner->addLayout(makeRow({makeLabel(Text::tr("Colour servers")), nullptr, byJob, byStage}));
        inner->addLayout(makeRow({makeButton(Text::tr("Show only this job"),
                                             [this, &workspace] {
                                                 if (const std::vector<Job>& jobs = document_.scenario().workload.jobs;
                                                     chosen_ < jobs.size())
                                                     workspace.setLens({Lens::Kind::Job, {}, jobs[chosen_].name});
                                             }),
                                  nullptr}));
        inner->addWidget(makePeersView(workspace));

        QBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({makeLabel(Text::tr("Jobs"), "heading"), nullptr,
                                   makeButton(Text::tr("Add…"), [this] { addJob(); }), edit_, remove_}));
        addWidgets(*column, {hint_, list_, idle_, suggest_, suggestion_, withJobs_});
        column->addStretch();

        connect(phase_, &QComboBox::activated, this, [this](int index) { showPhase(document_, index); });
        connect(list_, &RowList::picked, this, [this] { choose(list_->currentIndex().row()); });
        connect(list_, &QTreeWidget::itemDoubleClicked, edit_, &QPushButton::click);
        connect(&workspace, &Workspace::selectionChanged, this, &JobsPage::chooseSelectedJob);
    }

    void addJob() { editJob(document_.scenario().workload.jobs.size()); }

protected:
    void refresh() override {
        const Workload& workload = document_.scenario().workload;
        const ResultPtr result = document_.result();
        const JobsResult* timed =
            result && result->jobs && result->jobs->layout->jobs == workload.jobs ? result->jobs.get() : nullptr;
        const bool hasJobs = !workload.jobs.empty();
        const bool isCurrent = timed != nullptr && document_.isCurrent();
        const std::vector<JobSpread> spreads = timed != nullptr ? jobSpreadsOf(*result) : std::vector<JobSpread>();
        if (isCurrent)
            followWorstHit(spreads);
        chosen_ = hasJobs ? std::min(chosen_, workload.jobs.size() - 1) : 0;
        std::vector<RowList::Row> rows;
        rows.reserve(workload.jobs.size());
        for (std::size_t job = 0; job < workload.jobs.size(); ++job)
            rows.push_back(rowOf(workload.jobs[job], job, timed != nullptr ? &spreads[job] : nullptr));
        list_->setRows(std::move(rows), {Text::tr("Job"), Text::tr("GPUs"), Text::tr("Step"), Text::tr("Status")});
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(chosen_)), 0,
                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        phase_->setCurrentIndex(static_cast<int>(workload.phase));
        for (QWidget* widget : std::initializer_list<QWidget*>{edit_, remove_, idle_, suggest_, withJobs_})
            widget->setVisible(hasJobs);
        suggest_->setEnabled(isCurrent);
        suggest_->setText(timed != nullptr && timed->reports[chosen_].status == JobStatus::Stopped
                              ? Text::tr("Suggest spares")
                              : Text::tr("Suggest a placement"));
        auto idle = static_cast<double>(document_.fabric().gpus().total());
        for (const Job& job : workload.jobs)
            idle -= job.gpus;
        idle_->setText(Text::tr("Without a job: %1.").arg(formatEndpointCount(document_.fabric(), idle)));
        details_->setEnabled(isCurrent);
        details_->setVisible(timed != nullptr);
        if (timed != nullptr)
            details_->showJob(*result, chosen_, spreads[chosen_]);
        setRole(*hint_, hasJobs ? "alarm" : "muted");
        hint_->setText(hasJobs
                           ? document_.problem()
                           : Text::tr("Add a training run, an inference service or a collective, and every failure is "
                                      "answered in step time. Select servers first to run it on them."));
        hint_->setVisible(!hint_->text().isEmpty());
    }

private:
    RowList::Row rowOf(const Job& job, std::size_t index, const JobSpread* spread) const {
        const Theme& theme = workspace().theme();
        // RowList wants an element for a row that can be chosen, though this page goes by the row's number.
        RowList::Row row{{job.name, formatNumber(job.gpus), "…", {}},
                         {NodeId(0)},
                         theme.mutedText,
                         swatchIcon(jobColor(index, theme))};
        if (spread == nullptr)
            return row;
        const JobStatus status = spread->status;
        row.cells[2] = status == JobStatus::Stopped ? "–" : formatStepTime(spread->stepS.mean);
        row.cells[3] = status == JobStatus::Slowed ? spread->slowdownText() : jobStatusTitle(status);
        if (document_.isCurrent() && !spread->isNoise)
            row.color = status == JobStatus::Ok       ? theme.good
                        : status == JobStatus::Slowed ? theme.warning
                                                      : theme.failure;
        return row;
    }

    /// A failure that hits another job brings that one forward; the user's own choice stands until then.
    void followWorstHit(const std::vector<JobSpread>& jobs) {
        const auto lossOf = [](const JobSpread& job) { return job.isNoise ? 0 : job.gpuHoursLostPerDay.mean; };
        const auto worst = std::ranges::max_element(jobs, {}, lossOf);
        const auto index = static_cast<std::size_t>(worst - jobs.begin());
        const auto hit = lossOf(*worst) > 0 ? std::optional(index) : std::nullopt;
        if (hit && hit != worstHit_)
            chosen_ = index;
        worstHit_ = hit;
    }

    void choose(std::size_t job) {
        chosen_ = job;
        scheduleRefresh();
    }

    void chooseSelectedJob() {
        const ResultPtr& result = document_.result();
        const Elements& selection = workspace().selection();
        if (!result || !result->jobs || selection.size() != 1)
            return;
        const std::vector<NodeId> nodes = nodesOf(result->fabric(), selection.front());
        if (!nodes.empty() && result->fabric().isEndpoint(nodes.front()) &&
            result->jobs->layout->jobOf[nodes.front()] >= 0)
            choose(result->jobs->layout->jobOf[nodes.front()]);
    }

    bool hasChosenJob() const { return chosen_ < document_.scenario().workload.jobs.size(); }

    void editJob(std::size_t index) {
        const bool isNew = index == document_.scenario().workload.jobs.size();
        const std::optional<std::vector<Job>> jobs = askForJob(workspace(), index, this);
        if (!jobs)
            return;
        document_.edit((isNew ? Text::tr("Add %1") : Text::tr("Edit %1")).arg((*jobs)[index].name),
                       [&](Scenario& scenario) { scenario.workload.jobs = *jobs; });
        choose(index);
    }

    void removeJob() {
        if (!hasChosenJob())
            return;
        document_.edit(
            Text::tr("Remove %1").arg(document_.scenario().workload.jobs[chosen_].name), [&](Scenario& scenario) {
                scenario.workload.jobs.erase(scenario.workload.jobs.begin() + static_cast<std::ptrdiff_t>(chosen_));
            });
    }

    void suggest() {
        if (hasChosenJob() && document_.isCurrent())
            suggestion_->suggestFor(chosen_);
    }

    Document& document_;
    std::size_t chosen_ = 0;
    /// The job that the present failures cost most, if they cost any.
    std::optional<std::size_t> worstHit_;
    QLabel* hint_ = makeParagraph();
    RowList* list_ = new RowList(Text::tr("Jobs"), 8);
    QLabel* idle_ = makeParagraph({}, "muted");
    QPushButton* edit_ = makeButton(Text::tr("Edit…"),
                                    [this] { editJob(std::min(chosen_, document_.scenario().workload.jobs.size())); });
    QPushButton* remove_ = makeButton(Text::tr("Remove"), [this] { removeJob(); });
    QPushButton* suggest_ = makeButton(Text::tr("Suggest a placement"), [this] { suggest(); });
    SuggestionBox* suggestion_ = new SuggestionBox(workspace());
    QWidget* withJobs_ = new QWidget;
    QComboBox* phase_ = new QComboBox;
    JobDetails* details_;
};

void addPhaseMenu(QMenu& menu, Document& document) {
    auto* group = new QActionGroup(&menu);
    for (int phase = 0; phase < shownPhaseKeys().size(); ++phase) {
        QAction* action = addAction(menu, qPrintable("phase." + shownPhaseKeys()[phase]),
                                    shownPhaseTitle(static_cast<ShownPhase>(phase)), {},
                                    [&document, phase] { showPhase(document, phase); });
        action->setCheckable(true);
        group->addAction(action);
    }
    const auto follow = [&menu, &document, group] {
        const Workload& workload = document.scenario().workload;
        menu.setEnabled(!workload.jobs.empty());
        group->actions().at(static_cast<int>(workload.phase))->setChecked(true);
    };
    QObject::connect(&document, &Document::scenarioChanged, &menu, follow);
    follow();
}

} // namespace

void installJobs(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* page = new JobsPage(workspace, shell.offers());
    shell.addSidePage(Text::tr("Jobs"), page);
    const auto add = [&shell, page] {
        shell.showPage(page);
        page->addJob();
    };
    shell.offers().fills[Lack::Jobs] = {Text::tr("Add a job…"), add};
    QMenu& menu = shell.menu(Menu::Traffic);
    menu.addSeparator();
    addAction(menu, "addJob", Text::tr("Add a &job…"), Qt::CTRL | Qt::SHIFT | Qt::Key_J, add);
    addPhaseMenu(*menu.addMenu(Text::tr("Jobs' p&hase")), workspace.document());
    shell.addContextItems([&workspace, add](QMenu& popup) {
        if (serversOf(workspace.fabric(), workspace.selection()).size() > 1)
            addAction(popup, "addJobHere", Text::tr("Run a job on these servers…"), {}, add);
    });
}

} // namespace closeup
