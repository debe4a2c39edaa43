// Where hashed flows collide, and what other seeds, more queue pairs and spraying would deliver.

#include "core/base/text.h"
#include "core/io/congestion/congestion_tables.h"
#include "core/scenario/description.h"
#include "core/scenario/scenario.h"
#include "ui/congestion/figure_views.h"
#include "ui/congestion/on_demand_page.h"
#include "ui/congestion/plot_chart.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace closeup {
namespace {

Plot spreadPlot(const std::vector<RoutingSpread>& spreads, const Theme& theme) {
    Plot plot{.title = Text::tr("Delivered share of the offered traffic"),
              .x = {.label = Text::tr("ECMP queue pairs, then spraying"),
                    .least = -0.5,
                    .most = static_cast<double>(spreads.size()) - 0.5},
              .y = {.format = [](double share) { return formatPercent(share); }, .least = 0.95, .most = 1}};
    Plot::Trace seeds{Text::tr("one hash seed"), {}, {}, withAlpha(theme.accent, 0.6), Plot::Mark::Dots};
    Plot::Trace means{Text::tr("mean"), {}, {}, theme.warning, Plot::Mark::Diamonds};
    for (const RoutingSpread& spread : spreads) {
        const auto place = static_cast<double>(means.x.size());
        plot.x.categories << (spread.routing.mode == RoutingMode::Ecmp    ? QString::number(spread.routing.queuePairs)
                              : spread.routing.mode == RoutingMode::Spray ? Text::tr("Even")
                                                                          : Text::tr("Adapt."));
        for (std::size_t seed = 0; seed < spread.deliveredShares.size(); ++seed) {
            // Side by side in a fixed scatter, so that equal values do not hide each other.
            seeds.x.push_back(place + (static_cast<double>((seed * 7 + 5) % 11) - 5) * 0.05);
            seeds.y.push_back(spread.deliveredShares[seed]);
        }
        means.x.push_back(place);
        means.y.push_back(spread.meanShare);
        plot.y.least = std::min(plot.y.least, std::max(spread.deliveredShares.front() - 0.03, 0.0));
    }
    if (!spreads.empty())
        plot.traces = {std::move(seeds), std::move(means)};
    return plot;
}

class EcmpPage : public OnDemandPage {
public:
    explicit EcmpPage(Workspace& workspace)
        : OnDemandPage(workspace, Text::tr("Try queue pairs"),
                       Text::tr("Routes the same flows with 1 to 16 queue pairs, other hash seeds, and spraying."),
                       "spread.csv"),
          chart_(new PlotChart(workspace)) {
        chart_->setObjectName("spreadChart");
        tables_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        tables_->addWidget(collisions_);
        tables_->addWidget(spread_);
        swap_ = makeButton({}, [this] {
            showTable(tables_->currentWidget() == spread_ ? static_cast<QWidget*>(collisions_) : spread_);
        });
        header().insertWidget(header().count() - 1, swap_);
        QBoxLayout* row = makeRow({});
        row->addWidget(chart_, 1);
        row->addWidget(tables_, 2);
        column().addLayout(row, 1);

        connect(&finding_, &BackgroundJob::runningChanged, this, &Panel::scheduleRefresh);
        connect(collisions_, &TableView::picked, &workspace, &Workspace::reveal);
        spread_->setToolTip(Text::tr("Double-click a routing to use it."));
        connect(spread_, &QTableWidget::cellActivated, this,
                [this](int place) { useRouting(spreads_[place].routing); });
        connect(&workspace.document(), &Document::fabricChanged, this, [this] { showCollisions(); });
        showTable(collisions_);
    }

private:
    void useRouting(const RoutingSettings& routing) {
        const QString title = routingSpreadTitle(routing);
        workspace().document().edit(title, [&](Scenario& scenario) {
            scenario.routing.mode = routing.mode;
            scenario.routing.queuePairs = routing.queuePairs;
        });
        workspace().announce(Text::tr("The routing is now %1. Undo takes it back.").arg(title));
    }
    void hideEvent(QHideEvent* /*event*/) override {
        workspace().clearHighlights(this);
        scheduleRefresh();
    }

    void showTable(QWidget* table) {
        tables_->setCurrentWidget(table);
        chart_->setVisible(table == spread_);
        swap_->setText(table == spread_ ? Text::tr("Show collisions") : Text::tr("Show figures"));
        scheduleRefresh();
    }

    Work work() override {
        return [this](const Result& result, const Progress& progress, const std::stop_token& stop) {
            const int seeds = defaultSeedCount(result);
            const std::vector<RoutingSpread> spreads = studyRoutingSpread(result, seeds, progress, stop);
            return [this, spreads, seeds, table = routingSpreadTable(spreads, *result.scenario),
                    caption = scenarioCaption(*result.scenario)] {
                spreads_ = spreads;
                chart_->setCaption(caption);
                setFigures(table,
                           Text::tr("Means over %1 hash seeds, at fair-share rates. Double-click a row to use it.")
                               .arg(seeds));
                showTable(spread_);
            };
        };
    }

    bool givesSameFigures(const Scenario& then, const Scenario& now) const override {
        Scenario alike = inputsOf(then);
        alike.congestion = now.congestion;
        alike.routing.mode = now.routing.mode;
        alike.routing.queuePairs = now.routing.queuePairs;
        return alike == inputsOf(now);
    }

    void showFigures(bool isStale) override {
        const Theme& theme = workspace().theme();
        if (figures().rows.empty()) {
            spreads_.clear();
            if (tables_->currentWidget() == spread_)
                showTable(collisions_);
        }
        swap_->setEnabled(!spreads_.empty());
        chart_->setPlot(spreadPlot(spreads_, theme));
        chart_->setStale(isStale);
        spread_->setFigures(figures(), withAlpha(theme.accent, isStale ? 0.08 : 0.25));
        spread_->setEnabled(!isStale);
        showCollisions();
    }

    void showCollisions() {
        const ResultPtr result = workspace().document().result();
        if (const SolutionPtr solution = result ? result->solution : nullptr; solution != listed_) {
            listed_ = solution;
            findCollisionsOf(result);
        }
        collisions_->setStale(!workspace().document().isCurrent() || finding_.isRunning());
        markCollisions();
    }

    void findCollisionsOf(const ResultPtr& result) {
        collisions_->setEmptyText(Text::tr("Looking for collisions…"));
        if (!result) {
            finding_.cancel();
            links_.clear();
            collisions_->setTable({});
            return;
        }
        finding_.start([result](const std::stop_token& stop) { return findCollisions(*result, stop); },
                       [this, result](const std::vector<Collision>& found) {
                           links_.clear();
                           for (const Collision& collision : found)
                               links_.emplace_back(linkOf(collision.arc));
                           collisions_->setEmptyText(
                               Text::tr("No collisions: no link between switches is offered more than it can carry."));
                           collisions_->setTable(
                               tableOf(collisionsTable(*result, found),
                                       [links = links_](std::size_t row) { return Elements{links[row]}; }));
                           // Jobs collide on thousands of links, and wait for only the first few.
                           if (const auto holding = std::ranges::count_if(
                                   found, [](const Collision& each) { return !each.jobsHeldBack.isEmpty(); });
                               holding > 0)
                               links_.erase(links_.begin() + holding, links_.end());
                       });
    }

    void markCollisions() {
        if (links_.empty() || tables_->currentWidget() != collisions_)
            workspace().clearHighlights(this);
        else
            workspace().setHighlights(this, {{links_, workspace().theme().warning, Text::tr("Flows collide")}});
    }

    PlotChart* chart_;
    QStackedWidget* tables_ = new QStackedWidget;
    TableView* collisions_ = new TableView("collisions");
    BarTable* spread_ = new BarTable(Text::tr("Spread over seeds"));
    QPushButton* swap_ = nullptr;
    std::vector<RoutingSpread> spreads_;
    SolutionPtr listed_;
    Elements links_;
    BackgroundJob finding_{this};
};

} // namespace

OnDemandPage* makeEcmpPage(Workspace& workspace) {
    return new EcmpPage(workspace);
}

} // namespace closeup
