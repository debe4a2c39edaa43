#include "core/analysis/tours/tour.h"

#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/tours/part_figures.h"
#include "core/analysis/tours/views.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"

#include <algorithm>

namespace closeup {
namespace {

/// Enough to fill any receiver's link many times over.
constexpr double maxTourSenders = 24;
/// Of a NIC's speed: light enough that the background alone pauses little.
constexpr double tourBackgroundShare = 0.3;

/// Captions quote their figures, and names stand only in titles, so that no name is ever read as a quote.
class TourWriter {
public:
    explicit TourWriter(const Scenario& scenario) : scenario_(scenario), fabric_(*scenario.fabric) {
        if (fabric_.endpointCount() == 0)
            return;
        // One from the middle of the map, or the next after it that is cabled.
        for (std::size_t step = 0; step < fabric_.endpointCount() && !tor_.valid(); ++step) {
            endpoint_ = NodeId((fabric_.endpointCount() / 2 + step) % fabric_.endpointCount());
            tor_ = above(endpoint_);
        }
    }

    std::vector<SavedView> write() {
        addSchematic();
        addWhole();
        if (!tor_.valid())
            return views_;
        addServer();
        addTor();
        addContainers();
        addTopTier();
        if (fabric_.endpointCount() > 1) {
            addBisection();
            addLoad();
            addFailure();
        }
        if (fabric_.endpointCount() > 2)
            addPauses();
        return views_;
    }

private:
    NodeId above(NodeId node) const {
        for (const ArcId arc : fabric_.arcsFrom(node)) {
            if (fabric_.node(fabric_.to(arc)).tier > fabric_.node(node).tier)
                return fabric_.to(arc);
        }
        return {};
    }

    double figureOf(const Element& part, const QString& key) const {
        return findFigure(partFigures(FabricState(scenario_.fabric), {part}), key)->value.value_or(0);
    }

    SavedView& add(const QString& title, const QStringList& sentences, const QString& overlay, const Elements& focus) {
        views_.push_back({.title = title,
                          .caption = sentences.join(u' '),
                          .overlay = overlay,
                          .focus = focus,
                          .failures = scenario_.failures});
        return views_.back();
    }

    QString uplinkSentence(const Element& part) const {
        if (figureOf(part, "uplinks") == 0)
            return Text::tr("No link leads further up.");
        return Text::tr("Its NICs can send {here.all_nics_gbps}, and its {here.uplinks} uplinks carry "
                        "{here.all_uplinks_gbps}: a ratio of {here.oversubscription}:1.");
    }

    void addSchematic() {
        add(Text::tr("How %1 is built").arg(fabric_.traits().name),
            {Text::tr(
                "Parts that are alike are drawn once, with their number. Beside each tier stand its switches, its "
                "cables, and the ratio of what comes in from below to what can go on up.")},
            "structure", {})
            .isSchematic = true;
    }

    void addWhole() {
        add(fabric_.traits().name,
            {Text::tr("%1 are joined by {switches} switches and {links} links.")
                 .arg(formatEndpointCount(fabric_, static_cast<double>(fabric_.endpointCount()))),
             Text::tr("Each row of the map is a tier of switches, and each cell below them an endpoint.")},
            "structure", {});
    }

    void addServer() {
        const UnitId server = fabric_.serverOf(endpoint_);
        if (!server.valid())
            return;
        QStringList sentences{Text::tr("This server has {here.nics} links of {here.nic_gbps} into the fabric.")};
        if (fabric_.traits().nvlinkGbps > 0)
            sentences << Text::tr("Among themselves its {here.endpoints} GPUs use NVLink, modelled at "
                                  "{here.nvlink_gbps} each, and never touch the fabric.");
        add(Text::tr("A server: %1").arg(fabric_.unit(server).name), sentences, "structure", {server}).selection = {
            server};
    }

    void addTor() {
        QStringList sentences{Text::tr("This switch serves {here.nics} NICs of {here.nic_gbps}."),
                              uplinkSentence(tor_)};
        if (fabric_.node(tor_).rail != noRail)
            sentences << Text::tr("It is a rail: it takes the same NIC of each of {here.servers} servers, so those "
                                  "GPUs are one switch apart.");
        add(Text::tr("A ToR: %1").arg(briefName(fabric_, tor_)), sentences, "structure", {tor_});
    }

    void addContainers() {
        const auto addOne = [&](UnitKind kind, const QString& title, const QString& contents) {
            if (const UnitId unit = fabric_.enclosing(endpoint_, kind); unit.valid())
                add(title.arg(fabric_.unit(unit).name),
                    {contents.arg(formatEndpointCount(fabric_, figureOf(unit, "endpoints"))), uplinkSentence(unit)},
                    "structure", {unit})
                    .selection = {unit};
        };
        addOne(UnitKind::Group, Text::tr("A group: %1"), Text::tr("This group holds %1. ToRs: {here.tors}."));
        addOne(UnitKind::Block, Text::tr("A block: %1"),
               Text::tr("This block holds %1. ToRs: {here.tors}; spines: {here.spines}."));
        addOne(UnitKind::Pod, Text::tr("A pod: %1"),
               Text::tr("This pod holds %1. ToRs: {here.tors}; spines: {here.spines}."));
    }

    void addTopTier() {
        if (fabric_.topTier() <= torTier)
            return;
        std::vector<NodeId> top;
        for (const NodeId node : fabric_.switches()) {
            if (fabric_.node(node).tier == fabric_.topTier())
                top.push_back(node);
        }
        add(Text::tr("The top tier"),
            {formatCount(static_cast<double>(top.size()), Text::tr("%1 switch stands at the top."),
                         Text::tr("%1 switches stand at the top.")),
             Text::tr("The {here.downlinks} links to the tiers below carry {here.all_downlinks_gbps} each way.")},
            "structure", {})
            .selection = inFewestElements(fabric_, top);
    }

    void addBisection() {
        add(Text::tr("Bisection"),
            {Text::tr("Split the endpoints into two equal halves, in the worst way that the search finds, and "
                      "{bisection_gbps} can flow from one to the other.")},
            "bisection", {});
    }

    /// Missing where the scenario has a load of its own to show.
    std::optional<Conditions> loadConditions() const {
        const Scenario own = withView(scenario_, {});
        if (hasTraffic(own))
            return std::nullopt;
        return Conditions{.traffic = {{{Pattern{"permutation"}}}}, .routing = own.routing, .seed = own.seed};
    }

    void addLoad() {
        const std::optional<Conditions> conditions = loadConditions();
        add(Text::tr("Under load"),
            {conditions ? Text::tr("Each endpoint sends to one other, drawn at random, as fast as it can.")
                        : Text::tr("This is the scenario's own traffic."),
             Text::tr("At fair shares the fabric delivers {delivered_gbps} of the {offered_gbps} offered. Saturated "
                      "links: {saturated_links}.")},
            "load", {})
            .conditions = conditions;
    }

    void addFailure() {
        const NodeId failed = above(tor_).valid() ? above(tor_) : tor_;
        const UnitId block = fabric_.enclosing(failed, UnitKind::Block);
        SavedView& view =
            add(Text::tr("A switch fails: %1").arg(briefName(fabric_, failed)),
                {Text::tr("Against the healthy fabric, bisection goes from {healthy.bisection_gbps} to "
                          "{bisection_gbps}, and delivered traffic from {healthy.delivered_gbps} to {delivered_gbps}. "
                          "Endpoints cut off: {endpoints_cut_off}.")},
                "change", block.valid() ? Elements{block} : Elements());
        view.failures = withFailed(view.failures, {failed});
        view.conditions = loadConditions();
    }

    void addPauses() {
        const UnitId server = fabric_.serverOf(endpoint_);
        const std::size_t ownServer = server.valid() ? endpointsOf(fabric_, {server}).size() : 1;
        const double senders = std::min(maxTourSenders, static_cast<double>(fabric_.endpointCount() - ownServer));
        if (senders < 2)
            return;
        const Pattern background{"permutation", {{"gbps", tourBackgroundShare * figureOf(endpoint_, "nic_gbps")}}};
        const Pattern incast{"incast", {{"senders", senders}}, {}, {endpoint_}};
        SavedView& view =
            add(Text::tr("Many send to one"),
                {Text::tr("Over a light background, %1 endpoints send to one. With PFC alone, a full buffer pauses "
                          "the link that feeds it, and that can spread upstream. Simulated: {paused_links} links are "
                          "paused, and {victim_flows} other flows held back.")
                     .arg(formatNumber(senders))},
                "pfc", {});
        view.notes = {{endpoint_, Text::tr("The receiver")}};
        view.conditions =
            Conditions{.traffic = {{{background}, {incast}}},
                       .routing = scenario_.routing,
                       .congestion = {.enabled = true, .durationMs = 10, .parameters = {}, .events = {}, .flap = {}},
                       .seed = scenario_.seed};
    }

    const Scenario& scenario_;
    const Fabric& fabric_;
    NodeId endpoint_;
    NodeId tor_;
    std::vector<SavedView> views_;
};

} // namespace

std::vector<SavedView> makeTour(const Scenario& scenario) {
    return TourWriter(scenario).write();
}

} // namespace closeup
