#include "ui/traffic/flow_table.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/congestion/result.h"
#include "core/fabric/names.h"
#include "core/io/text/quantity.h"
#include "core/scenario/flow_owner.h"
#include "core/scenario/scenario.h"
#include "core/scenario/traffic_edits.h"
#include "core/solver/solution.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace closeup {
namespace {

/// The rows are the listed flows, and then the ToR pairs of any aggregated traffic.
class FlowRows {
public:
    explicit FlowRows(ResultPtr result) : result_(std::move(result)) {}

    std::size_t count() const { return listed() + routes().aggregates.size(); }
    bool isListed(std::size_t row) const { return row < listed(); }
    Flow flow(std::size_t row) const {
        return isListed(row) ? routes().traffic->flows[row]
                             : Flow{aggregate(row).sourceTor, aggregate(row).destinationTor};
    }
    FlowStatus status(std::size_t row) const {
        return isListed(row) ? routes().flowStatus(row) : aggregate(row).status;
    }
    double rateGbps(std::size_t row) const {
        return isListed(row) ? result_->solution->flowRateGbps(row)
                             : result_->solution->aggregateRateGbps(aggregate(row));
    }

    QString job(std::size_t row) const {
        return isListed(row) ? jobOfFlow(*result_, row) : jobOfAggregate(*result_, aggregate(row));
    }

    /// That of its slowest queue pair.
    double completionS(std::size_t row) const {
        if (!result_->timeline || !isListed(row))
            return unlimited;
        const std::size_t first = row * routes().queuePairs;
        const auto finishes = std::span(result_->timeline->finishUs).subspan(first, routes().queuePairs);
        return (std::ranges::max(finishes) - result_->timeline->startUs[first]) / 1e6;
    }

    double simulatedGbps(std::size_t row) const {
        double total = 0;
        for (std::size_t pair = 0; pair < routes().queuePairs; ++pair) {
            const SimulatedFlow* simulated = result_->congestion && isListed(row)
                                                 ? result_->congestion->flowOfRow(row * routes().queuePairs + pair)
                                                 : nullptr;
            total += simulated != nullptr ? simulated->gbps : unlimited;
        }
        return total;
    }

    Elements path(std::size_t row) const {
        Elements elements{flow(row).source, flow(row).destination};
        for (std::size_t pair = 0; isListed(row) && pair < routes().queuePairs; ++pair)
            std::ranges::transform(routes().path(row * routes().queuePairs + pair), std::back_inserter(elements),
                                   linkOf);
        return elements;
    }

private:
    const Routes& routes() const { return *result_->solution->routes; }
    std::size_t listed() const { return routes().traffic->flows.size(); }
    const Aggregate& aggregate(std::size_t row) const { return routes().aggregates[row - listed()]; }

    ResultPtr result_;
};

} // namespace

FlowTable::FlowTable(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), table_(new TableView("flows")), choice_(new QComboBox) {
    choice_->addItems({tr("All flows"), tr("With no path")});
    choice_->setAccessibleName(tr("Which flows"));
    table_->addControl(choice_);
    table_->addControl(makeButton(tr("Add a flow"), [this] { addFlow(); }));
    table_->addControl(makeButton(tr("Remove"), [this] { removeSelected(); }));
    table_->setEmptyText(tr("No such flows. Add traffic on the Traffic page, or select two GPUs and add a flow."));
    makeColumn(this)->addWidget(table_);
    connect(choice_, &QComboBox::currentIndexChanged, this, &Panel::scheduleRefresh);
    connect(table_, &TableView::picked, &workspace, &Workspace::reveal);
}

std::vector<TableColumn> FlowTable::columns(const ResultPtr& result) {
    const FlowRows rows(result);
    const auto end = [&](const QString& title, NodeId Flow::* field) {
        TableColumn column = textColumn(
            title, [=](std::size_t row) { return uniqueName(result->fabric(), rows.flow(row).*field); }, 170);
        column.edit = [=, this](std::size_t row, const QString& text) {
            editFlow(row, [&](Flow& flow) { flow.*field = resolveEndpoint(result->fabric(), text); });
        };
        return column;
    };
    const auto amount = [&](const QString& title, double Flow::* field, Dimension dimension,
                            const std::function<QString(double)>& format) {
        TableColumn column = numberColumn(title, [=](std::size_t row) { return rows.flow(row).*field; }, format);
        column.edit = [=, this](std::size_t row, const QString& text) {
            // A demand is shown as scaled by the load slider, and is typed the same way.
            const double scale = dimension == Dimension::Rate && result->scenario->traffic.scale > 0
                                     ? result->scenario->traffic.scale
                                     : 1;
            editFlow(row, [&](Flow& flow) {
                flow.*field = text.isEmpty() ? Flow().*field : parseQuantity(text, dimension) / scale;
            });
        };
        return column;
    };
    std::vector<TableColumn> all{
        end(tr("From"), &Flow::source),
        end(tr("To"), &Flow::destination),
        amount(tr("Demand, Gb/s"), &Flow::demandGbps, Dimension::Rate, {}),
        amount(tr("Bytes"), &Flow::bytes, Dimension::Size, formatBytes),
        amount(tr("Start, µs"), &Flow::startUs, Dimension::Time, {}),
        asStatus(textColumn(
            tr("Status"), [=](std::size_t row) { return flowStatusKey(rows.status(row)); }, 90)),
        numberColumn(tr("Fair share, Gb/s"), [=](std::size_t row) { return rows.rateGbps(row); }),
        numberColumn(tr("Simulated, Gb/s"), [=](std::size_t row) { return rows.simulatedGbps(row); }),
        numberColumn(
            tr("Completion, s"), [=](std::size_t row) { return rows.completionS(row); },
            [](double seconds) { return formatTrimmed(seconds, 6); })};
    if (result->jobs)
        all.push_back(textColumn(tr("Job"), [=](std::size_t row) { return rows.job(row); }, 110));
    return all;
}

void FlowTable::refresh() {
    shown_ = workspace().document().result();
    table_->setStale(!workspace().document().isCurrent());
    if (!shown_) {
        table_->setTable({});
        return;
    }
    const FlowRows rows(shown_);
    table_->setTable({rows.count(), columns(shown_), [rows](std::size_t row) { return rows.path(row); },
                      [rows, all = choice_->currentIndex() == 0](std::size_t row) {
                          return !all && rows.status(row) != FlowStatus::Unroutable;
                      }});
}

const Traffic& FlowTable::shownTraffic() const {
    const Scenario& scenario = workspace().document().scenario();
    if (!shown_ || shown_->scenario->traffic != scenario.traffic || shown_->scenario->seed != scenario.seed)
        throw InputError(tr("These rows are out of date. Try again once solving has finished."));
    return *shown_->solution->routes->traffic;
}

void FlowTable::editFlow(std::size_t row, const std::function<void(Flow&)>& change) {
    if (row >= shownTraffic().flows.size())
        throw InputError(tr("This row stands for all the flows between two ToRs, and cannot be edited."));
    workspace().document().edit(tr("Edit a flow"),
                                [&](Scenario& scenario) { changeFlow(scenario, shownTraffic(), row, change); });
}

void FlowTable::addFlow() {
    const Fabric& fabric = workspace().fabric();
    if (fabric.endpointCount() < 2)
        throw InputError(tr("A flow needs two endpoints, and this fabric has fewer."));
    Flow flow{NodeId(0), NodeId(fabric.endpointCount() - 1)};
    const Elements& selection = workspace().selection();
    if (const std::vector<NodeId> ends = endpointsOf(fabric, selection); ends.size() == 2) {
        const bool isReversed = selection.front() == Element(ends[1]);
        flow = {ends[isReversed ? 1 : 0], ends[isReversed ? 0 : 1]};
    }
    workspace().document().edit(tr("Add a flow"), [&](Scenario& scenario) { appendFlow(scenario, flow); });
    workspace().announce(tr("Added a flow from %1 to %2. Double-click a cell of its row to change it.")
                             .arg(fabric.node(flow.source).name, fabric.node(flow.destination).name));
}

void FlowTable::removeSelected() {
    const std::vector<std::size_t> rows = table_->selectedRows();
    if (rows.empty())
        throw InputError(tr("Select the rows to remove first."));
    workspace().document().edit(tr("Remove flows"),
                                [&](Scenario& scenario) { removeFlows(scenario, shownTraffic(), rows); });
}

} // namespace closeup
