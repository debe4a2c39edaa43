#include "core/model/fabric/failures.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/servers.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

Failures withEntries(Failures failures, const Elements& elements, double degradedGbps) {
    std::set<Element> pending(elements.begin(), elements.end());
    for (Failure& failure : failures) {
        if (!failure.isFound && pending.erase(failure.element) > 0)
            failure.degradedGbps = degradedGbps;
    }
    for (const Element& element : elements) {
        if (pending.erase(element) > 0)
            failures.push_back({element, degradedGbps});
    }
    return failures;
}

/// Some elements, and the nodes that they consist of.
class ChosenElements {
public:
    ChosenElements(const Fabric& fabric, const Elements& elements)
        : fabric_(fabric), named_(elements.begin(), elements.end()), nodes_(fabric.nodeCount()) {
        for (const Element& element : elements) {
            for (const NodeId node : nodesOf(fabric, element))
                nodes_[node] = true;
        }
    }

    const IdVector<NodeId, bool>& nodes() const { return nodes_; }

    /// It is named, is a link of one of the nodes, or is what a host among them lacks.
    bool covers(const Failure& failure) const {
        if (named_.contains(failure.element))
            return true;
        if (const auto* link = std::get_if<LinkId>(&failure.element))
            return nodes_[fabric_.link(*link).lower] || nodes_[fabric_.link(*link).upper];
        return failure.isLackOfNics() &&
               std::ranges::all_of(nodesOf(fabric_, failure.element), [&](NodeId node) { return nodes_[node]; });
    }

private:
    const Fabric& fabric_;
    std::set<Element> named_;
    IdVector<NodeId, bool> nodes_;
};

/// Appends what stays down of a failed element, in as few entries as the hierarchy allows.
void appendRemainder(const Fabric& fabric, const Element& element, const IdVector<NodeId, bool>& restored,
                     Failures& remainder) {
    const std::vector<NodeId> nodes = nodesOf(fabric, element);
    if (std::ranges::none_of(nodes, [&](NodeId node) { return restored[node]; })) {
        remainder.push_back({element});
        return;
    }
    const auto* unit = std::get_if<UnitId>(&element);
    if (unit != nullptr && fabric.unit(*unit).kind == UnitKind::Rack) {
        std::vector<NodeId> left = nodes;
        std::erase_if(left, [&](NodeId node) { return restored[node]; });
        for (const Element& tray : inFewestElements(fabric, left))
            remainder.push_back({tray});
        return;
    }
    const bool nests = unit != nullptr && !fabric.unit(*unit).standsApart();
    if (nests) {
        for (const UnitId child : fabric.children(*unit))
            appendRemainder(fabric, child, restored, remainder);
    }
    for (const NodeId node : nodes) {
        if (!restored[node] && (!nests || fabric.node(node).unit == *unit))
            remainder.push_back({node});
    }
}

} // namespace

FabricState applyFailures(const FabricPtr& fabric, const Failures& failures) {
    FabricState state(fabric);
    for (const Failure& failure : failures) {
        if (failure.isDegradation())
            state.limit(std::get<LinkId>(failure.element), failure.degradedGbps);
        else if (failure.isLackOfNics())
            state.removeMissingNics(failure.element);
        else
            state.fail(failure.element);
    }
    return state;
}

Failures foundFailures(const Fabric& fabric) {
    Failures found;
    for (const LinkId id : fabric.links()) {
        if (fabric.link(id).isFoundSlow())
            found.push_back({id, fabric.link(id).foundGbps, true});
    }
    std::set<Element> listed;
    for (const MissingNic& nic : fabric.draft().missingNics) {
        const Element host = hostElement(fabric, nic.beside);
        if (!nic.isAccepted && listed.insert(host).second)
            found.push_back({host, 0, true});
    }
    return found;
}

Failures withFailed(Failures failures, const Elements& elements) {
    return withEntries(std::move(failures), elements, 0);
}

Failures withDegraded(const Fabric& fabric, Failures failures, const Elements& links, double gbps) {
    for (const Element& element : links) {
        const auto* link = std::get_if<LinkId>(&element);
        if (link == nullptr)
            throw InputError(Text::tr("only a link can be degraded, and %1 is not one").arg(nameOf(fabric, element)));
        if (!(gbps >= 0 && gbps <= fabric.link(*link).gbps))
            throw InputError(
                Text::tr("%1 cannot be degraded to %2 Gb/s: its speed is %3")
                    .arg(nameOf(fabric, element), QString::number(gbps), formatRate(fabric.link(*link).gbps)));
    }
    failures = withEntries(std::move(failures), links, gbps);
    const std::set<Element> named(links.begin(), links.end());
    std::set<Element> asFound;
    for (const Failure& failure : failures) {
        if (failure.isFound && failure.degradedGbps == gbps && named.contains(failure.element))
            asFound.insert(failure.element);
    }
    // A link at its full speed is healthy, one at the speed it was found at needs no second entry, and a higher speed
    // overrules what was found.
    std::erase_if(failures, [&](const Failure& failure) {
        if (!failure.isDegradation())
            return false;
        if (failure.isFound)
            return named.contains(failure.element) && failure.degradedGbps < gbps;
        return asFound.contains(failure.element) ||
               failure.degradedGbps >= fabric.link(std::get<LinkId>(failure.element)).gbps;
    });
    return failures;
}

Failures withRestored(const Fabric& fabric, const Failures& failures, const Elements& elements) {
    const ChosenElements selection(fabric, elements);
    Failures remainder;
    for (const Failure& failure : failures) {
        if (!failure.isFound && selection.covers(failure))
            continue;
        if (failure.isFound || std::holds_alternative<LinkId>(failure.element))
            remainder.push_back(failure);
        else
            appendRemainder(fabric, failure.element, selection.nodes(), remainder);
    }
    if (remainder == failures)
        std::erase_if(remainder, [&](const Failure& failure) { return selection.covers(failure); });
    // What remains of a container may have had an entry of its own.
    std::set<Element> listed;
    std::erase_if(remainder,
                  [&](const Failure& failure) { return !failure.isFound && !listed.insert(failure.element).second; });
    return remainder;
}

} // namespace closeup
