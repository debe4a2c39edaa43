#include "ui/features/fabric/designer_dialog.h"

#include "core/analysis/shape/schematic.h"
#include "core/model/base/text.h"
#include "core/model/fabric/designer.h"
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
#include <QPushButton>

#include <map>

namespace closeup {
namespace {

constexpr auto lastBriefProperty = "lastDesignBrief";

/// Sizes a fabric as the user types, beside its picture, its port budget and its bill.
class DesignerDialog : public QDialog {
public:
    DesignerDialog(QWidget& window, const Workspace& workspace, const QString& action, const UseDesign& use)
        : QDialog(&window), theme_(workspace.theme()), brief_(window.property(lastBriefProperty).value<DesignBrief>()),
          budget_(makeParagraph()), preview_(new FabricPreview(theme_)),
          bill_(new BillView(workspace.document().scenario().parts, {})),
          use_(makeButton(action, [this] { accept(); }, "primary")) {
        setWindowTitle(Text::tr("Design a fabric"));
        budget_->setObjectName("portBudget");
        budget_->setMinimumHeight(4 * fontMetrics().lineSpacing());
        auto* side = new QWidget;
        side->setFixedWidth(340);
        QBoxLayout* left = makeColumn(side);
        left->addLayout(makeForm());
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
        checkBudget();
    }

private:
    QFormLayout* makeForm() {
        auto* form = new QFormLayout;
        form->setVerticalSpacing(4);
        for (const Setting<DesignBrief>& setting : designParameters()) {
            auto* field = new ParameterField(setting);
            field->setValue(setting.get(brief_));
            field->addTo(*form);
            fields_[setting.key] = field;
            connect(field, &ParameterField::edited, this, [this, field] {
                // A chip starts at its fastest speed.
                if (field == fields_.at("chip") && field->text() != "custom")
                    fields_.at("port_gbps")->setValue(briefWith({{"chip", field->value()}}).portGbps);
                if (field == fields_.at("gpu"))
                    followGpu();
                checkBudget();
            });
        }
        // Left blank, NVLink follows the GPU.
        const std::map<QString, double> gpuAndNic{{"gpu", static_cast<int>(brief_.gpu)},
                                                  {"nic_gbps", brief_.nicGbps},
                                                  {"dual_tor", brief_.hasDualTor ? 1 : 0}};
        if (brief_.nvlinkGbps == briefWith(gpuAndNic).nvlinkGbps)
            fields_.at("nvlink_gbps")->setText({});
        fields_.at("gpus")->setStep(1024);
        return form;
    }

    /// Fills in the server, NICs and rack that the GPU usually comes with, and a faster chip if they need one.
    void followGpu() {
        fields_.at("nvlink_gbps")->setText({});
        DesignBrief usual =
            briefWith({{"gpu", fields_.at("gpu")->value()}, {"dual_tor", fields_.at("dual_tor")->value()}});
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
            if (field->isEnabled() && !field->text().isEmpty())
                given[key] = field->value();
        }
        brief_ = briefWith(given);
        if (!ports.isEnabled())
            ports.setValue(brief_.switchPorts);
    }

    void checkBudget() {
        building_.cancel();
        use_->setEnabled(false);
        preview_->setStale(true);
        bill_->setStale(true);
        fields_.at("spine_oversubscription")->setEnabled(fields_.at("tiers")->value() == 3);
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
    FabricPreview* preview_;
    BillView* bill_;
    QPushButton* use_;
    FabricPtr fabric_;
    BackgroundJob building_{this};
};

} // namespace

void openDesigner(QWidget& window, const Workspace& workspace, const QString& action, const UseDesign& use) {
    (new DesignerDialog(window, workspace, action, use))->open();
}

} // namespace closeup
