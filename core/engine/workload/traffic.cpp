#include "core/engine/workload/traffic.h"

#include "core/model/base/random.h"
#include "core/model/jobs/servers.h"
#include "core/model/scenario/faults.h"
#include "core/model/scenario/scenario_parameters.h"
#include "core/model/scenario/validation.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <map>

namespace closeup {
namespace {

class PatternGenerator {
public:
    enum class Purpose { Count, List };

    PatternGenerator(const Fabric& fabric, const Pattern& pattern, std::uint64_t seed, Traffic& traffic,
                     Purpose purpose)
        : fabric_(fabric), pattern_(pattern), random_(seed), traffic_(traffic), purpose_(purpose),
          demandGbps_(pattern.value("gbps")), bytes_(pattern.value("bytes")),
          members_(endpointsOf(fabric, pattern.scope)) {
        if (pattern.scope.empty()) {
            for (const NodeId endpoint : fabric.endpoints())
                members_.push_back(endpoint);
        }
        validatePatternFit(fabric, pattern, members_.size());
    }

    /// Gives the most flows that the pattern lists.
    double run(const HalvesProvider& halves) {
        const QString& name = patternKind(pattern_.name).name;
        if (name == "permutation")
            permutation();
        else if (name == "ring")
            ring();
        else if (name == "all-to-all")
            allToAll();
        else if (name == "incast")
            incast();
        else if (name == "hotspot")
            hotSpot();
        else
            acrossBisection(halves());
        return announced_;
    }

private:
    void permutation() {
        if (!shouldList(pattern_.value("flows") * static_cast<double>(members_.size())))
            return;
        for (std::size_t round = 0; round < whole("flows"); ++round)
            permute(members_);
    }

    void ring() {
        const std::size_t stride = whole("stride");
        if (!shouldList(static_cast<double>(members_.size())))
            return;
        for (std::size_t index = 0; index < members_.size(); ++index)
            add(members_[index], members_[(index + stride) % members_.size()]);
    }

    void allToAll() {
        DenseTraffic dense = allToAllAmong(members_);
        dense.demandGbps = demandGbps_;
        dense.bytes = bytes_;
        dense.planPart = traffic_.partEnds.size();
        if (dense.flowCount() > maxListedPairs) {
            traffic_.dense.push_back(dense);
            return;
        }
        if (!shouldList(dense.flowCount()))
            return;
        for (const NodeId source : members_) {
            for (const NodeId destination : members_)
                add(source, destination);
        }
    }

    /// Senders are taken in turn from one shuffled list, so none sends twice until all have sent.
    void incast() {
        const std::vector<NodeId> targets = receivers("count", members_.size());
        if (!shouldList(static_cast<double>(targets.size() * std::min(whole("senders"), members_.size()))))
            return;
        std::vector<NodeId> shuffled = members_;
        random_.shuffle(shuffled);
        std::size_t next = 0;
        for (const NodeId target : targets) {
            const UnitId server = fabric_.serverOf(target);
            std::vector<NodeId> senders;
            for (std::size_t seen = 0; seen < shuffled.size() && senders.size() < whole("senders"); ++seen) {
                const NodeId sender = shuffled[next % shuffled.size()];
                ++next;
                if (sender != target && (!server.valid() || fabric_.serverOf(sender) != server))
                    senders.push_back(sender);
            }
            if (senders.empty() || (senders.size() < whole("senders") && pattern_.parameters.contains("senders")))
                throw faults::tooFewSenders(fabric_, pattern_.value("senders"), senders.size(), target);
            std::ranges::sort(senders);
            for (const NodeId sender : senders)
                add(sender, target);
        }
    }

    void hotSpot() {
        const std::vector<NodeId> spots = receivers("spots", members_.size() - 1);
        std::vector<NodeId> others;
        std::ranges::set_difference(members_, spots, std::back_inserter(others));
        random_.shuffle(others);
        if (!shouldList(static_cast<double>(others.size())))
            return;
        const auto senders = static_cast<std::ptrdiff_t>(
            std::ceil(static_cast<double>(others.size()) * pattern_.value("percent") / 100));
        std::sort(others.begin(), others.begin() + senders);
        std::sort(others.begin() + senders, others.end());
        for (std::ptrdiff_t index = 0; index < senders; ++index)
            add(others[index], spots[index % spots.size()]);
        permute({others.begin() + senders, others.end()});
    }

    void acrossBisection(std::array<std::vector<NodeId>, 2> halves) {
        for (std::vector<NodeId>& half : halves) {
            std::erase_if(half, [&](NodeId endpoint) { return !std::ranges::binary_search(members_, endpoint); });
            if (half.empty())
                throw faults::allInOneHalf();
        }
        random_.shuffle(halves[1]);
        const std::size_t pairs = std::max(halves[0].size(), halves[1].size());
        if (!shouldList(2.0 * static_cast<double>(pairs)))
            return;
        for (std::size_t index = 0; index < pairs; ++index) {
            const NodeId first = halves[0][index % halves[0].size()];
            const NodeId second = halves[1][index % halves[1].size()];
            add(first, second);
            add(second, first);
        }
    }

    std::size_t whole(const QString& key) const { return static_cast<std::size_t>(pattern_.value(key)); }
    bool shouldList(double count) {
        announced_ = count;
        requireListable(static_cast<double>(traffic_.flows.size()) + count);
        return purpose_ == Purpose::List;
    }
    void add(NodeId source, NodeId destination) {
        if (source != destination)
            traffic_.flows.push_back({source, destination, demandGbps_, bytes_});
    }

    /// Sattolo's shuffle makes one cycle, so that nobody draws itself.
    void permute(const std::vector<NodeId>& sources) {
        std::vector<NodeId> destinations = sources;
        for (std::size_t count = destinations.size(); count > 1; --count)
            std::swap(destinations[count - 1], destinations[random_.below(count - 1)]);
        for (std::size_t index = 0; index < sources.size(); ++index)
            add(sources[index], destinations[index]);
    }

    /// As many of the target's endpoints as `key` says, or all of them; with no target, some drawn from the scope.
    std::vector<NodeId> receivers(const QString& key, std::size_t maxDrawn) {
        const bool isGiven = pattern_.parameters.contains(key);
        std::vector<NodeId> chosen = pattern_.target.empty() ? members_ : endpointsOf(fabric_, pattern_.target);
        const std::size_t max = pattern_.target.empty() ? maxDrawn : chosen.size();
        random_.shuffle(chosen);
        if (isGiven || pattern_.target.empty())
            chosen.resize(std::min(whole(key), max));
        std::ranges::sort(chosen);
        return chosen;
    }

    const Fabric& fabric_;
    const Pattern& pattern_;
    Random random_;
    Traffic& traffic_;
    Purpose purpose_;
    double announced_ = 0;
    double demandGbps_;
    double bytes_;
    std::vector<NodeId> members_;
};

/// Adds a pattern's flows to `traffic`. Throws InputError if it does not fit the fabric.
void generatePattern(const Fabric& fabric, const Pattern& pattern, std::uint64_t seed, const HalvesProvider& halves,
                     Traffic& traffic) {
    validatePattern(pattern);
    PatternGenerator(fabric, pattern, seed, traffic, PatternGenerator::Purpose::List).run(halves);
}

/// The most flows that this would list, without making them. Throws likewise.
double countPattern(const Fabric& fabric, const Pattern& pattern, const HalvesProvider& halves) {
    validatePattern(pattern);
    Traffic unused;
    return PatternGenerator(fabric, pattern, 0, unused, PatternGenerator::Purpose::Count).run(halves);
}

/// Turns demands into flows. Few enough are listed, so that each is hashed onto a path of its own.
void appendDemands(const Fabric& fabric, const DemandList& list, Traffic& traffic) {
    constexpr double fewPairsInAll = 65'536;
    constexpr double fewPairsInOne = 256;
    std::vector<EndpointSet> ends;
    for (const Elements& place : list.places())
        ends.push_back(std::make_shared<std::vector<NodeId>>(endpointsOf(fabric, place)));
    const auto pairsOf = [&](const Demand& demand) { return pairCount(*ends[demand.from], *ends[demand.to]); };
    double allPairs = 0;
    double pairsInSmallOnes = 0;
    for (const Demand& demand : list.demands) {
        const double pairs = pairsOf(demand);
        allPairs += pairs;
        pairsInSmallOnes += pairs <= fewPairsInOne ? pairs : 0;
    }
    const double mostListed = allPairs <= fewPairsInAll            ? allPairs
                              : pairsInSmallOnes <= maxListedPairs ? fewPairsInOne
                                                                   : 0;
    for (const Demand& demand : list.demands) {
        const double pairs = pairsOf(demand);
        if (list.isSpread || pairs > mostListed) {
            traffic.dense.push_back({ends[demand.from], ends[demand.to], demand.gbps / pairs, demand.bytes / pairs,
                                     demand.startUs, false, traffic.partEnds.size()});
            continue;
        }
        for (const NodeId source : *ends[demand.from]) {
            for (const NodeId destination : *ends[demand.to]) {
                if (source != destination)
                    traffic.flows.push_back(
                        {source, destination, demand.gbps / pairs, demand.bytes / pairs, demand.startUs});
            }
        }
    }
    requireListable(static_cast<double>(traffic.flows.size()));
}

void appendList(const Fabric& fabric, const FlowList& list, Traffic& traffic) {
    if (!list.flows)
        return;
    const auto offset = static_cast<std::uint32_t>(traffic.flows.size());
    requireListable(static_cast<double>(offset + list.flows->size()));
    validateFlowList(fabric, list);
    traffic.flows.insert(traffic.flows.end(), list.flows->begin(), list.flows->end());
    if (list.demands)
        appendDemands(fabric, *list.demands, traffic);
    if (!list.triggers)
        return;
    const auto shift = [&](std::uint32_t& flow) { flow += offset; };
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
    const auto isLocal = [&](const Flow& flow) { return sharesNvlink(fabric, flow.source, flow.destination); };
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
    std::map<std::pair<EndpointSet, double>, double> pairsSharing;
    for (const DenseTraffic& dense : traffic.dense) {
        if (dense.demandGbps == unlimited)
            pairsSharing[{dense.sources, dense.startUs}] += dense.flowCount();
    }
    for (DenseTraffic& dense : traffic.dense) {
        if (dense.demandGbps != unlimited)
            continue;
        double gbps = 0;
        for (const NodeId endpoint : *dense.sources)
            gbps += cabledGbps(fabric, endpoint);
        dense.demandGbps = gbps / pairsSharing[{dense.sources, dense.startUs}];
    }
}

/// Walks two shuffled lists side by side, once for each peer, so that all endpoints of a side take part alike.
void appendSample(const DenseTraffic& dense, std::size_t peers, std::size_t maxFlows, Random& random,
                  std::vector<Flow>& flows) {
    const bool isAllToAll = dense.sources == dense.destinations;
    std::vector<NodeId> sources = *dense.sources;
    random.shuffle(sources);
    std::vector<NodeId> destinations = isAllToAll ? sources : *dense.destinations;
    if (!isAllToAll)
        random.shuffle(destinations);
    const std::size_t length = std::max(sources.size(), destinations.size());
    const std::size_t shifts = std::min({peers, std::min(sources.size(), destinations.size()) - (isAllToAll ? 1 : 0),
                                         std::max<std::size_t>(1, maxFlows / length)});
    const std::size_t first = flows.size();
    for (std::size_t index = 0; index < length && flows.size() - first < maxFlows; ++index) {
        for (std::size_t shift = 1; shift <= shifts; ++shift) {
            const NodeId source = sources[index % sources.size()];
            if (const NodeId destination = destinations[(index + shift) % destinations.size()]; source != destination)
                flows.push_back({source, destination, dense.demandGbps, dense.bytes, dense.startUs, dense.pxn});
        }
    }
    const double standsFor = dense.flowCount() / static_cast<double>(std::max<std::size_t>(1, flows.size() - first));
    for (Flow& flow : std::span(flows).subspan(first)) {
        flow.demandGbps *= standsFor;
        flow.bytes *= standsFor;
    }
}

/// Depends on the pattern's name and on how many of its kind come before, so that other parts can come and go.
std::uint64_t patternSeed(std::uint64_t seed, const QString& name, int repeat) {
    for (const QChar letter : name)
        seed = combineHash(seed, letter.unicode());
    return combineHash(seed, repeat);
}

} // namespace

DenseTraffic allToAllAmong(std::vector<NodeId> endpoints) {
    const EndpointSet all = std::make_shared<std::vector<NodeId>>(std::move(endpoints));
    return {all, all};
}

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
    checkNamed(trafficScaleParameter(), plan.scale, "traffic.");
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
    constexpr std::size_t maxSampledFlows = 1U << 22U;
    for (const DenseTraffic& dense : traffic.dense)
        appendSample(dense, peers, std::max<std::size_t>(1, maxSampledFlows / traffic.dense.size()), random,
                     sample.flows);
    return sample;
}

} // namespace closeup
