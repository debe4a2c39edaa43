// PFC alone, DCQCN, Swift and the hybrid, side by side.

#include "core/base/text.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/scenario.h"
#include "ui/congestion/figure_views.h"
#include "ui/congestion/on_demand_page.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>

namespace closeup {
namespace {

class ControlsPage : public OnDemandPage {
public:
    explicit ControlsPage(Workspace& workspace)
        : OnDemandPage(workspace, Text::tr("Compare controls"),
                       Text::tr("Simulates this scenario under PFC alone, DCQCN, Swift and the hybrid."),
                       "controls.csv") {
        column().addWidget(table_, 1);
        column().addWidget(caveats_);
        table_->setToolTip(Text::tr("Double-click a control to show it on the map."));
        connect(table_, &QTableWidget::cellActivated, this, [&workspace](int row) {
            const CongestionControl control = congestionControls[row];
            workspace.document().edit(congestionControlTitle(control), [control](Scenario& scenario) {
                scenario.congestion.enabled = true;
                scenario.congestion.control = control;
            });
            workspace.showOverlay("pfc");
        });
    }

private:
    Work work() override {
        return [this](const Result& result, const Progress& progress, const std::stop_token& stop) {
            const Scenario& scenario = *result.scenario;
            const std::vector<ControlOutcome> outcomes =
                compareControls(*result.solution->routes, scenario.failures, scenario.congestion, progress, stop);
            const QString caption =
                Text::tr("Simulated for %1; fair share delivers %2. Double-click a row to see it on the map.")
                    .arg(formatDuration(scenario.congestion.durationMs / 1000),
                         formatRate(result.solution->totals.deliveredGbps));
            return [this, outcomes, caption] {
                notes_ = controlsCaveats(outcomes);
                setFigures(controlsTable(outcomes), caption);
            };
        };
    }

    bool givesSameFigures(const Scenario& then, const Scenario& now) const override {
        Scenario alike = inputsOf(then);
        alike.congestion.enabled = now.congestion.enabled;
        alike.congestion.control = now.congestion.control;
        alike.congestion.flap = now.congestion.flap;
        return alike == inputsOf(now);
    }

    void showFigures(bool isStale) override {
        table_->setFigures(figures(), withAlpha(workspace().theme().accent, isStale ? 0.08 : 0.25));
        table_->setEnabled(!isStale);
        caveats_->setText((figures().rows.empty() ? controlsCaveats({}) : notes_).join(' '));
    }

    BarTable* table_ = new BarTable(Text::tr("Controls"));
    QLabel* caveats_ = makeParagraph({}, "muted");
    QStringList notes_;
};

} // namespace

OnDemandPage* makeControlsPage(Workspace& workspace) {
    return new ControlsPage(workspace);
}

} // namespace closeup
