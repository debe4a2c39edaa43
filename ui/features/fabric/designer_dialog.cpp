#include "ui/features/fabric/designer_dialog.h"

#include "core/analysis/shape/schematic.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "core/model/design/designer.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/fabric/bill_view.h"
#include "ui/features/fabric/fabric_preview.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/document/workspace.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

#include <map>

namespace closeup {
namespace {

constexpr auto lastBriefProperty = "lastDesignBrief";

DesignBrief firstBrief(const QWidget& window, const Fabric& open, DesignFor purpose) {
    const QVariant last = window.property(lastBriefProperty);
    const bool goesOn = open.brief() == nullptr || (purpose == DesignFor::Comparison && last.isValid());
    return goesOn ? last.value<DesignBrief>() : *open.brief();
}

/// Sizes a fabric as the user types, beside its picture, its port budget and its bill.
class DesignerDialog : public QDialog {
public:
    DesignerDialog(QWidget& window, const Workspace& workspace, DesignFor purpose, const UseDesign& use)
        : QDialog(&window), theme_(workspace.theme()),
          brief_(firstBrief(window, *workspace.document().scenario().fabric, purpose)), budget_(makeParagraph()),
          preview_(new FabricPreview(theme_)), bill_(new BillView(workspace.document().scenario().parts, {})),
          use_(makeButton(
              purpose == DesignFor::Use ? Text::tr("Use this fabric") : Text::tr("Compare this design"),
              [this] { accept(); }, "primary")) {
        setWindowTitle(Text::tr("Design a fabric"));
        budget_->setObjectName("portBudget");
        budget_->setMinimumHeight(4 * fontMetrics().lineSpacing());
        auto* side = new QWidget;
        side->setFixedWidth(380);
        QBoxLayout* left = makeColumn(side);
        left->addLayout(makeNameRow(workspace.document().scenario()));
        if (purpose == DesignFor::Use && workspace.fabric().brief() == nullptr)
            left->addWidget(makeParagraph(Text::tr("This is a new design, and not the open fabric."), "muted"));
        left->addWidget(makePages());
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
        resize(QSize(1500, 920).boundedTo(window.size() - QSize(30, 30)));

        connect(&building_, &BackgroundJob::failed, this, [this](const QString& message) {
            setRole(*budget_, "alarm");
            budget_->setText(message);
        });
        connect(this, &QDialog::finished, this, [this, &window, use](int result) {
            window.setProperty(lastBriefProperty, QVariant::fromValue(brief_));
            if (result == Accepted)
                use(fabric_, bill_->parts());
            deleteLater();
        });
        showBrief(brief_);
    }

private:
    QBoxLayout* makeNameRow(const Scenario& open) {
        name_->setObjectName("designName");
        name_->setPlaceholderText(Text::tr("Name of the design"));
        name_->setAccessibleName(name_->placeholderText());
        connect(name_, &QLineEdit::textEdited, this, [this] { checkBudget(); });
        auto* start = new QPushButton(Text::tr("Start from"));
        auto* menu = new QMenu(start);
        start->setMenu(menu);
        const auto offer = [&](const QString& title, const std::optional<DesignBrief>& brief) {
            if (brief)
                closeup::addAction(*menu, "startFrom", title, {}, [this, brief] { showBrief(*brief); });
        };
        offer(Text::tr("The open fabric"), briefOf(open));
        for (const QString& preset : presetNames())
            offer(preset, presetBrief(preset));
        return makeRow({name_, start});
    }

    QTabWidget* makePages() {
        auto* pages = new QTabWidget;
        pages->setAccessibleName(Text::tr("Choices"));
        for (const SettingGroup<DesignBrief>& group : designParameterGroups()) {
            auto* page = new QWidget;
            auto* form = new QFormLayout(page);
            form->setContentsMargins(0, 8, 0, 4);
            form->setVerticalSpacing(4);
            for (const Setting<DesignBrief>& setting : group.settings)
                addField(setting, *form);
            pages->addTab(page, group.title);
        }
        fields_.at("gpus")->setStep(1024);
        return pages;
    }

    void addField(const Parameter& parameter, QFormLayout& form) {
        auto* field = new ParameterField(parameter);
        field->addTo(form);
        fields_[parameter.key] = field;
        connect(field, &ParameterField::edited, this, [this, field] {
            // A chip starts at its fastest speed.
            if (field == fields_.at("chip") && field->text() != "custom")
                fields_.at("port_gbps")->setValue(briefWith({{"chip", field->value()}}).portGbps);
            if (field == fields_.at("gpu"))
                followGpu();
            if (field == fields_.at("nic_ports"))
                failureOf([this] { followNicPorts(); });
            checkBudget();
        });
    }

    void showBrief(const DesignBrief& brief) {
        for (const Setting<DesignBrief>& setting : designParameters())
            fields_.at(setting.key)->setValue(setting.get(brief));
        // Left blank, NVLink follows the GPU.
        if (brief.nvlinkGbps == gpuFigures(gpuOf(brief)).nvlinkGbps)
            fields_.at("nvlink_gbps")->setText({});
        name_->setText(brief.name);
        checkBudget();
    }

    /// A NIC that is split keeps its whole speed.
    void followNicPorts() {
        if (const double ports = fields_.at("nic_ports")->value(); ports > 0)
            fields_.at("nic_gbps")->setValue(brief_.nicGbps * brief_.nicPorts / ports);
    }

    /// Fills in the server, NICs and rack that the GPU usually comes with, and a faster chip if they need one.
    void followGpu() {
        fields_.at("nvlink_gbps")->setText({});
        DesignBrief usual = briefWith({{"gpu", fields_.at("gpu")->value()},
                                       {"dual_tor", fields_.at("dual_tor")->value()},
                                       {"nic_ports", brief_.nicPorts}});
        if (usual.gpu == GpuModel::Auto)
            return;
        const int domain = gpuFigures(usual.gpu).nvlinkDomain;
        usual.nvlinkDomain = domain > usual.gpusPerServer ? domain : 0;
        QStringList keys{"gpus_per_server", "nics_per_server", "nic_gbps", "nvlink_domain"};
        if (usual.nicGbps > brief_.portGbps)
            keys << "chip" << "port_gbps";
        for (const QString& key : keys)
            fields_.at(key)->setValue(parameterNamed(designParameters(), key).get(usual));
    }

    void readFields() {
        ParameterField& ports = *fields_.at("ports");
        ports.setEnabled(fields_.at("chip")->text() == "custom");
        std::map<QString, double> given;
        for (const auto& [key, field] : fields_) {
            if ((field != &ports || ports.isEnabled()) && !field->text().isEmpty())
                given[key] = field->value();
        }
        brief_ = briefWith(given);
        brief_.name = name_->text().trimmed();
        if (!ports.isEnabled())
            ports.setValue(brief_.switchPorts);
    }

    void checkBudget() {
        building_.cancel();
        use_->setEnabled(false);
        preview_->setStale(true);
        bill_->setStale(true);
        fields_.at("spine_oversubscription")->setEnabled(fields_.at("tiers")->value() == 3);
        for (const QString key : {"site_km", "site_gbps"})
            fields_.at(key)->setEnabled(fields_.at("sites")->text() != "1");
        const std::optional<QString> problem = failureOf([this] {
            readFields();
            budget_->setText(describeDesign(brief_).join(u'\n'));
        });
        setRole(*budget_, problem ? "alarm" : "");
        if (problem)
            budget_->setText(Text::tr("This does not fit: %1.").arg(*problem));
        else
            build();
    }

    void build() {
        building_.start(
            [wanted = brief_, &theme = theme_](const std::stop_token&) {
                const FabricPtr built = buildDesign(wanted);
                MapScene scene = previewScene(built, theme);
                scene.schematic = std::make_shared<Schematic>(schematicOf(std::make_shared<FabricState>(built)));
                return std::pair(built, scene);
            },
            [this](const std::pair<FabricPtr, MapScene>& built) {
                fabric_ = built.first;
                const FabricTraits& traits = fabric_->traits();
                if (traits.isGpuAssumed)
                    fields_.at("gpu")->showDefault(Text::tr("%1 (assumed)").arg(gpuFigures(traits.gpu).name));
                fields_.at("nvlink_gbps")->showDefault(formatRate(traits.nvlinkGbps));
                preview_->setScene(built.second);
                bill_->setFabric(FabricState(fabric_));
                use_->setEnabled(true);
            });
    }

    const Theme& theme_;
    /// By the keys of designParameters.
    std::map<QString, ParameterField*> fields_;
    /// The last that the fields could be read as.
    DesignBrief brief_;
    QLabel* budget_;
    QLineEdit* name_ = new QLineEdit;
    FabricPreview* preview_;
    BillView* bill_;
    QPushButton* use_;
    FabricPtr fabric_;
    BackgroundJob building_{this};
};

} // namespace

void openDesigner(QWidget& window, const Workspace& workspace, DesignFor purpose, const UseDesign& use) {
    (new DesignerDialog(window, workspace, purpose, use))->open();
}

} // namespace closeup
