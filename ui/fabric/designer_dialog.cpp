#include "ui/fabric/designer_dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/fabric/bill_view.h"
#include "ui/fabric/fabric_preview.h"
#include "ui/fabric/number_field.h"
#include "ui/widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace closeup {

DesignerDialog::DesignerDialog(const DesignBrief& brief, const Parts& parts, const Theme& theme, const QString& action,
                               QWidget* parent)
    : QDialog(parent), theme_(theme), budget_(makeParagraph()), preview_(new FabricPreview(theme)),
      bill_(new BillView(parts, {})), use_(makeButton(action, [this] { accept(); }, "primary")) {
    setWindowTitle(Text::tr("Design a fabric"));
    budget_->setObjectName("portBudget");
    budget_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* side = new QWidget;
    side->setFixedWidth(340);
    QBoxLayout* left = makeColumn(side);
    left->addLayout(makeForm(brief));
    left->addWidget(makeLabel(Text::tr("Port budget"), "heading"));
    left->addWidget(budget_, 1);
    left->addLayout(makeRow({nullptr, makeButton(Text::tr("Cancel"), [this] { reject(); }), use_}));
    QBoxLayout* right = makeColumn();
    right->addWidget(preview_, 1);
    right->addWidget(bill_);
    bill_->setFixedHeight(270);
    auto* whole = new QHBoxLayout(this);
    whole->setSpacing(16);
    whole->addWidget(side);
    whole->addLayout(right, 1);
    resize(QSize(1500, 920).boundedTo(parent->size() - QSize(30, 30)));

    connect(&building_, &BackgroundJob::failed, this, [this](const QString& message) {
        setRole(*budget_, "alarm");
        budget_->setText(message);
    });
    connect(chip_, &QComboBox::currentIndexChanged, this, [this] {
        if (chip_->currentIndex() < std::ssize(switchChips()))
            portGbps_->setValue(switchChips()[chip_->currentIndex()].portGbps);
    });
    for (const QDoubleSpinBox* field : side->findChildren<QDoubleSpinBox*>())
        connect(field, &QDoubleSpinBox::valueChanged, this, &DesignerDialog::checkBudget);
    for (const QComboBox* choice : {tiers_, chip_, wiring_})
        connect(choice, &QComboBox::currentIndexChanged, this, &DesignerDialog::checkBudget);
    connect(dualTor_, &QCheckBox::toggled, this, &DesignerDialog::checkBudget);
    checkBudget();
}

QFormLayout* DesignerDialog::makeForm(const DesignBrief& brief) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    const auto number = [&](const QString& title, NumberField* field, double value) {
        field->setValue(value);
        form->addRow(title, field);
        return field;
    };
    const auto choice = [&](const QString& title, const char* name, const QStringList& items, qsizetype index) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->addItems(items);
        box->setCurrentIndex(static_cast<int>(index));
        form->addRow(title, box);
        return box;
    };
    const auto rate = [](const char* name, double least) {
        return new NumberField(name, least, limits::linkGbps, 1, " Gb/s");
    };
    QStringList chips;
    for (const SwitchChip& chip : switchChips())
        chips << chip.title;
    const SwitchChip* known = chipOf(brief);

    gpus_ = number(Text::tr("GPUs"), new NumberField("gpus", 1, limits::endpoints), brief.gpus);
    gpus_->setSingleStep(1024);
    tiers_ = choice(Text::tr("Tiers"), "tiers", {Text::tr("Two"), Text::tr("Three")}, brief.tiers - 2);
    chip_ = choice(Text::tr("Switch chip"), "chip", chips + QStringList{Text::tr("Custom")},
                   known != nullptr ? chips.indexOf(known->title) : chips.size());
    portGbps_ = number(Text::tr("Port speed"), rate("portGbps", 1), brief.portGbps);
    ports_ = number(Text::tr("Ports"), new NumberField("ports", 1, 100'000), brief.switchPorts);
    torRatio_ =
        number(Text::tr("ToR down : up"), new NumberField("torRatio", 0.1, 100, 2, " : 1"), brief.torOversubscription);
    spineRatio_ = number(Text::tr("Spine down : up"), new NumberField("spineRatio", 0.1, 100, 2, " : 1"),
                         brief.spineOversubscription);
    gpusPerServer_ =
        number(Text::tr("GPUs per server"), new NumberField("gpusPerServer", 1, 1024), brief.gpusPerServer);
    nicsPerServer_ =
        number(Text::tr("NICs per server"), new NumberField("nicsPerServer", 1, 1024), brief.nicsPerServer);
    nicGbps_ = number(Text::tr("NIC port speed"), rate("nicGbps", 1), brief.nicGbps);
    nvlinkGbps_ = number(Text::tr("NVLink per GPU"), rate("nvlinkGbps", 0), brief.nvlinkGbps);
    breakout_ = number(Text::tr("Breakout legs"), new NumberField("breakout", 0, 64), brief.breakout);
    breakout_->setSpecialValueText(Text::tr("As many as fit"));
    wiring_ = choice(Text::tr("A server's NICs go to"), "wiring",
                     {Text::tr("A ToR for each rail"), Text::tr("One ToR")}, brief.hasRails ? 0 : 1);
    dualTor_ = new QCheckBox(Text::tr("Dual ToR"));
    dualTor_->setChecked(brief.hasDualTor);
    form->addRow(QString(), dualTor_);
    planes_ = number(Text::tr("Separate planes"), new NumberField("planes", 1, 1024), brief.planes);
    return form;
}

DesignBrief DesignerDialog::brief() const {
    return {.gpus = gpus_->whole(),
            .tiers = tiers_->currentIndex() + 2,
            .switchPorts = ports_->whole(),
            .portGbps = portGbps_->value(),
            .torOversubscription = torRatio_->value(),
            .spineOversubscription = spineRatio_->value(),
            .gpusPerServer = gpusPerServer_->whole(),
            .nicsPerServer = nicsPerServer_->whole(),
            .nicGbps = nicGbps_->value(),
            .breakout = breakout_->whole(),
            .hasRails = wiring_->currentIndex() == 0,
            .hasDualTor = dualTor_->isChecked(),
            .planes = planes_->whole(),
            .nvlinkGbps = nvlinkGbps_->value()};
}

const Parts& DesignerDialog::parts() const {
    return bill_->parts();
}

/// A known chip has as many ports as its capacity allows at the chosen speed.
void DesignerDialog::followChip() {
    const bool isCustom = chip_->currentIndex() == std::ssize(switchChips());
    ports_->setEnabled(isCustom);
    if (isCustom)
        return;
    const QSignalBlocker blocker(ports_);
    ports_->setValue(portsAt(switchChips()[chip_->currentIndex()], portGbps_->value()));
}

void DesignerDialog::checkBudget() {
    building_.cancel();
    use_->setEnabled(false);
    preview_->setStale(true);
    bill_->setStale(true);
    spineRatio_->setEnabled(tiers_->currentIndex() == 1);
    const std::optional<QString> problem = failureOf([this] {
        followChip();
        budget_->setText(describeDesign(brief()).join(u'\n'));
    });
    setRole(*budget_, problem ? "alarm" : "");
    if (problem)
        budget_->setText(Text::tr("This does not fit: %1.").arg(*problem));
    else
        build();
}

void DesignerDialog::build() {
    building_.start(
        [wanted = brief(), &theme = theme_](const std::stop_token&) {
            const FabricPtr built = buildDesign(wanted);
            return std::pair(built, previewScene(built, theme));
        },
        [this](const std::pair<FabricPtr, MapScene>& built) {
            fabric_ = built.first;
            preview_->setScene(built.second);
            bill_->setFabric(FabricState(fabric_));
            use_->setEnabled(true);
        });
}

void openDesigner(QWidget& window, const Workspace& workspace, const QString& action,
                  const std::function<void(const FabricPtr&, const Parts&)>& use) {
    constexpr auto lastBrief = "lastDesignBrief";
    auto* dialog = new DesignerDialog(window.property(lastBrief).value<DesignBrief>(),
                                      workspace.document().scenario().parts, workspace.theme(), action, &window);
    QObject::connect(dialog, &QDialog::finished, dialog, [&window, dialog, use](int result) {
        window.setProperty(lastBrief, QVariant::fromValue(dialog->brief()));
        if (result == QDialog::Accepted)
            use(dialog->fabric(), dialog->parts());
        dialog->deleteLater();
    });
    dialog->open();
}

} // namespace closeup
