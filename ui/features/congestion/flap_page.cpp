// What a link flap costs under the retransmission settings, and which settings to choose.

#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/flap.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/congestion_parameters.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/congestion/parts.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <cmath>

namespace closeup {
namespace {

class FlapPage : public Panel {
public:
    explicit FlapPage(Workspace& workspace) : Panel(workspace) {
        auto* form = new QFormLayout;
        form->setVerticalSpacing(4);
        for (const char* key : {"length_s", "longest_s", "timeout", "retry_count", "adaptive", "reroute_s"})
            addField(*form, parameterNamed(flapParameters(), key));
        workspace.adopt(*chart_);
        form->addRow(makeButton(Text::tr("Use the recommendation"),
                                [this] { change([](FlapSettings& flap) { flap = recommendedFor(flap); }); }));

        chart_->setObjectName("stallChart");
        outcome_->setObjectName("flapOutcome");
        hit_->setObjectName("flapFlows");
        auto* words = new QWidget;
        QBoxLayout* column = makeColumn(words);
        addWidgets(*column, {outcome_, advice_, hit_, flows_, makeParagraph(flapCaveat(), "muted")});
        column->addStretch();
        QScrollArea* scroller = makeScroller(words, Text::tr("What the flap does"));
        scroller->setFrameShape(QFrame::NoFrame);
        QBoxLayout* row = makeRow({});
        row->setSpacing(16);
        row->addLayout(form);
        row->addWidget(chart_, 1);
        row->addWidget(scroller, 1);
        makeColumn(this)->addLayout(row);
        connect(flows_, &RowList::picked, &workspace, &Workspace::reveal);
        connect(chart_, &ChartFrame::pickedAt, this, [this](QPointF point) {
            const double toTheMillisecond = std::round(std::clamp(point.x(), 0.0, maxFlapS) * 1000) / 1000;
            change([=](FlapSettings& flap) { flap.lengthS = toTheMillisecond; });
        });
    }

protected:
    void refresh() override {
        const FlapSettings flap = workspace().document().scenario().congestion.flap;
        for (ParameterField* field : fields_) {
            const double value = parameterNamed(flapParameters(), field->parameter().key).get(flap);
            if (field->text() != field->parameter().format(value))
                field->setValue(value);
        }
        const ResultPtr result = workspace().document().result();
        const Flap onFabric = result ? flapOn(*result->state, flap) : Flap{flap};
        chart_->setChart(stallChart(onFabric));
        chart_->setCaption(Text::tr("NCCL_IB_TIMEOUT %1, NCCL_IB_RETRY_CNT %2. The vertical line is a flap of %3.")
                               .arg(QString::number(flap.timeoutExponent), QString::number(flap.retryCount),
                                    formatDuration(flap.lengthS)) +
                           '\n' + scenarioCaption(workspace().document().scenario()));
        chart_->setCursorAt(flap.lengthS > 0 ? std::optional(flap.lengthS) : std::nullopt);
        setRole(*outcome_, onFabric.outcome().fate == FlapFate::Recovers ? "" : "alarm");
        QStringList outcome{describeFlapOutcome(onFabric)};
        if (flap.link && result && result->jobs)
            outcome << describeJobsHit(onFabric, *result->jobs);
        outcome_->setText(outcome.join(' '));
        advice_->setText(describeFlapAdvice(onFabric));
        showFlowsHit(result, flap.link);
    }

private:
    void change(const std::function<void(FlapSettings&)>& edit) {
        workspace().document().edit(Text::tr("Change the flap"),
                                    [&](Scenario& scenario) { edit(scenario.congestion.flap); });
    }

    void addField(QFormLayout& form, const Setting<FlapSettings>& setting) {
        auto* field = new ParameterField(setting);
        field->addTo(form);
        fields_.push_back(field);
        // A value out of range stays in its field, which marks it.
        connect(field, &ParameterField::committed, this, [=, this] {
            failureOf([&] { change([&](FlapSettings& flap) { setting.set(flap, field->value()); }); });
        });
    }

    void showFlowsHit(const ResultPtr& result, std::optional<LinkId> link) {
        hit_->setText(
            Text::tr("For the flows and jobs that it hits, right-click a link or a GPU and choose Flap this link."));
        if (!link || !result)
            return flows_->setRows({});
        const FlowsHit hit = flowsHitBy(*result->solution, *link);
        hit_->setText(Text::tr("On %1 it hits %2, with %3 at fair share.")
                          .arg(briefNameOf(result->fabric(), *link),
                               formatCount(hit.count, Text::tr("%1 flow"), Text::tr("%1 flows")),
                               formatRate(hit.gbps)));
        flows_->setTable(flowsHitTable(result, hit), {"src", "dst", "rate_gbps"});
    }

    std::vector<ParameterField*> fields_;
    ChartView* chart_ = new ChartView;
    QLabel* outcome_ = makeParagraph();
    QLabel* advice_ = makeParagraph();
    QLabel* hit_ = makeParagraph();
    RowList* flows_ = new RowList(Text::tr("Flows hit"), 4);
};

} // namespace

QWidget* makeFlapPage(Workspace& workspace) {
    return new FlapPage(workspace);
}

} // namespace closeup
