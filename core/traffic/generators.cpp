#include "core/traffic/generators.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/fabric/names.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

class PatternGenerator {
public:
    PatternGenerator(const Fabric& fabric, const Pattern& pattern, std::uint64_t seed, Traffic& traffic)
        : fabric_(fabric), pattern_(pattern), random_(seed), traffic_(traffic), demandGbps_(pattern.value("gbps")),
          bytes_(pattern.value("bytes")), members_(endpointsOf(fabric, pattern.scope)) {
        if (pattern.scope.empty()) {
            for (const NodeId endpoint : fabric.endpoints())
                members_.push_back(endpoint);
        }
        if (members_.size() < (pattern.target.empty() ? 2 : 1))
            throw InputError(Text::tr("%1 needs at least two endpoints, and has %2")
                                 .arg(pattern.name, QString::number(members_.size())));
    }

    void permutation() {
        reserve(pattern_.value("flows") * static_cast<double>(members_.size()));
        for (std::size_t round = 0; round < whole("flows"); ++round)
            permute(members_);
    }

    void ring() {
        const std::size_t stride = whole("stride");
        if (stride >= members_.size())
            throw InputError(Text::tr("a ring of %1 needs a stride below that").arg(countText(members_.size())));
        reserve(static_cast<double>(members_.size()));
        for (std::size_t index = 0; index < members_.size(); ++index)
            add(members_[index], members_[(index + stride) % members_.size()]);
    }

    void allToAll() {
        const DenseTraffic dense{members_, demandGbps_, bytes_};
        if (dense.flowCount() > mostListedPairs) {
            traffic_.dense.push_back(dense);
            return;
        }
        reserve(dense.flowCount());
        for (const NodeId source : members_) {
            for (const NodeId destination : members_)
                add(source, destination);
        }
    }

    /// Senders are dealt from one shuffled deck, so none sends twice until all have sent.
    void incast() {
        const std::vector<NodeId> targets = receivers("count", members_.size());
        reserve(static_cast<double>(targets.size() * std::min(whole("senders"), members_.size())));
        std::vector<NodeId> deck = members_;
        random_.shuffle(deck);
        std::size_t next = 0;
        for (const NodeId target : targets) {
            const UnitId server = fabric_.serverOf(target);
            std::vector<NodeId> senders;
            for (std::size_t seen = 0; seen < deck.size() && senders.size() < whole("senders"); ++seen) {
                const NodeId sender = deck[next++ % deck.size()];
                if (sender != target && (!server.valid() || fabric_.serverOf(sender) != server))
                    senders.push_back(sender);
            }
            if (senders.empty() || (senders.size() < whole("senders") && pattern_.parameters.contains("senders")))
                throw InputError(
                    Text::tr("incast asks for %1 senders, but only %2 outside its own server can send to %3")
                        .arg(formatNumber(pattern_.value("senders")), countText(senders.size()),
                             uniqueName(fabric_, target)));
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
        reserve(static_cast<double>(others.size()));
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
                throw InputError(Text::tr("no traffic can cross the bisection: these endpoints all lie in one half"));
        }
        random_.shuffle(halves[1]);
        const std::size_t pairs = std::max(halves[0].size(), halves[1].size());
        reserve(2.0 * static_cast<double>(pairs));
        for (std::size_t index = 0; index < pairs; ++index) {
            const NodeId first = halves[0][index % halves[0].size()];
            const NodeId second = halves[1][index % halves[1].size()];
            add(first, second);
            add(second, first);
        }
    }

private:
    std::size_t whole(const QString& key) const { return static_cast<std::size_t>(pattern_.value(key)); }
    QString countText(std::size_t count) const { return formatEndpointCount(fabric_, static_cast<double>(count)); }
    void reserve(double count) const { requireListable(static_cast<double>(traffic_.flows.size()) + count); }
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
    std::vector<NodeId> receivers(const QString& key, std::size_t mostDrawn) {
        const bool isGiven = pattern_.parameters.contains(key);
        std::vector<NodeId> chosen = pattern_.target.empty() ? members_ : endpointsOf(fabric_, pattern_.target);
        if (chosen.empty())
            throw InputError(Text::tr("the target %1 holds no endpoint").arg(nameOf(fabric_, pattern_.target)));
        const std::size_t most = pattern_.target.empty() ? mostDrawn : chosen.size();
        if (isGiven && whole(key) > most)
            throw InputError(Text::tr("%1=%2 is more than the %3 that can receive")
                                 .arg(key, formatExact(pattern_.value(key)), countText(most)));
        random_.shuffle(chosen);
        if (isGiven || pattern_.target.empty())
            chosen.resize(std::min(whole(key), most));
        std::ranges::sort(chosen);
        return chosen;
    }

    const Fabric& fabric_;
    const Pattern& pattern_;
    Random random_;
    Traffic& traffic_;
    double demandGbps_;
    double bytes_;
    std::vector<NodeId> members_;
};

} // namespace

void generatePattern(const Fabric& fabric, const Pattern& pattern, std::uint64_t seed, const HalvesProvider& halves,
                     Traffic& traffic) {
    validatePattern(pattern);
    PatternGenerator generator(fabric, pattern, seed, traffic);
    const QString& name = patternKind(pattern.name).name;
    if (name == "permutation")
        generator.permutation();
    else if (name == "ring")
        generator.ring();
    else if (name == "all-to-all")
        generator.allToAll();
    else if (name == "incast")
        generator.incast();
    else if (name == "hotspot")
        generator.hotSpot();
    else
        generator.acrossBisection(halves());
}

void requireListable(double flowCount) {
    if (flowCount > limits::listedFlows)
        throw InputError(Text::tr("this traffic has %1 flows, counting each queue pair; the limit is %2")
                             .arg(formatNumber(flowCount), formatNumber(limits::listedFlows)));
}

} // namespace closeup
