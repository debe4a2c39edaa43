#include "core/analysis/metrics/tables.h"

#include "core/analysis/findings/flow_owner.h"
#include "core/analysis/metrics/metric.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr double noValue = MetricValues::missing;
constexpr double usPerSecond = 1e6;

/// Files always have the simulated columns, but people see them only if the scenario asks for a simulation.
/// Likewise with the draws, if there are several.
bool showsSource(const Result& result, MetricSource source) {
    if (source == MetricSource::Measured)
        return hasFinished(result, source);
    if (source == MetricSource::Timeline)
        return result.timeline != nullptr;
    if (source == MetricSource::Draws)
        return drawCountOf(result) > 1;
    return source != MetricSource::Simulated || result.scenario->congestion.enabled;
}

/// Row 0 is that of `first`, an ArcId or a NodeId.
template <class IdType>
Column metricColumn(const ResultPtr& result, const Metric& metric, IdType first, const QString& keyPrefix = {}) {
    // The column keeps the result alive, for the values point into it.
    return {
        keyPrefix + metric.key, titleIf(showsSource(*result, metric.source), metric.title()), metric.quantity,
        [result, values = metric.of(*result), first](std::size_t row) { return values[IdType(first.value + row)]; }};
}

/// What one row of the table of flows stands for: some listed streams, or an aggregate.
class FlowStreams {
public:
    FlowStreams(const Result& result, FlowRow each, std::size_t row)
        : result_(result), routes_(*result.solution->routes), isWhole_(each == FlowRow::WholeFlow) {
        const std::size_t listed = listedRows(routes_, each);
        if (row >= listed) {
            pair_ = routes_.torPair(row - listed);
            aggregate_ = pair_.aggregate;
            first_ = aggregate_->firstStream;
            count_ = aggregate_->lastStream - first_;
        } else {
            count_ = isWhole_ ? routes_.queuePairs : 1;
            first_ = row * count_;
        }
    }

    static std::size_t listedRows(const Routes& routes, FlowRow each) {
        return each == FlowRow::WholeFlow ? routes.traffic->flows.size() : routes.listedStreamCount();
    }

    QString source() const { return uniqueName(routes_.fabric(), flow().source); }
    QString destination() const { return uniqueName(routes_.fabric(), flow().destination); }
    double demandGbps() const { return flow().demandGbps; }
    double bytes() const { return flow().bytes; }
    double flowCount() const { return isListed() ? 1 : aggregate_->flowCount * pair_.share; }
    Cell flowNumber() const { return isListed() ? Cell(listedFlow()) : Cell(); }
    Cell queuePair() const { return isListed() ? Cell(first_ % routes_.queuePairs) : Cell(); }
    QString status() const { return flowStatusKey(isListed() ? routes_.status[first_] : aggregate_->status); }
    QString job() const { return isListed() ? jobOfFlow(result_, listedFlow()) : jobOfAggregate(result_, *aggregate_); }

    double rateGbps() const {
        if (!isListed())
            return result_.solution->aggregateRateGbps(*aggregate_) * pair_.share;
        return isWhole_ ? result_.solution->flowRateGbps(listedFlow()) : result_.solution->rateGbps[first_];
    }

    /// A trigger can start a flow later than it is given.
    double startUs() const { return isWhole_ ? flow().startUs : actualStartUs(); }
    double finishS() const { return finishUs() / usPerSecond; }
    double completionS() const { return (finishUs() - actualStartUs()) / usPerSecond; }

    double simulatedGbps() const {
        double gbps = 0;
        for (std::size_t stream = first_; stream < first_ + count_; ++stream) {
            const SimulatedFlow* sender = simulated(stream);
            if (sender == nullptr)
                return noValue;
            gbps += sender->gbps;
        }
        return isListed() ? gbps : noValue;
    }

    double simulatedCompletionS() const {
        double slowestUs = 0;
        for (std::size_t stream = first_; stream < first_ + count_; ++stream) {
            const SimulatedFlow* sender = simulated(stream);
            if (sender == nullptr || !sender->completionUs)
                return noValue;
            slowestUs = std::max(slowestUs, *sender->completionUs);
        }
        return isListed() ? slowestUs / usPerSecond : noValue;
    }

    /// The ids of its arcs, as in the table of links.
    QString path() const {
        QString text;
        for (const ArcId arc : isListed() ? routes_.path(first_) : std::vector<ArcId>()) {
            if (!text.isEmpty())
                text += u' ';
            text += QString::number(arc.value);
        }
        return text;
    }

    Elements endsAndLinks() const {
        Elements elements{flow().source, flow().destination};
        for (std::size_t stream = first_; isListed() && stream < first_ + count_; ++stream)
            std::ranges::transform(routes_.path(stream), std::back_inserter(elements), linkOf);
        return elements;
    }

private:
    bool isListed() const { return aggregate_ == nullptr; }
    std::size_t listedFlow() const { return first_ / routes_.queuePairs; }

    Flow flow() const {
        if (isListed())
            return isWhole_ ? routes_.traffic->flows[listedFlow()] : routes_.flowOf(first_);
        const DenseTraffic& dense = routes_.traffic->dense[aggregate_->part];
        return {pair_.source, pair_.destination, dense.demandGbps * flowCount(), dense.bytes * flowCount(),
                dense.startUs};
    }

    double actualStartUs() const {
        return result_.timeline && isListed() ? result_.timeline->startUs[first_] : flow().startUs;
    }

    /// That of its slowest stream.
    double finishUs() const {
        if (!result_.timeline || count_ == 0)
            return noValue;
        return std::ranges::max(std::span(result_.timeline->finishUs).subspan(first_, count_));
    }

    const SimulatedFlow* simulated(std::size_t stream) const {
        return hasFinished(result_, MetricSource::Simulated) ? result_.congestion->flowOfRow(stream) : nullptr;
    }

    const Result& result_;
    const Routes& routes_;
    bool isWhole_;
    TorPair pair_;
    const Aggregate* aggregate_ = nullptr;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

} // namespace

Table linksTable(const ResultPtr& result) {
    const auto cells = [&](auto valueOf) {
        return [result, valueOf](std::size_t row) { return valueOf(result->fabric(), ArcId(row)); };
    };
    const auto fromName = [](const Fabric& fabric, ArcId arc) { return uniqueName(fabric, fabric.from(arc)); };
    const auto toName = [](const Fabric& fabric, ArcId arc) { return uniqueName(fabric, fabric.to(arc)); };
    const auto tiers = [](const Fabric& fabric, ArcId arc) -> QString {
        const Link& link = fabric.link(linkOf(arc));
        return tierKey(fabric.node(link.lower).tier) + u'-' + tierKey(fabric.node(link.upper).tier);
    };
    const auto state = [result](std::size_t row) { return linkStateKey(result->state->stateOf(ArcId(row))); };
    std::vector<Column> columns{{"id", {}, Quantity::Count, [](std::size_t row) { return row; }},
                                {"from", Text::tr("From"), {}, cells(fromName)},
                                {"from_port", Text::tr("From port"), {}, cells(std::mem_fn(&Fabric::fromPort))},
                                {"to", Text::tr("To"), {}, cells(toName)},
                                {"to_port", Text::tr("To port"), {}, cells(std::mem_fn(&Fabric::toPort))},
                                {"tier", {}, {}, cells(tiers)},
                                {"state", Text::tr("State"), {}, state, true}};
    for (const Metric* metric : {&metrics::capacity, &metrics::offered, &metrics::load, &metrics::utilization,
                                 &metrics::flows, &metrics::paused, &metrics::settledPaused, &metrics::settledLoad,
                                 &metrics::peakQueue, &metrics::fullChance, &metrics::carried})
        columns.push_back(metricColumn(result, *metric, ArcId(0)));
    const Shared<PortReadings>& readings = result->scenario->observed.ports;
    for (std::size_t what = 0; what < measuredCount; ++what) {
        Column& column = columns.emplace_back(metricColumn(result, metrics::measured[what], ArcId(0)));
        column.title = titleIf(readings && readings->has(static_cast<Measured>(what)), column.title);
    }
    return {.name = "links",
            .columns = std::move(columns),
            .rowCount = result->fabric().arcCount(),
            .subjectOf = [](std::size_t row) { return Elements{linkOf(ArcId(row))}; }};
}

Table switchesTable(const ResultPtr& result) {
    const NodeId first(result->fabric().endpointCount());
    const auto idOf = [first](std::size_t row) { return NodeId(first.value + row); };
    const auto label = [&](const auto& field) {
        return [result, idOf, field](std::size_t row) { return std::invoke(field, result->fabric().node(idOf(row))); };
    };
    const auto unitName = [&](UnitId Node::* field) {
        return label([result, field](const Node& node) {
            return (node.*field).valid() ? result->fabric().unit(node.*field).name : QString();
        });
    };
    const auto linksThat = [&](bool (*counts)(const Result&, LinkId)) {
        return [result, idOf, counts](std::size_t row) {
            return std::ranges::count_if(result->fabric().arcsFrom(idOf(row)),
                                         [&](ArcId arc) { return counts(*result, linkOf(arc)); });
        };
    };
    const auto isDown = [](const Result& of, LinkId link) { return of.state->stateOf(link) == LinkState::Down; };
    const auto links = [result, idOf](std::size_t row) { return result->fabric().arcsFrom(idOf(row)).size(); };
    const auto state = [result, idOf](std::size_t row) {
        return linkStateKey(result->state->isAlive(idOf(row)) ? LinkState::Up : LinkState::Down);
    };
    const auto rail = [](const Node& node) { return node.rail == noRail ? noValue : node.rail; };
    return {.name = "switches",
            .columns = {{"name", Text::tr("Switch"), {}, label(&Node::name)},
                        {"id", {}, {}, label(&Node::id)},
                        {"tier", {}, {}, label([](const Node& node) { return tierKey(node.tier); })},
                        {"container", {}, {}, unitName(&Node::unit)},
                        {"plane", {}, {}, unitName(&Node::plane)},
                        {"rail", {}, Quantity::Count, label(rail)},
                        {"state", Text::tr("State"), {}, state, true},
                        {"links", Text::tr("Links"), Quantity::Count, links},
                        {"links_down", Text::tr("Down"), Quantity::Count, linksThat(isDown)},
                        metricColumn(result, metrics::capacity, first),
                        metricColumn(result, metrics::load, first),
                        metricColumn(result, metrics::utilization, first, "max_"),
                        {"saturated_links", Text::tr("Saturated"), Quantity::Count, linksThat(isSaturated)},
                        metricColumn(result, metrics::paused, first, "max_"),
                        metricColumn(result, metrics::peakQueue, first)},
            .rowCount = result->fabric().switchCount(),
            .subjectOf = [idOf](std::size_t row) { return Elements{idOf(row)}; }};
}

Table flowsTable(const ResultPtr& result, FlowRow each) {
    const auto cells = [&](auto member) {
        return [result, each, member](std::size_t row) { return (FlowStreams(*result, each, row).*member)(); };
    };
    const bool isSimulated = showsSource(*result, MetricSource::Simulated);
    std::vector<Column> columns{
        {"src", Text::tr("From"), {}, cells(&FlowStreams::source)},
        {"dst", Text::tr("To"), {}, cells(&FlowStreams::destination)},
        {"demand_gbps", Text::tr("Demand"), Quantity::Gbps, cells(&FlowStreams::demandGbps)},
        {"rate_gbps", Text::tr("Fair share"), Quantity::Gbps, cells(&FlowStreams::rateGbps)},
        {"status", Text::tr("Status"), {}, cells(&FlowStreams::status), true},
        {"path", {}, {}, cells(&FlowStreams::path)},
        {"completion_s", Text::tr("Completion"), Quantity::Seconds, cells(&FlowStreams::completionS)},
        {"simulated_gbps", titleIf(isSimulated, Text::tr("Simulated")), Quantity::Gbps,
         cells(&FlowStreams::simulatedGbps)},
        {"flow", {}, Quantity::Count, cells(&FlowStreams::flowNumber)},
        {"qp", {}, Quantity::Count, cells(&FlowStreams::queuePair)},
        {"flows", {}, Quantity::Count, cells(&FlowStreams::flowCount)},
        {"bytes", Text::tr("Bytes"), Quantity::Bytes, cells(&FlowStreams::bytes)},
        {"start_us", Text::tr("Start"), Quantity::Microseconds, cells(&FlowStreams::startUs)},
        {"finish_s", {}, Quantity::Seconds, cells(&FlowStreams::finishS)},
        {"simulated_completion_s", {}, Quantity::Seconds, cells(&FlowStreams::simulatedCompletionS)},
        {"job", titleIf(result->jobs != nullptr, Text::tr("Job")), {}, cells(&FlowStreams::job)}};
    if (each == FlowRow::WholeFlow)
        std::erase_if(columns, [](const Column& column) { return column.key == u"path" || column.key == u"qp"; });
    const Routes& routes = *result->solution->routes;
    return {.name = "flows",
            .columns = std::move(columns),
            .rowCount = FlowStreams::listedRows(routes, each) + routes.torPairCount(),
            .subjectOf = cells(&FlowStreams::endsAndLinks)};
}

} // namespace closeup
