#include "core/analysis/analyses/monte_carlo_parameters.h"
#include "core/model/base/text.h"
#include "ui/features/studies/pages.h"
#include "ui/kit/report/parameters_dialog.h"
#include "ui/kit/widgets/parameter_field.h"

#include <QPushButton>

namespace closeup {
namespace {

class MonteCarloPage : public AnalysisPage {
public:
    explicit MonteCarloPage(Shell& shell) : AnalysisPage(shell, analysisNamed("montecarlo")) {
        rates_->addHeadings({Text::tr("Part"), Text::tr("Fail in a year"), Text::tr("Repair takes"),
                             Text::tr("Source of the default rate")});
        for (std::size_t kind = 0; kind < failingPartCount; ++kind)
            rates_->addRow(failingParts()[kind].title, {failureRateParameter(kind), repairHoursParameter(kind)},
                           failingParts()[kind].source);
        Parameter restart = parameterNamed(analysisNamed("montecarlo").parameters, "restart_minutes");
        restart.title = Text::tr("A job's restart");
        rates_->addRow(restart.title, {restart});
        addSetting(ratesButton_, "curve");
        connect(&field("curve"), &ParameterField::edited, this, [this] { followSampling(); });
        followSampling();
    }

private:
    void followSampling() {
        const bool isCurve = !field("curve").text().isEmpty();
        ratesButton_->setVisible(!isCurve);
        setFieldVisible("up_to", isCurve);
        field("samples").setValue(static_cast<double>(isCurve ? defaultCurveSamples : MonteCarloSettings().samples));
    }

    bool prepare(Arguments& arguments) override {
        if (arguments.has("curve")) {
            arguments.set("restart_minutes", {});
            return true;
        }
        const auto add = [&](const QString& key, std::size_t kind, const Parameter& ofKind) {
            if (arguments.has(ofKind.key))
                arguments.set(key, arguments.values(key)
                                       << failingParts()[kind].key + u'=' + arguments.text(ofKind.key));
        };
        for (std::size_t kind = 0; kind < failingPartCount; ++kind) {
            add("rate", kind, failureRateParameter(kind));
            add("repair_hours", kind, repairHoursParameter(kind));
        }
        return true;
    }

    ParametersDialog* rates_ =
        new ParametersDialog(this, Text::tr("Failure rates"),
                             Text::tr("The default rates are other operators' published figures, and the repair times "
                                      "are assumptions. Put in your own."));
    QPushButton* ratesButton_ = adoptDialog(Text::tr("Rates…"), *rates_);
};

} // namespace

AnalysisPage* makeMonteCarloPage(Shell& shell) {
    return new MonteCarloPage(shell);
}

} // namespace closeup
