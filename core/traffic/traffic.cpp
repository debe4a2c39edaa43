#include "core/traffic/traffic.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/traffic/generators.h"
#include "core/traffic/spec.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

void appendList(const Fabric& fabric, const FlowList& list, Traffic& traffic) {
    if (!list.flows)
        return;
    const auto offset = static_cast<std::uint32_t>(traffic.flows.size());
    requireListable(static_cast<double>(offset + list.flows->size()));
    for (const Flow& flow : *list.flows) {
        if (!fabric.isEndpoint(flow.source) || !fabric.isEndpoint(flow.destination))
            throw InputError(Text::tr("a flow names an endpoint that this fabric does not have"));
        if (!(flow.demandGbps >= 0 && flow.bytes >= 0 && flow.startUs >= 0 && std::isfinite(flow.startUs)))
            throw InputError(Text::tr("a flow's demand, size and start must not be negative"));
    }
    traffic.flows.insert(traffic.flows.end(), list.flows->begin(), list.flows->end());
    if (!list.triggers)
        return;
    const auto shift = [&](std::uint32_t& flow) {
        if (flow >= list.flows->size())
            throw InputError(Text::tr("a trigger names a flow that is not in its list"));
        flow += offset;
    };
    for (Trigger trigger : *list.triggers) {
        std::ranges::for_each(trigger.after, shift);
        std::ranges::for_each(trigger.waiters, shift, &Trigger::Waiter::flow);
        traffic.triggers.push_back(std::move(trigger));
    }
}

/// Parts may pass the limit only together, and the first would by then have taken up its memory.
void requireListableTogether(const Fabric& fabric, const TrafficPlan& plan, const HalvesProvider& halves) {
    double count = 0;
    for (const TrafficPart& part : plan.parts) {
        if (const auto* pattern = std::get_if<Pattern>(&part.source))
            count += countPattern(fabric, *pattern, halves);
        else if (const auto& flows = std::get<FlowList>(part.source).flows)
            count += static_cast<double>(flows->size());
    }
    requireListable(count);
}

double cabledGbps(const Fabric& fabric, NodeId endpoint) {
    double gbps = 0;
    for (const ArcId arc : fabric.arcsFrom(endpoint))
        gbps += fabric.link(linkOf(arc)).gbps;
    return gbps;
}

/// Gives each flow with no demand an equal share of its source's links, among those that start there with it.
void demandLineRate(const Fabric& fabric, Traffic& traffic) {
    const auto isLocal = [&](const Flow& flow) {
        const UnitId server = fabric.serverOf(flow.source);
        return fabric.traits().nvlinkGbps > 0 && server.valid() && server == fabric.serverOf(flow.destination);
    };
    const auto outlet = [&](const Flow& flow) {
        return std::pair(2 * flow.source.value + isLocal(flow), flow.startUs);
    };
    std::vector<bool> waits(traffic.flows.size());
    for (const Trigger& trigger : traffic.triggers) {
        for (const Trigger::Waiter& waiter : trigger.waiters)
            waits[waiter.flow] = true;
    }
    QHash<std::pair<std::uint32_t, double>, int> sharing;
    for (std::size_t index = 0; index < waits.size(); ++index) {
        if (traffic.flows[index].demandGbps == unlimited && !waits[index])
            ++sharing[outlet(traffic.flows[index])];
    }
    for (Flow& flow : traffic.flows) {
        if (flow.demandGbps == unlimited)
            flow.demandGbps = (isLocal(flow) ? fabric.traits().nvlinkGbps : cabledGbps(fabric, flow.source)) /
                              sharing.value(outlet(flow), 1);
    }
    for (DenseTraffic& dense : traffic.dense) {
        double gbps = 0;
        for (const NodeId endpoint : dense.endpoints)
            gbps += cabledGbps(fabric, endpoint);
        if (dense.demandGbps == unlimited)
            dense.demandGbps = gbps / dense.flowCount();
    }
}

/// Depends on the pattern's name and on how many of its kind come before, so that other parts can come and go.
std::uint64_t patternSeed(std::uint64_t seed, const QString& name, int repeat) {
    for (const QChar letter : name)
        seed = combineHash(seed, letter.unicode());
    return combineHash(seed, repeat);
}

} // namespace

double Traffic::flowCount() const {
    auto count = static_cast<double>(flows.size());
    for (const DenseTraffic& part : dense)
        count += part.flowCount();
    return count;
}

bool Traffic::hasByteFlows() const {
    const auto isSized = [](const auto& flow) { return flow.bytes != unlimited; };
    return std::ranges::any_of(flows, isSized) || std::ranges::any_of(dense, isSized);
}

std::size_t Traffic::partOf(std::size_t flow) const {
    return std::ranges::upper_bound(partEnds, flow) - partEnds.begin();
}

Traffic expandTraffic(const Fabric& fabric, const TrafficPlan& plan, std::uint64_t seed, const HalvesProvider& halves) {
    requireInRange(Text::tr("the traffic's scale"), plan.scale, 0, mostTrafficScale, false);
    if (plan.parts.size() > 1)
        requireListableTogether(fabric, plan, halves);
    Traffic traffic;
    std::map<QString, int> repeats;
    for (const TrafficPart& part : plan.parts) {
        if (const auto* pattern = std::get_if<Pattern>(&part.source)) {
            const QString& name = patternKind(pattern->name).name;
            generatePattern(fabric, *pattern, patternSeed(seed, name, repeats[name]++), halves, traffic);
        } else {
            appendList(fabric, std::get<FlowList>(part.source), traffic);
        }
        traffic.partEnds.push_back(traffic.flows.size());
    }
    if (plan.scale < 1)
        demandLineRate(fabric, traffic);
    for (Flow& flow : traffic.flows)
        flow.demandGbps *= plan.scale;
    for (DenseTraffic& dense : traffic.dense)
        dense.demandGbps *= plan.scale;
    return traffic;
}

Traffic sampleDenseTraffic(const Traffic& traffic, int peers, std::uint64_t seed) {
    Traffic sample = traffic;
    sample.dense.clear();
    Random random(seed);
    for (const DenseTraffic& dense : traffic.dense) {
        std::vector<NodeId> order = dense.endpoints;
        random.shuffle(order);
        const std::size_t shifts = std::min<std::size_t>(peers, order.size() - 1);
        const double standsFor = static_cast<double>(order.size() - 1) / static_cast<double>(shifts);
        for (std::size_t index = 0; index < order.size(); ++index) {
            for (std::size_t shift = 1; shift <= shifts; ++shift)
                sample.flows.push_back({order[index], order[(index + shift) % order.size()],
                                        dense.demandGbps * standsFor, dense.bytes * standsFor, 0, dense.pxn});
        }
    }
    return sample;
}

} // namespace closeup
