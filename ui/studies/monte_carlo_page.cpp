#include "ui/studies/monte_carlo_page.h"

#include "core/scenario/scenario.h"
#include "ui/studies/study_fields.h"
#include "ui/widgets/basics.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace closeup {

MonteCarloPage::MonteCarloPage(Workspace& workspace)
    : StudyPage(workspace,
                tr("What will random failures cost? Each sample is the fabric at a random moment, with parts "
                   "down at their failure rates. A curve fails a growing share of the links or switches "
                   "instead. Click a row of the Samples table to replay it on the map.")),
      sampling_(new QComboBox), samples_(new QSpinBox), upTo_(new QSpinBox), seed_(new QSpinBox),
      rates_(makeButton(tr("Rates…"), [this] { editRates(); })) {
    sampling_->setObjectName("sampling");
    sampling_->addItems({tr("Parts at their failure rates"), tr("A growing share of the links"),
                         tr("A growing share of the trunks"), tr("A growing share of the switches")});
    sampling_->setItemData(static_cast<int>(Sampling::Trunks), tr("Trunks are the links between switches"),
                           Qt::ToolTipRole);
    rates_->setObjectName("rates");
    samples_->setObjectName("samples");
    samples_->setRange(1, mostSamples);
    upTo_->setAccessibleName(tr("Where the curve ends"));
    upTo_->setRange(1, 100);
    upTo_->setPrefix(tr("up to "));
    upTo_->setSuffix(" %");
    upTo_->setValue(qRound(100 * monteCarlo_.largestShare));
    seed_->setRange(-1, 999'999);
    seed_->setValue(-1);
    seed_->setSpecialValueText(tr("scenario's"));
    addSetting(tr("Fail"), sampling_);
    addSetting({}, rates_);
    addSetting({}, upTo_);
    addSetting(tr("Samples"), samples_);
    addSetting(tr("Seed"), seed_);
    connect(sampling_, &QComboBox::currentIndexChanged, this, &MonteCarloPage::followSampling);
    followSampling();
}

void MonteCarloPage::followSampling() {
    monteCarlo_.sampling = static_cast<Sampling>(sampling_->currentIndex());
    rates_->setVisible(!monteCarlo_.isCurve());
    upTo_->setVisible(monteCarlo_.isCurve());
    samples_->setSuffix(monteCarlo_.isCurve() ? tr(" a step") : QString());
    samples_->setValue(static_cast<int>(monteCarlo_.isCurve() ? defaultCurveSamples : MonteCarloSettings().samples));
}

void MonteCarloPage::editRates() {
    auto* dialog =
        new NumbersDialog(this, tr("Failure rates"),
                          tr("The default rates are other operators' published figures, and the repair times "
                             "are assumptions. Put in your own."));
    dialog->addHeadings({tr("Part"), tr("Fail in a year"), tr("Repair takes"), tr("Source of the default rate")});
    for (std::size_t kind = 0; kind < failingPartCount; ++kind) {
        const FailingPartInfo part = failingParts()[kind];
        FailureRate& rate = monteCarlo_.rates[kind];
        dialog->addRow(part.title,
                       {{part.key + "Rate", &rate.percentPerYear, mostPercentPerYear, 3, " %"},
                        {part.key + "Repair", &rate.repairHours, mostRepairHours, 1, " h"}},
                       part.source);
    }
    dialog->addRow(tr("A job's restart"), {{"restart", &monteCarlo_.restartMinutes, mostRestartMinutes, 0, " min"}});
    dialog->open();
}

StudyPage::Work MonteCarloPage::prepare() {
    monteCarlo_.samples = samples_->value();
    monteCarlo_.largestShare = upTo_->value() / 100.0;
    return [chosen = monteCarlo_, seed = seed_->value()](const Scenario& scenario, const StudyControl& control) {
        MonteCarloSettings settings = chosen;
        settings.seed = seed < 0 ? scenario.seed : seed;
        return Outcome{monteCarloReport(runMonteCarlo(scenario, settings, {}, control), &scenario)};
    };
}

} // namespace closeup
