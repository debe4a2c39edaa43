#include "ui/features/fabric/hardware_form.h"

#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace closeup {
namespace {

class HardwareDialog : public QDialog {
public:
    HardwareDialog(QWidget& window, const FabricPtr& fabric, const std::function<void(const FabricPtr&)>& use)
        : QDialog(&window), original_(fabric), form_(new HardwareForm(hardwareOf(*fabric), [this] { build(); })),
          outcome_(makeParagraph()), apply_(makeButton(Text::tr("Apply"), [this] { accept(); }, "primary")) {
        setWindowTitle(Text::tr("Hardware"));
        outcome_->setObjectName("hardwareOutcome");
        outcome_->setAlignment(Qt::AlignTop);
        outcome_->setMinimumHeight(4 * fontMetrics().lineSpacing());
        QBoxLayout* column = makeColumn(this, 12);
        column->addWidget(form_);
        column->addWidget(outcome_, 1);
        column->addLayout(makeRow({nullptr, makeButton(Text::tr("Cancel"), [this] { reject(); }), apply_}));
        setMinimumWidth(400);
        connect(&building_, &BackgroundJob::failed, this, &HardwareDialog::showFailure);
        connect(this, &QDialog::finished, this, [this, use](int result) {
            if (result == Accepted && changed_->traits() != original_->traits())
                use(changed_);
            deleteLater();
        });
        showFabric(fabric);
    }

private:
    void build() {
        building_.cancel();
        apply_->setEnabled(false);
        HardwareChoice choice;
        if (const std::optional<QString> problem = failureOf([&] { choice = form_->choice(); })) {
            showFailure(*problem);
            return;
        }
        building_.start([fabric = original_, choice](const std::stop_token&) { return withHardware(*fabric, choice); },
                        [this](const FabricPtr& fabric) { showFabric(fabric); });
    }

    void showFabric(const FabricPtr& fabric) {
        changed_ = fabric;
        form_->showOutcome(*fabric);
        setRole(*outcome_, "muted");
        outcome_->setText(Text::tr("%1 × %2. Each peaks at %3 TFLOP/s. The NICs and cables stay as they are.")
                              .arg(formatNumber(static_cast<double>(fabric->gpus().total())), describeHardware(*fabric),
                                   formatNumber(gpuFigures(fabric->traits().gpu).peakTflops)));
        apply_->setEnabled(true);
        apply_->setDefault(true);
    }

    void showFailure(const QString& message) {
        setRole(*outcome_, "alarm");
        outcome_->setText(Text::tr("This does not fit: %1.").arg(message));
    }

    FabricPtr original_;
    FabricPtr changed_;
    HardwareForm* form_;
    QLabel* outcome_;
    QPushButton* apply_;
    BackgroundJob building_{this};
};

} // namespace

HardwareForm::HardwareForm(const HardwareChoice& choice, const std::function<void()>& changed) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const Parameter& parameter : hardwareParameters()) {
        auto* field = new ParameterField(parameter);
        if (const std::optional<double> value = statedHardware(choice, parameter.key))
            field->setValue(*value);
        field->addTo(*form);
        fields_[parameter.key] = field;
        connect(field, &ParameterField::edited, this, [this, field, changed] {
            if (field == fields_.at("gpu"))
                followGpu();
            changed();
        });
    }
}

HardwareChoice HardwareForm::choice() const {
    HardwareChoice choice;
    for (const auto& [key, field] : fields_) {
        if (!field->text().isEmpty())
            stateHardware(choice, key, field->value());
    }
    return choice;
}

void HardwareForm::showOutcome(const Fabric& fabric) {
    const FabricTraits& traits = fabric.traits();
    if (traits.isGpuAssumed)
        fields_.at("gpu")->showDefault(Text::tr("%1 (assumed)").arg(gpuFigures(traits.gpu).name));
    fields_.at("gpus_per_server")->showDefault(formatNumber(fabric.gpus().perServer()));
    fields_.at("nvlink_domain")->showDefault(formatNumber(fabric.gpus().perDomain()));
    fields_.at("nvlink_gbps")->showDefault(formatRate(traits.nvlinkGbps));
}

void HardwareForm::followGpu() {
    const auto model = static_cast<GpuModel>(fields_.at("gpu")->value());
    const GpuFigures gpu = model == GpuModel::Auto ? GpuFigures() : gpuFigures(model);
    fields_.at("nvlink_gbps")->setText({});
    fields_.at("nvlink_domain")->setText(gpu.nvlinkDomain > gpu.gpusPerServer ? QString::number(gpu.nvlinkDomain) : "");
}

void openHardwareDialog(QWidget& window, const FabricPtr& fabric, const std::function<void(const FabricPtr&)>& use) {
    (new HardwareDialog(window, fabric, use))->open();
}

} // namespace closeup
