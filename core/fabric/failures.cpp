#include "core/fabric/failures.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/fabric/names.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

Failures withEntries(Failures failures, const Elements& elements, double degradedGbps) {
    std::set<Element> pending(elements.begin(), elements.end());
    for (Failure& failure : failures) {
        if (pending.erase(failure.element) > 0)
            failure.degradedGbps = degradedGbps;
    }
    for (const Element& element : elements) {
        if (pending.erase(element) > 0)
            failures.push_back({element, degradedGbps});
    }
    return failures;
}

/// Appends what stays down of a failed element, in as few entries as the hierarchy allows.
void appendRemainder(const Fabric& fabric, const Element& element, const IdVector<NodeId, bool>& restored,
                     Failures& remainder) {
    const std::vector<NodeId> nodes = nodesOf(fabric, element);
    if (std::ranges::none_of(nodes, [&](NodeId node) { return restored[node]; })) {
        remainder.push_back({element});
        return;
    }
    const auto* unit = std::get_if<UnitId>(&element);
    const bool nests = unit != nullptr && fabric.unit(*unit).kind != UnitKind::Plane;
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
        else
            state.fail(failure.element);
    }
    return state;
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
    // A link at its full speed is healthy.
    std::erase_if(failures, [&](const Failure& failure) {
        return failure.isDegradation() && failure.degradedGbps >= fabric.link(std::get<LinkId>(failure.element)).gbps;
    });
    return failures;
}

Failures withRestored(const Fabric& fabric, const Failures& failures, const Elements& elements) {
    const std::set<Element> named(elements.begin(), elements.end());
    IdVector<NodeId, bool> restored(fabric.nodeCount());
    for (const Element& element : elements) {
        for (const NodeId node : nodesOf(fabric, element))
            restored[node] = true;
    }
    Failures remainder;
    for (const Failure& failure : failures) {
        if (named.contains(failure.element))
            continue;
        const auto* link = std::get_if<LinkId>(&failure.element);
        if (link == nullptr)
            appendRemainder(fabric, failure.element, restored, remainder);
        else if (!restored[fabric.link(*link).lower] && !restored[fabric.link(*link).upper])
            remainder.push_back(failure);
    }
    // What remains of a container may have had an entry of its own.
    std::set<Element> listed;
    std::erase_if(remainder, [&](const Failure& failure) { return !listed.insert(failure.element).second; });
    return remainder;
}

} // namespace closeup
