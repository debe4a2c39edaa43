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
        if (members_.size() < (pattern.target.empty() ? 2 : 1))
            throw InputError(Text::tr("%1 needs at least two endpoints, and has %2")
                                 .arg(pattern.name, QString::number(members_.size())));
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
        if (stride >= members_.size())
            throw InputError(Text::tr("a ring of %1 needs a stride below that").arg(countText(members_.size())));
        if (!shouldList(static_cast<double>(members_.size())))
            return;
        for (std::size_t index = 0; index < members_.size(); ++index)
            add(members_[index], members_[(index + stride) % members_.size()]);
    }

    void allToAll() {
        const DenseTraffic dense{members_, demandGbps_, bytes_};
        if (dense.flowCount() > mostListedPairs) {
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

    /// Senders are dealt from one shuffled deck, so none sends twice until all have sent.
    void incast() {
        const std::vector<NodeId> targets = receivers("count", members_.size());
        if (!shouldList(static_cast<double>(targets.size() * std::min(whole("senders"), members_.size()))))
            return;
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
                throw InputError(Text::tr("no traffic can cross the bisection: these endpoints all lie in one half"));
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
    QString countText(std::size_t count) const { return formatEndpointCount(fabric_, static_cast<double>(count)); }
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
    Purpose purpose_;
    double announced_ = 0;
    double demandGbps_;
    double bytes_;
    std::vector<NodeId> members_;
};

} // namespace

void generatePattern(const Fabric& fabric, const Pattern& pattern, std::uint64_t seed, const HalvesProvider& halves,
                     Traffic& traffic) {
    validatePattern(pattern);
    PatternGenerator(fabric, pattern, seed, traffic, PatternGenerator::Purpose::List).run(halves);
}

double countPattern(const Fabric& fabric, const Pattern& pattern, const HalvesProvider& halves) {
    validatePattern(pattern);
    Traffic unused;
    return PatternGenerator(fabric, pattern, 0, unused, PatternGenerator::Purpose::Count).run(halves);
}

void requireListable(double flowCount) {
    if (flowCount > limits::listedFlows)
        throw InputError(Text::tr("this traffic has %1 flows, counting each queue pair; the limit is %2")
                             .arg(formatNumber(flowCount), formatNumber(limits::listedFlows)));
}

} // namespace closeup
