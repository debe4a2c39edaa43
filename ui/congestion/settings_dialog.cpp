// The dialog for the simulation's parameters and timed events.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/congestion/parameters.h"
#include "core/fabric/names.h"
#include "core/io/congestion/congestion_fields.h"
#include "core/scenario/scenario.h"
#include "ui/congestion/parts.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace closeup {
namespace {

/// Shows as many decimals as its value has.
class ExactSpinBox : public QDoubleSpinBox {
public:
    ExactSpinBox(const QString& name, const QString& unit, double least, double most) {
        setAccessibleName(name);
        setLocale(QLocale::c());
        setDecimals(10);
        setRange(least, most);
        setStepType(AdaptiveDecimalStepType);
        setSuffix(unit.isEmpty() ? QString() : ' ' + unit);
        setFixedWidth(150);
    }

    QString textFromValue(double value) const override {
        return QString::number(value, 'f', QLocale::FloatingPointShortest);
    }
};

QStringList eventKindTitles() {
    return {Text::tr("Fail"), Text::tr("Repair"), Text::tr("Start a storm at"), Text::tr("End the storm at")};
}

QString noteOnGroup(const QString& key) {
    if (key == "hybrid")
        return Text::tr("Closeup's own reading of the MegaScale paper; ByteDance has not published its algorithm. It "
                        "also uses the settings of Swift and of ECN marking.");
    if (key == "swift")
        return Text::tr("Production values are not published; these follow Broadcom's htsim. Targets are for queueing "
                        "delay, beyond the empty path's round trip.");
    if (key == "watchdog")
        return Text::tr(
            "It acts on ports that a storming NIC pauses. The simulated time must exceed its detection time.");
    return Text::tr("The profiles' values are assumptions. Enter those of your own switches and NICs.");
}

class CongestionDialog : public QDialog {
public:
    CongestionDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), workspace_(workspace), settings_(workspace.document().scenario().congestion) {
        setWindowTitle(Text::tr("Congestion simulation"));
        for (const CongestionParameterGroup& group : congestionParameterGroups())
            addGroup(group);
        addEvents();
        fill();
        sections_->setAccessibleName(Text::tr("Sections"));
        sections_->setFixedWidth(160);
        connect(sections_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
        sections_->setCurrentRow(0);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &CongestionDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QPushButton* reset = makeButton(Text::tr("Reset to %1").arg(settings_.profile), [this] {
            settings_ = withProfile(settings_, settings_.profile);
            fill();
        });
        reset->setAutoDefault(false);
        QBoxLayout* column = makeColumn(this, 14);
        column->addLayout(makeRow({sections_, pages_}), 1);
        column->addWidget(problem_);
        column->addLayout(makeRow({reset, nullptr, buttons}));
        resize(700, 470);
    }

    void startEvent(const QString& name, TimedEvent::Kind kind) {
        sections_->setCurrentRow(sections_->count() - 1);
        eventName_->setText(name);
        eventKind_->setCurrentIndex(static_cast<int>(kind));
        eventTime_->setFocus();
        eventTime_->selectAll();
    }

private:
    QBoxLayout* addSection(const QString& title) {
        sections_->addItem(title);
        auto* page = new QWidget;
        pages_->addWidget(page);
        return makeColumn(page, 6);
    }

    void addNumber(QFormLayout& form, const CongestionParameter& parameter, double& value) {
        const double unit = parameter.unitSize;
        auto* field = new ExactSpinBox(parameter.title, parameter.unit, parameter.least / unit, parameter.most / unit);
        form.addRow(parameter.title, field);
        connect(field, &QDoubleSpinBox::valueChanged, this, [&value, unit](double shown) { value = shown * unit; });
        fillers_.emplace_back([field, &value, unit] {
            const QSignalBlocker blocker(field);
            field->setValue(value / unit);
        });
    }

    void addGroup(const CongestionParameterGroup& group) {
        auto* form = new QFormLayout;
        for (const CongestionParameter& parameter : group.parameters) {
            if (parameter.number) {
                addNumber(*form, parameter, parameter.number(settings_.parameters));
                continue;
            }
            bool& value = parameter.flag(settings_.parameters);
            auto* box = new QCheckBox(parameter.title);
            form->addRow(box);
            connect(box, &QCheckBox::toggled, this, [&value](bool on) { value = on; });
            fillers_.emplace_back([box, &value] { box->setChecked(value); });
        }
        if (group.key.isEmpty()) {
            addNumber(*form, {{}, Text::tr("Simulated time"), "ms", leastDurationMs, mostDurationMs},
                      settings_.durationMs);
            addNumber(*form, {{}, Text::tr("Time step"), "µs", leastStepUs, mostStepUs}, settings_.stepUs);
        }
        QBoxLayout* column = addSection(group.title);
        column->addLayout(form);
        column->addStretch();
        column->addWidget(makeParagraph(noteOnGroup(group.key), "muted"));
    }

    void addEvents() {
        events_->setAccessibleName(Text::tr("Timed events"));
        eventTime_->setValue(settings_.durationMs / 4);
        eventTime_->setFixedWidth(90);
        eventKind_->addItems(eventKindTitles());
        eventKind_->setAccessibleName(Text::tr("Event"));
        eventName_->setAccessibleName(Text::tr("Name"));
        eventName_->setPlaceholderText(Text::tr("A switch, GPU or link A--B"));
        QPushButton* add = makeButton(
            Text::tr("Add"), [this] { problem_->setText(failureOf([this] { addTypedEvent(); }).value_or(QString())); });
        QPushButton* remove = makeButton(Text::tr("Remove"), [this] {
            if (events_->currentRow() >= 0)
                settings_.events.erase(settings_.events.begin() + events_->currentRow());
            fill();
        });
        for (QPushButton* button : {add, remove})
            button->setAutoDefault(false);
        QBoxLayout* column = addSection(Text::tr("Timed events"));
        column->addLayout(makeRow({eventTime_, eventKind_, eventName_, add}));
        column->addWidget(events_, 1);
        column->addLayout(makeRow({nullptr, remove}));
        column->addWidget(
            makeParagraph(Text::tr("Events change the simulation only: loads and bisection stay those of the "
                                   "start. A storm is a NIC that stops draining."),
                          "muted"));
    }

    void addTypedEvent() {
        if (eventTime_->value() >= settings_.durationMs)
            throw InputError(Text::tr("The simulation ends at %1 ms.").arg(formatTrimmed(settings_.durationMs, 2)));
        const auto kind = static_cast<TimedEvent::Kind>(eventKind_->currentIndex());
        std::ranges::copy(eventsFor(workspace_.fabric(), kind, eventName_->text().trimmed(), eventTime_->value()),
                          std::back_inserter(settings_.events));
        std::ranges::stable_sort(settings_.events, {}, &TimedEvent::atMs);
        settings_.enabled = true;
        eventName_->clear();
        fill();
    }

    void fill() {
        for (const auto& filler : fillers_)
            filler();
        events_->clear();
        for (const TimedEvent& event : settings_.events) {
            events_->addItem(Text::tr("%1 ms: %2 %3")
                                 .arg(formatTrimmed(event.atMs, 3), eventKindTitles()[static_cast<int>(event.kind)],
                                      nameOf(workspace_.fabric(), event.element)));
        }
    }

    void apply() {
        const std::optional<QString> problem = failureOf([this] {
            if (!eventName_->text().trimmed().isEmpty())
                addTypedEvent();
            validate(settings_);
            workspace_.document().edit(Text::tr("Change the simulation"),
                                       [this](Scenario& scenario) { scenario.congestion = settings_; });
        });
        problem ? problem_->setText(*problem) : accept();
    }

    Workspace& workspace_;
    CongestionSettings settings_;
    /// Each shows one value of the settings in its field.
    std::vector<std::function<void()>> fillers_;
    QListWidget* sections_ = new QListWidget;
    QStackedWidget* pages_ = new QStackedWidget;
    QListWidget* events_ = new QListWidget;
    ExactSpinBox* eventTime_ = new ExactSpinBox(Text::tr("Time"), "ms", 0, mostDurationMs);
    QComboBox* eventKind_ = new QComboBox;
    QLineEdit* eventName_ = new QLineEdit;
    QLabel* problem_ = makeParagraph({}, "alarm");
};

} // namespace

void editCongestionSettings(Workspace& workspace, QWidget* parent) {
    CongestionDialog(workspace, parent).exec();
}

void editTimedEvents(Workspace& workspace, QWidget* parent, const QString& name, TimedEvent::Kind kind) {
    CongestionDialog dialog(workspace, parent);
    dialog.startEvent(name, kind);
    dialog.exec();
}

} // namespace closeup
