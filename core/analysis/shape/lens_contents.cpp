#include "core/analysis/shape/lens_contents.h"

#include "core/analysis/shape/rails.h"
#include "core/engine/congestion/input.h"
#include "core/engine/congestion/pause_trees.h"
#include "core/engine/routing/trace.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/model/base/disjoint_sets.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/titles.h"

#include <algorithm>

namespace closeup {
namespace {

class ContentsBuilder {
public:
    explicit ContentsBuilder(const Fabric& fabric)
        : fabric_(fabric),
          contents_{IdVector<NodeId, bool>(fabric.nodeCount()), IdVector<LinkId, bool>(fabric.linkCount())} {}

    Subfabric finish() && { return std::move(contents_); }

    void addNamed(const Element& element) {
        if (const auto* link = std::get_if<LinkId>(&element))
            addLink(*link);
        for (const NodeId node : switchesAndMembers(fabric_, element)) {
            contents_.nodes[node] = true;
            for (const ArcId arc : fabric_.arcsFrom(node))
                addLink(linkOf(arc));
        }
        for (int tier = spineTier; std::holds_alternative<Rail>(element) && tier < fabric_.topTier(); ++tier)
            climbFrom(tier);
    }

    void addJob(const std::vector<NodeId>& ranks) {
        for (const NodeId endpoint : ranks)
            contents_.nodes[endpoint] = true;
        for (int tier = endpointTier; tier < fabric_.topTier() && (tier == endpointTier || !areJoined(ranks)); ++tier)
            climbFrom(tier);
        addLinksWithinTiers();
        if (fabric_.topTier() != torTier || areJoined(ranks))
            return;
        // With no tier above, paths run through the switches of other endpoints.
        for (const NodeId node : fabric_.switches())
            contents_.nodes[node] = true;
        addLinksWithinTiers();
    }

    void addPaths(const Router& router, const Connection& connection) {
        contents_.nodes[connection.source] = true;
        contents_.nodes[connection.destination] = true;
        for (const ArcId arc : equalCostArcs(router, connection))
            addLink(linkOf(arc));
    }

    void addPauseTree(const CongestionResult& run, const PauseTree& tree) {
        addLink(linkOf(tree.root));
        for (const PauseBranch& branch : tree.branches)
            addLink(linkOf(branch.arc));
        for (const TreeFlow& culprit : tree.culprits) {
            for (const SenderPath& path : run.input->senders[culprit.flow].paths) {
                for (const ArcId arc :
                     std::ranges::count(path.arcs, tree.root) > 0 ? std::span(path.arcs) : std::span<const ArcId>())
                    addLink(linkOf(arc));
            }
        }
    }

private:
    void addLink(LinkId link) {
        contents_.links[link] = true;
        contents_.nodes[fabric_.link(link).lower] = true;
        contents_.nodes[fabric_.link(link).upper] = true;
    }

    void climbFrom(int tier) {
        for (const LinkId id : fabric_.links()) {
            const Link& link = fabric_.link(id);
            if (contents_.nodes[link.lower] && fabric_.linkTier(id) == tier && fabric_.node(link.upper).tier > tier)
                addLink(id);
        }
    }

    void addLinksWithinTiers() {
        for (const LinkId id : fabric_.links()) {
            const Link& link = fabric_.link(id);
            if (contents_.nodes[link.lower] && contents_.nodes[link.upper] &&
                fabric_.linkTier(id) == fabric_.node(link.upper).tier)
                addLink(id);
        }
    }

    /// Through the nodes that are shown so far.
    bool areJoined(const std::vector<NodeId>& endpoints) const {
        DisjointSets sets(fabric_.nodeCount());
        for (const Link& link : fabric_.draft().links) {
            if (contents_.nodes[link.lower] && contents_.nodes[link.upper])
                sets.join(link.lower.value, link.upper.value);
        }
        return std::ranges::all_of(
            endpoints, [&](NodeId each) { return sets.find(each.value) == sets.find(endpoints.front().value); });
    }

    const Fabric& fabric_;
    Subfabric contents_;
};

const std::vector<NodeId>& ranksOfJob(const Result& result, const QString& name) {
    if (!result.jobs)
        throw InputError(Text::tr("there is no job \"%1\": the scenario has none").arg(name));
    const JobLayout& layout = *result.jobs->layout;
    QStringList names;
    for (const Job& job : layout.jobs)
        names << job.name;
    if (!names.contains(name))
        throw InputError(Text::tr("there is no job \"%1\"; the nearest is \"%2\"").arg(name, nearestText(name, names)));
    return layout.ranks[names.indexOf(name)];
}

void addPauses(ContentsBuilder& builder, const Lens& lens, const Result& result) {
    const CongestionResult* run = result.congestion.get();
    const bool hasTrees = run != nullptr && run->pauseTrees && !run->pauseTrees->empty();
    if (lens.elements.empty()) {
        if (!hasTrees)
            throw InputError(Text::tr("no link is paused, so there is no pause tree to show"));
        builder.addPauseTree(*run, run->pauseTrees->front());
        return;
    }
    const auto link = std::get<LinkId>(lens.elements.front());
    std::optional<std::size_t> tree = hasTrees ? treeOfLink(*run, link) : std::nullopt;
    // A root's link may also be paused, the other way, by another tree.
    for (std::size_t index = hasTrees ? run->pauseTrees->size() : 0; index > 0; --index)
        tree = linkOf((*run->pauseTrees)[index - 1].root) == link ? index - 1 : tree;
    if (tree)
        builder.addPauseTree(*run, (*run->pauseTrees)[*tree]);
    else // A tree that an edit has cured leaves the switch at which it began.
        builder.addNamed(result.fabric().link(link).upper);
}

} // namespace

bool needsResult(const Lens& lens) {
    return lens && lens.kind != Lens::Kind::Named;
}

Subfabric contentsOf(const Lens& lens, const FabricPtr& fabric, const Result* result) {
    ContentsBuilder builder(*fabric);
    if (lens.kind == Lens::Kind::Job) {
        builder.addJob(ranksOfJob(*result, lens.job));
    } else if (lens.kind == Lens::Kind::Paths) {
        const Connection connection{std::get<NodeId>(lens.elements.front()), std::get<NodeId>(lens.elements.back())};
        const Router& router = *result->solution->routes->router;
        builder.addPaths(router, connection);
        builder.addPaths(Router(FabricState(fabric), router.settings(), router.seed()), connection);
    } else if (lens.kind == Lens::Kind::PauseTree) {
        addPauses(builder, lens, *result);
    } else {
        for (const Element& element : lens.elements)
            builder.addNamed(element);
    }
    return std::move(builder).finish();
}

QString lensTitle(const Fabric& fabric, const Lens& lens) {
    if (lens.kind == Lens::Kind::Job)
        return Text::tr("Only job %1").arg(lens.job);
    if (lens.kind == Lens::Kind::Paths)
        return Text::tr("Only the paths %1")
            .arg(briefPairTitle(fabric, std::get<NodeId>(lens.elements.front()),
                                std::get<NodeId>(lens.elements.back())));
    if (lens.kind == Lens::Kind::PauseTree)
        return lens.elements.empty() ? Text::tr("Only the worst pause tree")
                                     : Text::tr("Only the pause tree of %1").arg(briefNameOf(fabric, lens.elements));
    if (lens.elements.size() != 1)
        return Text::tr("Only %1 items").arg(formatNumber(static_cast<double>(lens.elements.size())));
    return Text::tr("Only %1").arg(railOrPlaneTitle(fabric, lens.elements.front()));
}

QString describeContents(const Fabric& fabric, const Subfabric& contents) {
    const auto firstSwitch = contents.nodes.begin() + static_cast<std::ptrdiff_t>(fabric.endpointCount());
    const auto count = [](auto first, auto last) { return static_cast<double>(std::count(first, last, true)); };
    QStringList parts{
        formatCount(count(firstSwitch, contents.nodes.end()), Text::tr("%1 switch"), Text::tr("%1 switches")),
        formatCount(count(contents.links.begin(), contents.links.end()), Text::tr("%1 link"), Text::tr("%1 links"))};
    if (const double endpoints = count(contents.nodes.begin(), firstSwitch); endpoints > 0)
        parts.prepend(formatEndpointCount(fabric, endpoints));
    return parts.join(" · ");
}

Lens steppedLens(const Fabric& fabric, const Lens& lens, int steps) {
    if (lens.kind != Lens::Kind::Named || lens.elements.size() != 1)
        return {};
    const auto* rail = std::get_if<Rail>(&lens.elements.front());
    const Elements all = rail != nullptr ? railsOf(fabric, rail->container) : planesOf(fabric);
    const auto present = std::ranges::find(all, lens.elements.front());
    if (present == all.end())
        return {};
    const std::ptrdiff_t count = std::ssize(all);
    return {Lens::Kind::Named, {all[(present - all.begin() + steps % count + count) % count]}};
}

} // namespace closeup
