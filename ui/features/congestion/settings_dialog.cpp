// The dialog for the simulation's parameters and timed events.

#include "core/io/scenario/congestion_fields.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/congestion_parameters.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/congestion/parts.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/document/workspace.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace closeup {
namespace {

class CongestionDialog : public QDialog {
public:
    CongestionDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), workspace_(workspace), settings_(workspace.document().scenario().congestion) {
        setWindowTitle(Text::tr("Congestion simulation"));
        for (const SettingGroup<CongestionParameters>& group : congestionParameterGroups())
            addGroup(group);
        addEvents();
        showEvents();
        sections_->setAccessibleName(Text::tr("Sections"));
        sections_->setFixedWidth(160);
        connect(sections_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
        sections_->setCurrentRow(0);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &CongestionDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QPushButton* reset = makeButton(Text::tr("Reset to %1").arg(settings_.profile), [this] {
            for (const auto& [setting, field] : parameterFields_)
                field->setValue(setting->get(profile_));
        });
        QBoxLayout* column = makeColumn(this, 14);
        column->addLayout(makeRow({sections_, pages_}), 1);
        column->addWidget(problem_);
        column->addLayout(makeRow({reset, nullptr, buttons}));
        resize(700, 470);
    }

    void startEvent(const QString& name, TimedEvent::Kind kind) {
        sections_->setCurrentRow(sections_->count() - 1);
        eventName_->setText(name);
        eventKind_->setValue(static_cast<double>(kind));
        // As for Tab, so that its text is selected.
        eventTime_->setFocus(Qt::TabFocusReason);
    }

private:
    QBoxLayout* addSection(const QString& title) {
        sections_->addItem(title);
        auto* page = new QWidget;
        pages_->addWidget(page);
        return makeColumn(page, 6);
    }

    static ParameterField* addField(QFormLayout& form, const Parameter& parameter, double value) {
        auto* field = new ParameterField(parameter);
        field->setValue(value);
        if (parameter.type != Parameter::Type::Flag)
            field->setFixedWidth(150);
        field->addTo(form);
        return field;
    }

    void addGroup(const SettingGroup<CongestionParameters>& group) {
        auto* form = new QFormLayout;
        for (const Setting<CongestionParameters>& setting : group.settings) {
            Parameter parameter = setting;
            parameter.defaultValue = setting.get(profile_);
            parameterFields_.emplace_back(&setting, addField(*form, parameter, setting.get(settings_.parameters)));
        }
        if (group.key.isEmpty()) {
            for (const char* key : {"duration_ms", "step_us"}) {
                const Setting<CongestionSettings>& setting = parameterNamed(simulationParameters(), key);
                runFields_.emplace_back(&setting, addField(*form, setting, setting.get(settings_)));
            }
        }
        QBoxLayout* column = addSection(group.title);
        column->addLayout(form);
        column->addStretch();
        column->addWidget(makeParagraph(group.note, "muted"));
    }

    void addEvents() {
        events_->setAccessibleName(Text::tr("Timed events"));
        eventTime_->setValue(settings_.durationMs / 4);
        eventTime_->setFixedWidth(100);
        eventName_->setAccessibleName(Text::tr("Name"));
        eventName_->setPlaceholderText(Text::tr("A switch, GPU or link A--B"));
        QPushButton* add = makeButton(
            Text::tr("Add"), [this] { problem_->setText(failureOf([this] { addTypedEvent(); }).value_or(QString())); });
        QPushButton* remove = makeButton(Text::tr("Remove"), [this] {
            if (events_->currentRow() >= 0)
                settings_.events.erase(settings_.events.begin() + events_->currentRow());
            showEvents();
        });
        QBoxLayout* column = addSection(Text::tr("Timed events"));
        column->addLayout(makeRow({eventTime_, eventKind_, eventName_, add}));
        column->addWidget(events_, 1);
        column->addLayout(makeRow({nullptr, remove}));
        column->addWidget(
            makeParagraph(Text::tr("Events change the simulation only: loads and bisection stay those of the "
                                   "start. A storm is a NIC that stops draining."),
                          "muted"));
    }

    void readFields() {
        for (const auto& [setting, field] : runFields_)
            setting->set(settings_, field->value());
        for (const auto& [setting, field] : parameterFields_)
            setting->set(settings_.parameters, field->value());
    }

    void addTypedEvent() {
        readFields();
        if (eventTime_->value() >= settings_.durationMs)
            throw InputError(Text::tr("The simulation ends at %1 ms.").arg(formatTrimmed(settings_.durationMs, 2)));
        const auto kind = static_cast<TimedEvent::Kind>(eventKind_->value());
        std::ranges::copy(eventsFor(workspace_.fabric(), kind, eventName_->text().trimmed(), eventTime_->value()),
                          std::back_inserter(settings_.events));
        std::ranges::stable_sort(settings_.events, {}, &TimedEvent::atMs);
        settings_.enabled = true;
        eventName_->clear();
        showEvents();
    }

    void showEvents() {
        events_->clear();
        for (const TimedEvent& event : settings_.events) {
            events_->addItem(Text::tr("%1 ms: %2 %3")
                                 .arg(formatTrimmed(event.atMs, 3),
                                      eventKind_->parameter().choiceTitles[static_cast<int>(event.kind)],
                                      nameOf(workspace_.fabric(), event.element)));
        }
    }

    void apply() {
        const std::optional<QString> problem = failureOf([this] {
            readFields();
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
    CongestionParameters profile_ = withProfile({}, settings_.profile).parameters;
    std::vector<std::pair<const Setting<CongestionSettings>*, ParameterField*>> runFields_;
    std::vector<std::pair<const Setting<CongestionParameters>*, ParameterField*>> parameterFields_;
    QListWidget* sections_ = new QListWidget;
    QStackedWidget* pages_ = new QStackedWidget;
    QListWidget* events_ = new QListWidget;
    ParameterField* eventTime_ = new ParameterField(parameterNamed(eventParameters(), "at_ms"));
    ParameterField* eventKind_ = new ParameterField(parameterNamed(eventParameters(), "do"));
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
