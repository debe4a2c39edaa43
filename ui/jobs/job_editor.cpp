#include "ui/jobs/job_editor.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/scenario/evaluate.h"
#include "core/scenario/job_findings.h"
#include "core/scenario/scenario.h"
#include "core/traffic/spec.h"
#include "core/workload/job_spec.h"
#include "core/workload/layout.h"
#include "core/workload/parameters.h"
#include "core/workload/timing.h"
#include "ui/document/background_job.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace closeup {
namespace {

enum PlacementRow { PackedRow, ScatteredRow, HostlistRow, SelectedRow };

QDoubleSpinBox* makeNumberBox(double least, double most, bool isWhole) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(isWhole ? 0 : 3);
    box->setRange(least, most);
    box->setSingleStep(isWhole || most > 1 ? 1 : 0.05);
    return box;
}

/// Leaves a box alone while it shows the value, so that typing in it is not disturbed.
void showNumber(QDoubleSpinBox& box, double value) {
    const QSignalBlocker quiet(box);
    if (box.value() != value)
        box.setValue(value);
}

} // namespace

JobEditor::JobEditor(const Scenario& scenario, ResultPtr present, std::size_t index, Elements selected, QWidget* parent)
    : QDialog(parent), scenario_(scenario), present_(std::move(present)), fabric_(scenario.fabric),
      others_(scenario.workload.jobs), index_(index), selected_(std::move(selected)), preset_(new QComboBox),
      name_(new QLineEdit), placement_(new QComboBox), hostlist_(new QLineEdit), pages_(new QTabWidget),
      verdict_(makeParagraph()), forecast_(makeParagraph()) {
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
    placement_->setCurrentIndex(isNew && !selected_.empty() && areSelectedIdle() ? SelectedRow
                                                                                 : static_cast<int>(job_.placement));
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
    column->addWidget(verdict_);
    column->addWidget(forecast_);
    column->addWidget(buttons);
    setMinimumWidth(660);

    connect(&timing_, &BackgroundJob::failed, forecast_, &QLabel::setText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preset_, &QComboBox::currentIndexChanged, this,
            [this] { startFromPreset(preset_->currentData().toString()); });
    connect(placement_, &QComboBox::currentIndexChanged, this, &JobEditor::choosePlacement);
    connect(name_, &QLineEdit::textEdited, this, &JobEditor::check);
    connect(hostlist_, &QLineEdit::textEdited, this, &JobEditor::choosePlacement);
    buildFields();
    if (placement_->currentIndex() == SelectedRow)
        choosePlacement();
    check();
}

std::vector<Job> JobEditor::jobs() const {
    std::vector<Job> all = others_;
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(index_), job_);
    return all;
}

Job JobEditor::freshJob(const QString& preset) const {
    return withJob({others_}, jobPreset(preset).job).jobs.back();
}

void JobEditor::startFromPreset(const QString& preset) {
    const bool hasOwnName = name_->text() != freshJob(job_.preset).name;
    job_ = freshJob(preset);
    if (!hasOwnName)
        name_->setText(job_.name);
    buildFields();
    choosePlacement();
}

void JobEditor::buildFields() {
    updaters_.clear();
    readers_.clear();
    while (pages_->count() > 0)
        delete pages_->widget(0);
    using Group = JobParameter::Group;
    for (const auto& [group, title] :
         {std::pair(Group::Size, tr("Sizes")), {Group::Model, tr("Model")}, {Group::Assumptions, tr("Assumptions")}}) {
        std::vector<std::pair<QString, QWidget*>> fields;
        for (const JobParameter& parameter : jobParameters()) {
            if (parameter.group != group || !parameter.appliesTo(job_))
                continue;
            fields.emplace_back(parameter.title, makeField(parameter));
            fields.back().second->setObjectName("job." + parameter.key);
            if (parameter.key == "pp")
                fields.emplace_back(tr("Data parallel (DP)"), makeDataParallelField());
        }
        if (fields.empty())
            continue;
        auto* page = new QWidget;
        auto* grid = new QGridLayout(page);
        const int rows = static_cast<int>(fields.size() + 1) / 2;
        for (int place = 0; place < std::ssize(fields); ++place) {
            const auto& [label, field] = fields[place];
            field->setAccessibleName(label);
            grid->addWidget(makeLabel(label), place % rows, place / rows * 3);
            grid->addWidget(field, place % rows, place / rows * 3 + 1);
        }
        grid->setColumnMinimumWidth(2, 16);
        grid->setColumnStretch(1, 1);
        grid->setColumnStretch(4, 1);
        grid->setRowStretch(rows, 1);
        pages_->addTab(page, title);
    }
}

QWidget* JobEditor::makeField(const JobParameter& parameter) {
    const auto set = [this, &parameter](double value) {
        parameter.set(job_, value);
        check();
    };
    if (parameter.type == JobParameter::Type::Flag) {
        auto* box = new QCheckBox;
        box->setChecked(parameter.get(job_) != 0);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (parameter.type == JobParameter::Type::Choice) {
        auto* box = new QComboBox;
        box->addItems(parameter.choices);
        box->setCurrentIndex(static_cast<int>(parameter.get(job_)));
        connect(box, &QComboBox::currentIndexChanged, this, set);
        return box;
    }
    if (parameter.type == JobParameter::Type::Bytes) {
        const double bytes = parameter.get(job_);
        const QString rounded = formatBytes(bytes).remove(',');
        auto* field = new QLineEdit(!failureOf([&] { specBytes({}, rounded); }) && specBytes({}, rounded) == bytes
                                        ? rounded
                                        : formatExact(bytes));
        readers_.emplace_back(
            [this, &parameter, field] { parameter.set(job_, specBytes(parameter.key, field->text().trimmed())); });
        connect(field, &QLineEdit::textEdited, this, &JobEditor::check);
        return field;
    }
    QDoubleSpinBox* box = makeNumberBox(parameter.least, parameter.most, parameter.type == JobParameter::Type::Whole);
    box->setSpecialValueText(parameter.zeroMeans);
    updaters_.emplace_back([this, &parameter, box] { showNumber(*box, parameter.get(job_)); });
    connect(box, &QDoubleSpinBox::valueChanged, this, set);
    return box;
}

QWidget* JobEditor::makeDataParallelField() {
    QDoubleSpinBox* box = makeNumberBox(1, limits::endpoints, true);
    box->setObjectName("job.dp");
    updaters_.emplace_back([this, box] { showNumber(*box, job_.dataParallel()); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double size) {
        job_.gpus =
            static_cast<int>(std::min<double>(size * job_.tensorParallel * job_.pipelineParallel, limits::endpoints));
        check();
    });
    return box;
}

/// A list of servers also sets the job's size, as it does on the command line.
void JobEditor::choosePlacement() {
    if (placement_->currentIndex() == SelectedRow)
        hostlist_->setText(hostlistOf(*fabric_, selected_));
    if (placement_->currentIndex() >= HostlistRow &&
        !failureOf([this] { setPlacement(*fabric_, job_, hostlist_->text()); }) && job_.placement == Placement::Listed)
        job_.gpus = static_cast<int>(endpointsOf(*fabric_, job_.servers).size());
    check();
}

/// Servers that run a job were selected to be looked at, not to be given another.
bool JobEditor::areSelectedIdle() const {
    return !present_ || !present_->jobs || std::ranges::none_of(endpointsOf(*fabric_, selected_), [this](NodeId gpu) {
        return present_->jobs->layout->jobOf[gpu] >= 0;
    });
}

void JobEditor::foretell() {
    forecast_->setText(tr("Timing it…"));
    Scenario trial = scenario_;
    trial.workload.jobs = jobs();
    timing_.start(
        [trial, present = present_, index = index_](const std::stop_token& stop) {
            return describeArrival(*evaluate(trial, {.stages = loadOnly, .earlier = {present}, .stop = stop}), index,
                                   present.get());
        },
        [this](const QString& text) { forecast_->setText(text); });
}

void JobEditor::check() {
    const int row = placement_->currentIndex();
    hostlist_->setEnabled(row == HostlistRow);
    job_.name = name_->text().trimmed();
    for (const auto& update : updaters_)
        update();
    const std::optional<QString> problem = failureOf([&] {
        for (const auto& read : readers_)
            read();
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

} // namespace closeup
