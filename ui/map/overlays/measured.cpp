// The overlays of what was seen on the real cluster.

#include "core/analysis/evidence/fabric_changes.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/metric.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/overlays/overlay.h"

#include <cmath>

namespace closeup {
namespace {

/// Gives a port with no reading the lowest level, and a colour that no value has.
Coloring colorReadings(const OverlayInput& input, Palette palette, Measured what,
                       const std::function<Level(ArcId, double)>& levelOfReading) {
    constexpr Level lowestReading = 1;
    const ResultPtr result = input.result;
    const Metric& metric = metrics::ofMeasured(what);
    const MetricValues values = metric.of(*result);
    palette.colors[lowestReading] = palette.colors[0];
    palette.colors[0] = blend(input.theme->canvas, input.theme->mutedText, 0.1).rgb();
    Coloring coloring = colorArcs(*result->state, std::move(palette), [&](ArcId arc) -> Level {
        if (std::isnan(values[arc]))
            return 0;
        const Level level = levelOfReading(arc, values[arc]);
        return level == 0 ? lowestReading : std::max<Level>(level, lowestReading + 1);
    });
    coloring.legend = {.title = metric.title(), .low = "0", .swatches = {{coloring.color(0), Text::tr("no data")}}};
    // The colouring keeps the result alive, for the values point into it.
    coloring.shortValue = [result, values, &metric](ArcId arc) {
        return std::isnan(values[arc]) ? QString() : metric.format(values[arc]);
    };
    coloring.readOut = [text = coloring.shortValue, &metric](ArcId arc) {
        return Text::tr("%1: %2").arg(metric.title(), text(arc).isEmpty() ? Text::tr("no data") : text(arc));
    };
    if (const Shared<PortReadings>& readings = result->scenario->observed.ports; !readings || !readings->has(what)) {
        coloring.notice =
            readings ? Text::tr("The counters that were read do not give this.") : Text::tr("No counters were read.");
        coloring.lack = Lack::Counters;
    }
    return coloring;
}

double shareOfSpeed(const Result& result, ArcId arc, double gbps) {
    return gbps / result.fabric().link(linkOf(arc)).gbpsAsFound();
}

Coloring colorMeasuredLoad(const OverlayInput& input) {
    Coloring coloring = colorReadings(input, Palette::load(*input.theme), Measured::Gbps, [&](ArcId arc, double gbps) {
        return levelOf(shareOfSpeed(*input.result, arc, gbps));
    });
    coloring.legend.high = Text::tr("%1 of link speed").arg(formatPercent(1));
    return coloring;
}

/// Counts have no natural top, so the scale ends at the highest.
Coloring colorCounts(const OverlayInput& input, Measured what, bool isLogarithmic) {
    double highest = 0;
    const MetricValues values = metrics::ofMeasured(what).of(*input.result);
    for (const ArcId arc : input.result->fabric().arcs())
        highest = std::fmax(highest, values[arc]);
    const double top = what == Measured::PauseFraction ? 1 : std::max(1.0, highest);
    Coloring coloring = colorReadings(input, Palette::pause(*input.theme), what, [&](ArcId, double value) {
        return levelOf(isLogarithmic ? std::log1p(value) / std::log1p(top) : value / top);
    });
    coloring.legend.low = "> 0";
    coloring.legend.high = metrics::ofMeasured(what).format(top);
    coloring.legend.swatches.insert(coloring.legend.swatches.begin(), {coloring.color(1), "0"});
    if (isLogarithmic)
        coloring.legend.title = Text::tr("%1, on a log scale").arg(coloring.legend.title);
    return coloring;
}

Coloring colorMeasuredPauses(const OverlayInput& input) {
    const Shared<PortReadings>& readings = input.result->scenario->observed.ports;
    const Measured usual = input.result->fabric().traits().isInfiniBand ? Measured::WaitPerS : Measured::PauseFraction;
    return colorCounts(input, readings ? readings->pauseMeasure().value_or(usual) : usual, false);
}

Coloring colorUnexplained(const OverlayInput& input) {
    constexpr double strongestShare = 0.5;
    const ResultPtr result = input.result;
    const MetricValues modelled = metrics::load.of(*result);
    Coloring coloring =
        colorReadings(input, Palette::change(*input.theme), Measured::Gbps, [&](ArcId arc, double gbps) {
            return signedLevelOf(shareOfSpeed(*result, arc, gbps - modelled[arc]) / strongestShare);
        });
    coloring.legend.title = Text::tr("Measured less modelled");
    coloring.legend.low = "−" + formatPercent(strongestShare);
    coloring.legend.high = Text::tr("+%1 of link speed").arg(formatPercent(strongestShare));
    coloring.shortValue = [result, modelled, measured = metrics::ofMeasured(Measured::Gbps).of(*result)](ArcId arc) {
        const double gbps = measured[arc] - modelled[arc];
        return std::isnan(gbps) ? QString() : (gbps < 0 ? "−" : "+") + formatNumber(std::abs(gbps)) + u'G';
    };
    coloring.readOut = [result, modelled, measured = coloring.readOut](ArcId arc) {
        return measured(arc) + " · " + Text::tr("modelled %1").arg(formatRate(modelled[arc]));
    };
    if (coloring.notice.isEmpty() && !hasTraffic(*result->scenario))
        coloring.notice = Text::tr("The model has no traffic, so none of the load is explained.");
    return coloring;
}

Coloring colorFabricChanges(const OverlayInput& input) {
    // By rising gravity, so that a folded cell shows the gravest.
    enum Shade : Level { Same, Added, Altered, Lost };
    const FabricState& state = *input.result->state;
    const Fabric& fabric = state.fabric();
    const FabricPtr& earlier = input.result->scenario->observed.earlierFabric;
    IdVector<LinkId, Level> links(fabric.linkCount());
    IdVector<NodeId, Level> nodes(fabric.nodeCount());
    const auto texts = std::make_shared<std::map<Element, QString>>();
    for (const FabricChange& change : earlier ? changesBetween(*earlier, fabric) : std::vector<FabricChange>()) {
        using enum FabricChange::Kind;
        const Level shade = change.kind == Renamed                                ? Same
                            : change.kind <= CableGone                            ? Lost
                            : change.kind >= NewDevice && change.kind != Replaced ? Added
                                                                                  : Altered;
        for (const Element& element : change.elements) {
            std::vector<NodeId> ends = nodesOf(fabric, element);
            if (const auto* link = std::get_if<LinkId>(&element)) {
                links[*link] = shade;
                texts->emplace(*link, change.text);
                ends = {fabric.link(*link).lower, fabric.link(*link).upper};
            }
            for (const NodeId node : ends) {
                nodes[node] = std::max(nodes[node], shade);
                texts->emplace(node, change.text);
            }
        }
    }
    const std::vector<QColor> colors{input.theme->accent, input.theme->warning, input.theme->failure};
    Coloring coloring =
        colorArcs(state, Palette::categories(*input.theme, colors, 1), [&](ArcId arc) { return links[linkOf(arc)]; });
    colorNodes(coloring, state, [&](NodeId node) { return nodes[node]; });
    coloring.switchesShowLinks = false;
    coloring.legend = {.title = Text::tr("Since the earlier fabric"),
                       .swatches = {{colors[0], Text::tr("new")},
                                    {colors[1], Text::tr("changed")},
                                    {colors[2], Text::tr("lost a cable or device")}}};
    const auto textOf = [texts](const Element& element) {
        return texts->contains(element) ? texts->at(element) : QString();
    };
    coloring.readOut = [textOf](ArcId arc) { return textOf(linkOf(arc)); };
    coloring.nodeReadOut = textOf;
    if (std::ranges::all_of(nodes, [](Level level) { return level == Same; }))
        coloring.notice =
            earlier ? Text::tr("The cabling has not changed.") : Text::tr("The fabric has not been updated.");
    coloring.lack = earlier ? Lack::Nothing : Lack::EarlierFabric;
    return coloring;
}

} // namespace

std::vector<Overlay> measuredOverlays() {
    const auto errors = [](const OverlayInput& input) { return colorCounts(input, Measured::Errors, true); };
    return {{"measured", Text::tr("Measured load"), Text::tr("What the ports' counters say that each link carries"),
             colorMeasuredLoad, false},
            {"measured_pauses", Text::tr("Measured pauses"),
             Text::tr("The counters of pauses, or of waits for credits"), colorMeasuredPauses, false},
            {"errors", Text::tr("Errors"), Text::tr("The errors that each port has counted"), errors, false},
            {"unexplained", Text::tr("Unexplained"), Text::tr("The measured load less the model's"), colorUnexplained,
             false}};
}

Overlay fabricChangesOverlay() {
    return {"diff", Text::tr("Fabric changes"), Text::tr("What changed when the fabric was last updated"),
            colorFabricChanges, false};
}

} // namespace closeup
