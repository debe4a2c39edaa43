// The Jobs page: the list of jobs, the phase that the heatmaps show, and the chosen job.

#include "core/base/text.h"
#include "core/scenario/job_findings.h"
#include "core/scenario/scenario.h"
#include "core/workload/placement.h"
#include "ui/document/workspace.h"
#include "ui/jobs/job_details.h"
#include "ui/jobs/job_editor.h"
#include "ui/jobs/job_overlays.h"
#include "ui/jobs/peers.h"
#include "ui/jobs/suggestion_box.h"
#include "ui/jobs/swatch.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/row_list.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace closeup {
namespace {

void showPhase(Document& document, int index) {
    const auto phase = static_cast<ShownPhase>(index);
    document.edit(Text::tr("Show %1").arg(shownPhaseTitle(phase)),
                  [&](Scenario& scenario) { scenario.workload.phase = phase; });
}

class JobsPage : public Panel {
public:
    explicit JobsPage(Workspace& workspace) : Panel(workspace), document_(workspace.document()) {
        phase_->setObjectName("phase");
        for (int phase = 0; phase < shownPhaseKeys().size(); ++phase)
            phase_->addItem(shownPhaseTitle(static_cast<ShownPhase>(phase)));
        QPushButton* byJob = makeButton(Text::tr("By job"), [&workspace] { workspace.showOverlay("jobs"); });
        QPushButton* byStage = makeButton(Text::tr("By stage"), [&workspace] { workspace.showOverlay("stages"); });
        QBoxLayout* inner = makeColumn(withJobs_);
        inner->addWidget(details_);
        inner->addLayout(makeRow({makeLabel(Text::tr("Heatmaps show")), nullptr, phase_}));
        inner->addLayout(makeRow({makeLabel(Text::tr("Colour servers")), nullptr, byJob, byStage}));
        inner->addWidget(new PeersView(workspace));

        QBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({makeLabel(Text::tr("Jobs"), "heading"), nullptr,
                                   makeButton(Text::tr("Add…"), [this] { addJob(); }), edit_, remove_}));
        column->addWidget(hint_);
        column->addWidget(list_);
        column->addWidget(idle_);
        column->addWidget(suggest_);
        column->addWidget(suggestion_);
        column->addWidget(withJobs_);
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
        if (timed != nullptr && document_.isCurrent())
            followWorstHit(*timed);
        chosen_ = hasJobs ? std::min(chosen_, workload.jobs.size() - 1) : 0;
        std::vector<RowList::Row> rows;
        rows.reserve(workload.jobs.size());
        for (std::size_t job = 0; job < workload.jobs.size(); ++job)
            rows.push_back(rowOf(workload.jobs[job], job, timed != nullptr ? &timed->reports[job] : nullptr));
        list_->setRows(std::move(rows), {Text::tr("Job"), Text::tr("GPUs"), Text::tr("Step"), Text::tr("Status")});
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(chosen_)), 0,
                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        phase_->setCurrentIndex(static_cast<int>(workload.phase));
        for (QWidget* widget : std::initializer_list<QWidget*>{edit_, remove_, idle_, suggest_, withJobs_})
            widget->setVisible(hasJobs);
        const bool isCurrent = timed != nullptr && document_.isCurrent();
        suggest_->setEnabled(isCurrent);
        suggest_->setText(timed != nullptr && timed->reports[chosen_].status == JobStatus::Stopped
                              ? Text::tr("Suggest spares")
                              : Text::tr("Suggest a placement"));
        auto idle = static_cast<double>(document_.fabric().endpointCount());
        for (const Job& job : workload.jobs)
            idle -= job.gpus;
        idle_->setText(Text::tr("Without a job: %1.").arg(formatEndpointCount(document_.fabric(), idle)));
        details_->setEnabled(isCurrent);
        details_->setVisible(timed != nullptr);
        if (timed != nullptr)
            details_->showJob(*result, chosen_);
        setRole(*hint_, hasJobs ? "alarm" : "muted");
        hint_->setText(hasJobs
                           ? document_.problem()
                           : Text::tr("Add a training run, an inference service or a collective, and every failure is "
                                      "answered in step time. Select servers first to run it on them."));
        hint_->setVisible(!hint_->text().isEmpty());
    }

private:
    RowList::Row rowOf(const Job& job, std::size_t index, const JobReport* report) const {
        const Theme& theme = workspace().theme();
        // RowList wants an element for a row that can be chosen, though this page goes by the row's number.
        RowList::Row row{{job.name, formatNumber(job.gpus), "…", {}},
                         {NodeId(0)},
                         theme.mutedText,
                         swatchIcon(jobColor(index, theme))};
        if (report == nullptr)
            return row;
        const JobStatus status = report->status;
        row.cells[2] = status == JobStatus::Stopped ? "–" : formatStepTime(report->step.totalS);
        row.cells[3] = status == JobStatus::Slowed ? formatSlowdown(report->slowdown) : jobStatusTitle(status);
        if (document_.isCurrent())
            row.color = status == JobStatus::Ok       ? theme.good
                        : status == JobStatus::Slowed ? theme.warning
                                                      : theme.failure;
        return row;
    }

    /// A failure that hits another job brings that one forward; the user's own choice stands until then.
    void followWorstHit(const JobsResult& jobs) {
        const auto worst = std::ranges::max_element(jobs.reports, {}, &JobReport::gpuHoursLostPerDay);
        const auto index = static_cast<std::size_t>(worst - jobs.reports.begin());
        const auto hit = worst->gpuHoursLostPerDay > 0 ? std::optional(index) : std::nullopt;
        if (std::exchange(worstHit_, hit) != hit && hit)
            chosen_ = index;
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
        const FabricPtr fabric = document_.scenario().fabric;
        JobEditor editor(document_.scenario(), document_.isCurrent() ? document_.result() : nullptr, index,
                         serversOf(*fabric, workspace().selection()), this);
        // A file that was being read may have arrived while the dialog was open.
        if (editor.exec() != QDialog::Accepted || document_.scenario().fabric != fabric)
            return;
        const std::vector<Job> jobs = editor.jobs();
        document_.edit((isNew ? Text::tr("Add %1") : Text::tr("Edit %1")).arg(jobs[index].name),
                       [&](Scenario& scenario) { scenario.workload.jobs = jobs; });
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
    QPushButton* edit_ = makeButton(Text::tr("Edit…"), [this] { hasChosenJob() ? editJob(chosen_) : addJob(); });
    QPushButton* remove_ = makeButton(Text::tr("Remove"), [this] { removeJob(); });
    QPushButton* suggest_ = makeButton(Text::tr("Suggest a placement"), [this] { suggest(); });
    SuggestionBox* suggestion_ = new SuggestionBox(workspace());
    QWidget* withJobs_ = new QWidget;
    QComboBox* phase_ = new QComboBox;
    JobDetails* details_ = new JobDetails(workspace());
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
    auto* page = new JobsPage(workspace);
    shell.addSidePage(Text::tr("Jobs"), page);
    const auto add = [&shell, page] {
        shell.showPage(page);
        page->addJob();
    };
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
