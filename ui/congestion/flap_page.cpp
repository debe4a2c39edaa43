// What a link flap costs under the retransmission settings, and which settings to choose.

#include "core/base/text.h"
#include "core/congestion/flap.h"
#include "core/congestion/parameters.h"
#include "core/fabric/names.h"
#include "core/fabric/titles.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/description.h"
#include "core/scenario/scenario.h"
#include "ui/congestion/parts.h"
#include "ui/congestion/plot_chart.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/row_list.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include <cmath>

namespace closeup {
namespace {

Plot stallPlot(const FlapSettings& flap, const Theme& theme) {
    const std::vector<double> lengthsS = flapLengthsS(flap, 100);
    const Plot::Axis seconds{.format = formatDuration, .least = lengthsS.front(), .most = 1, .isLogarithmic = true};
    Plot plot{.title = Text::tr("Stall against flap length"), .x = seconds, .y = seconds};
    plot.x.label = Text::tr("Flap length");
    plot.y.label = Text::tr("Stall");
    const auto add = [&](const QString& title, const FlapSettings& settings, bool recovers, QColor color,
                         Plot::Mark mark) {
        Plot::Trace trace{title, lengthsS, {}, color, mark};
        for (const double lengthS : lengthsS) {
            const FlapOutcome outcome = flapOutcome(settings, lengthS);
            const bool isShown = (outcome.fate == FlapFate::Recovers) == recovers && std::isfinite(outcome.stallS);
            trace.y.push_back(isShown ? outcome.stallS : NAN);
        }
        plot.traces.push_back(std::move(trace));
    };
    add(Text::tr("recommended"), recommendedFor(flap), true, theme.good, Plot::Mark::Dashes);
    add(Text::tr("as set"), flap, true, theme.accent, Plot::Mark::Line);
    add(Text::tr("dies"), flap, false, theme.failure, Plot::Mark::Line);
    return plot;
}

class FlapPage : public Panel {
public:
    explicit FlapPage(Workspace& workspace) : Panel(workspace), chart_(new PlotChart(workspace)) {
        auto* form = new QFormLayout;
        form->setVerticalSpacing(4);
        addSeconds(*form, length_, Text::tr("Flap length"), &FlapSettings::lengthS);
        addSeconds(*form, longest_, Text::tr("Longest flap"), &FlapSettings::longestS);
        addWhole(*form, timeout_, "NCCL_IB_TIMEOUT", mostTimeoutExponent, &FlapSettings::timeoutExponent);
        addWhole(*form, retries_, "NCCL_IB_RETRY_CNT", mostRetryCount, &FlapSettings::retryCount);
        form->addRow(adaptive_);
        connect(adaptive_, &QCheckBox::clicked, this,
                [this](bool on) { change([=](FlapSettings& flap) { flap.adaptive = on; }); });
        form->addRow(makeButton(Text::tr("Use the recommendation"),
                                [this] { change([](FlapSettings& flap) { flap = recommendedFor(flap); }); }));

        chart_->setObjectName("stallChart");
        outcome_->setObjectName("flapOutcome");
        hit_->setObjectName("flapFlows");
        auto* words = new QWidget;
        QBoxLayout* column = makeColumn(words);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{outcome_, advice_, hit_, flows_, makeParagraph(flapCaveat(), "muted")})
            column->addWidget(widget);
        column->addStretch();
        auto* scroller = new QScrollArea;
        scroller->setAccessibleName(Text::tr("What the flap does"));
        scroller->setWidget(words);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        QBoxLayout* row = makeRow({});
        row->setSpacing(16);
        row->addLayout(form);
        row->addWidget(chart_, 1);
        row->addWidget(scroller, 1);
        makeColumn(this)->addLayout(row);
        connect(flows_, &RowList::picked, &workspace, &Workspace::reveal);
        connect(chart_, &PlotChart::pickedAt, length_, &QDoubleSpinBox::setValue);
    }

protected:
    void refresh() override {
        const FlapSettings flap = workspace().document().scenario().congestion.flap;
        isFilling_ = true;
        length_->setValue(flap.lengthS);
        longest_->setValue(flap.longestS);
        timeout_->setValue(flap.timeoutExponent);
        retries_->setValue(flap.retryCount);
        adaptive_->setChecked(flap.adaptive);
        isFilling_ = false;
        chart_->setPlot(stallPlot(flap, workspace().theme()));
        chart_->setCaption(Text::tr("NCCL_IB_TIMEOUT %1, NCCL_IB_RETRY_CNT %2. The vertical line is a flap of %3.")
                               .arg(QString::number(flap.timeoutExponent), QString::number(flap.retryCount),
                                    formatDuration(flap.lengthS)) +
                           '\n' + scenarioCaption(workspace().document().scenario()));
        chart_->setCursorAt(flap.lengthS > 0 ? std::optional(flap.lengthS) : std::nullopt);
        setRole(*outcome_, flapOutcome(flap, flap.lengthS).fate == FlapFate::Recovers ? "" : "alarm");
        outcome_->setText(describeFlapOutcome(flap));
        advice_->setText(describeFlapAdvice(flap));
        showFlowsHit(flap.link);
    }

private:
    void change(const std::function<void(FlapSettings&)>& edit) {
        if (!isFilling_)
            workspace().document().edit(Text::tr("Change the flap"),
                                        [&](Scenario& scenario) { edit(scenario.congestion.flap); });
    }

    void addSeconds(QFormLayout& form, QDoubleSpinBox* field, const QString& title, double FlapSettings::* member) {
        field->setDecimals(3);
        field->setRange(0, mostFlapS);
        field->setSuffix(" s");
        addField(form, field, title);
        connect(field, &QDoubleSpinBox::valueChanged, this,
                [this, member](double value) { change([=](FlapSettings& flap) { flap.*member = value; }); });
    }

    void addWhole(QFormLayout& form, QSpinBox* field, const QString& title, int most, int FlapSettings::* member) {
        field->setRange(0, most);
        addField(form, field, title);
        connect(field, &QSpinBox::valueChanged, this,
                [this, member](int value) { change([=](FlapSettings& flap) { flap.*member = value; }); });
    }

    static void addField(QFormLayout& form, QAbstractSpinBox* field, const QString& title) {
        field->setKeyboardTracking(false);
        field->setAccessibleName(title);
        form.addRow(title, field);
    }

    void showFlowsHit(std::optional<LinkId> link) {
        constexpr std::size_t mostListed = 200;
        const ResultPtr result = workspace().document().result();
        std::vector<RowList::Row> rows;
        hit_->setText(Text::tr("For the flows that it hits, right-click a link or a GPU and choose Flap this link."));
        if (link && result) {
            const FlowsHit hit = flowsHitBy(*result->solution, *link);
            hit_->setText(Text::tr("On %1 it hits %2, with %3 at fair share.")
                              .arg(nameOf(result->fabric(), *link),
                                   formatCount(hit.count, Text::tr("%1 flow"), Text::tr("%1 flows")),
                                   formatRate(hit.gbps)));
            for (const std::size_t index : std::span(hit.listed).first(std::min(hit.listed.size(), mostListed))) {
                const Flow& flow = result->solution->routes->traffic->flows[index];
                rows.push_back({{briefPairTitle(result->fabric(), flow.source, flow.destination),
                                 formatRate(result->solution->flowRateGbps(index))},
                                {flow.source, flow.destination}});
            }
        }
        flows_->setRows(std::move(rows));
    }

    QDoubleSpinBox* length_ = new QDoubleSpinBox;
    QDoubleSpinBox* longest_ = new QDoubleSpinBox;
    QSpinBox* timeout_ = new QSpinBox;
    QSpinBox* retries_ = new QSpinBox;
    QCheckBox* adaptive_ = new QCheckBox(Text::tr("Adaptive retransmission"));
    PlotChart* chart_;
    QLabel* outcome_ = makeParagraph();
    QLabel* advice_ = makeParagraph();
    QLabel* hit_ = makeParagraph();
    RowList* flows_ = new RowList(Text::tr("Flows hit"), 4);
    bool isFilling_ = false;
};

} // namespace

QWidget* makeFlapPage(Workspace& workspace) {
    return new FlapPage(workspace);
}

} // namespace closeup
