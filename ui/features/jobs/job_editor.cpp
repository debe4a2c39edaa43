// The dialog that adds or edits a job.

#include "core/analysis/findings/job_findings.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/workload/layout.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/jobs/servers.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/jobs/parts.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/document/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

#include <map>

namespace closeup {
namespace {

enum PlacementRow { PackedRow, ScatteredRow, HostlistRow, SelectedRow };

/// A page of fields in two columns.
QWidget* makeFieldPage(const std::vector<ParameterField*>& fields) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    const int rows = static_cast<int>(fields.size() + 1) / 2;
    for (int place = 0; place < std::ssize(fields); ++place) {
        grid->addWidget(makeLabel(fields[place]->parameter().title), place % rows, place / rows * 3);
        grid->addWidget(fields[place], place % rows, place / rows * 3 + 1);
    }
    grid->setColumnMinimumWidth(2, 16);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(4, 1);
    grid->setRowStretch(rows, 1);
    return page;
}

/// A form for every field of one job. It says at once what does not fit, and cannot be accepted until all does;
/// then it foretells the step time, and what the job does to the others.
class JobEditor : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(closeup::JobEditor)
public:
    JobEditor(const Scenario& scenario, ResultPtr present, std::size_t index, Elements selected, QWidget* parent)
        : QDialog(parent), scenario_(scenario), present_(std::move(present)), others_(scenario.workload.jobs),
          index_(index), selected_(std::move(selected)) {
        const bool isNew = index == others_.size();
        job_ = isNew ? freshJob(jobPresets().front().job.preset) : others_[index];
        if (!isNew)
            others_.erase(others_.begin() + static_cast<std::ptrdiff_t>(index));
        setWindowTitle(isNew ? tr("Add a job") : tr("Edit a job"));
        for (const JobPreset& preset : jobPresets())
            preset_->addItem(preset.job.preset + " – " + preset.description, preset.job.preset);
        preset_->setCurrentIndex(preset_->findData(job_.preset));
        preset_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        name_->setText(job_.name);
        placement_->addItems({tr("Packed"), tr("Scattered"), tr("Slurm hostlist")});
        if (!selected_.empty())
            placement_->addItem(formatCount(static_cast<double>(selected_.size()), tr("The %1 selected server"),
                                            tr("The %1 selected servers")));
        placement_->setCurrentIndex(
            isNew && !selected_.empty() && areSelectedIdle() ? SelectedRow : static_cast<int>(job_.placement));
        hostlist_->setMaxLength(limits::fileBytes);
        hostlist_->setText(hostlistOf(*fabric_, job_.servers));
        hostlist_->setCursorPosition(0);
        hostlist_->setPlaceholderText(tr("Such as gpu[001-064,070]"));
        for (const auto& [widget, name] : {std::pair<QWidget*, const char*>(preset_, "jobPreset"),
                                           {name_, "jobName"},
                                           {placement_, "jobPlacement"},
                                           {hostlist_, "jobHostlist"},
                                           {verdict_, "jobVerdict"},
                                           {forecast_, "jobForecast"}})
            widget->setObjectName(name);

        auto* form = new QFormLayout;
        form->addRow(tr("Preset"), preset_);
        form->addRow(tr("Name"), name_);
        form->addRow(tr("Placement"), makeRow({placement_, hostlist_}));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        accept_ = buttons->button(QDialogButtonBox::Ok);
        setRole(*accept_, "primary");
        verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        forecast_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        QBoxLayout* column = makeColumn(this, 16);
        column->addLayout(form);
        column->addWidget(pages_, 1);
        addWidgets(*column, {verdict_, forecast_, buttons});
        setMinimumWidth(660);

        connect(&timing_, &BackgroundJob::failed, forecast_, &QLabel::setText);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(preset_, &QComboBox::currentIndexChanged, this,
                [this] { startFromPreset(preset_->currentData().toString()); });
        connect(placement_, &QComboBox::currentIndexChanged, this, &JobEditor::choosePlacement);
        connect(name_, &QLineEdit::textEdited, this, &JobEditor::check);
        connect(hostlist_, &QLineEdit::textEdited, this, [this] {
            // Typing a list chooses it.
            const QSignalBlocker quiet(placement_);
            placement_->setCurrentIndex(HostlistRow);
            choosePlacement();
        });
        buildFields();
        if (placement_->currentIndex() == SelectedRow)
            choosePlacement();
        check();
    }

    std::vector<Job> jobs() const {
        std::vector<Job> all = others_;
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(index_), job_);
        return all;
    }

private:
    Job freshJob(const QString& preset) const { return withJob({others_}, jobPreset(preset).job).jobs.back(); }

    void startFromPreset(const QString& preset) {
        const bool hasOwnName = name_->text() != freshJob(job_.preset).name;
        job_ = freshJob(preset);
        if (!hasOwnName)
            name_->setText(job_.name);
        buildFields();
        choosePlacement();
    }

    void buildFields() {
        fields_.clear();
        dataParallel_ = nullptr;
        while (pages_->count() > 0)
            delete pages_->widget(0);
        for (const SettingGroup<Job>& group : jobParameterGroups()) {
            std::vector<ParameterField*> fields;
            for (const Setting<Job>& setting : group.settings) {
                if (!setting.appliesTo(job_))
                    continue;
                fields.push_back(makeField(setting));
                if (setting.key == "pp")
                    fields.push_back(makeDataParallelField());
            }
            if (!fields.empty())
                pages_->addTab(makeFieldPage(fields), group.title);
        }
    }

    ParameterField* makeField(const Setting<Job>& setting) {
        Parameter parameter = setting;
        parameter.defaultValue = setting.get(jobPreset(job_.preset).job);
        auto* field = new ParameterField(parameter);
        field->setValue(setting.get(job_));
        connect(field, &ParameterField::edited, this, &JobEditor::checkAndShowDataParallel);
        fields_[setting.key] = field;
        return field;
    }

    /// It is another way to set the number of GPUs, whose field says what is wrong with either.
    ParameterField* makeDataParallelField() {
        dataParallel_ = new ParameterField(dataParallelParameter(Job()));
        dataParallel_->setValue(job_.dataParallel());
        connect(dataParallel_, &ParameterField::edited, this, [this] {
            fields_.at("gpus")->setValue(dataParallel_->text().toDouble() * static_cast<double>(job_.replicaGpus()));
            check();
        });
        return dataParallel_;
    }

    /// A list of servers also sets the job's size, as it does on the command line.
    void choosePlacement() {
        if (placement_->currentIndex() == SelectedRow)
            hostlist_->setText(hostlistOf(*fabric_, selected_));
        if (placement_->currentIndex() >= HostlistRow &&
            !failureOf([this] { setPlacement(*fabric_, job_, hostlist_->text()); }) &&
            job_.placement == Placement::Listed)
            fields_.at("gpus")->setValue(gpuCountOf(*fabric_, job_.servers));
        checkAndShowDataParallel();
    }

    /// Servers that run a job were selected to be looked at, not to be given another.
    bool areSelectedIdle() const {
        return !present_ || !present_->jobs ||
               std::ranges::none_of(endpointsOf(*fabric_, selected_),
                                    [this](NodeId gpu) { return present_->jobs->layout->jobOf[gpu] >= 0; });
    }

    void foretell() {
        forecast_->setText(tr("Timing it…"));
        Scenario trial = scenario_;
        trial.workload.jobs = jobs();
        timing_.start([this, trial, present = present_, index = index_](const BackgroundJob::Context& context) {
            const auto show = [&](const QString& text) { context.post([this, text] { forecast_->setText(text); }); };
            const ResultPtr result = evaluate(trial, {.stages = loadOnly, .earlier = {present}, .stop = context.stop});
            // The neighbours wait for the draws, in which luck cancels.
            if (dependsOnDraw(*result))
                show(ofShownDraw(*result, {describeArrival(*result, index, nullptr)}).text);
            const auto withItsDraws = [&](const ResultPtr& one) {
                return one ? attachDraws(one, evaluateDraws(one, {.stop = context.stop})) : one;
            };
            show(describeArrival(*withItsDraws(result), index, withItsDraws(present).get()));
        });
    }

    void checkAndShowDataParallel() {
        check();
        if (dataParallel_ != nullptr)
            dataParallel_->setValue(job_.dataParallel());
    }

    void check() {
        const int row = placement_->currentIndex();
        job_.name = name_->text().trimmed();
        const std::optional<QString> problem = failureOf([&] {
            for (const auto& [key, field] : fields_)
                parameterNamed(jobParameters(), key).set(job_, field->value());
            setPlacement(*fabric_, job_,
                         row == PackedRow      ? "packed"
                         : row == ScatteredRow ? "scattered"
                                               : hostlist_->text());
            validateJob(job_);
            validateJobs(*fabric_, jobs(), scenario_.seed);
        });
        accept_->setEnabled(!problem);
        setRole(*verdict_, problem ? "alarm" : "muted");
        verdict_->setText(problem ? *problem : describeJob(*fabric_, job_));
        if (problem) {
            timing_.cancel();
            forecast_->setText(describeLackOfRoom(*fabric_, jobs(), index_));
        } else {
            foretell();
        }
    }

    Scenario scenario_;
    ResultPtr present_;
    FabricPtr fabric_ = scenario_.fabric;
    std::vector<Job> others_;
    std::size_t index_;
    Elements selected_;
    Job job_;
    /// By key, for the parameters that apply to the job.
    std::map<QString, ParameterField*> fields_;
    /// Null unless the job trains.
    ParameterField* dataParallel_ = nullptr;
    QComboBox* preset_ = new QComboBox;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* placement_ = new QComboBox;
    QLineEdit* hostlist_ = new QLineEdit;
    QTabWidget* pages_ = new QTabWidget;
    QLabel* verdict_ = makeParagraph();
    QLabel* forecast_ = makeParagraph();
    QPushButton* accept_ = nullptr;
    BackgroundJob timing_{this};
};

} // namespace

std::optional<std::vector<Job>> askForJob(const Workspace& workspace, std::size_t index, QWidget* parent) {
    const Document& document = workspace.document();
    const FabricPtr fabric = document.scenario().fabric;
    JobEditor editor(document.scenario(), document.isCurrent() ? document.result() : nullptr, index,
                     serversOf(*fabric, workspace.selection()), parent);
    // A file that was being read may have arrived while the dialog was open.
    if (editor.exec() != QDialog::Accepted || document.scenario().fabric != fabric)
        return std::nullopt;
    return editor.jobs();
}

} // namespace closeup
