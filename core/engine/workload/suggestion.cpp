#include "core/engine/workload/suggestion.h"

#include "core/engine/workload/diagnosis.h"

#include <algorithm>
#include <map>
#include <set>

namespace closeup {
namespace {

using HostList = std::vector<std::size_t>;

struct Candidate {
    PlacementMethod method = PlacementMethod::Packed;
    HostList hosts;
    /// The hosts that take the places of the damaged ones, if no other moves.
    HostList spares{};
    bool isByStage = false;
};

class CandidateMaker {
public:
    CandidateMaker(const JobsResult& present, std::size_t job, const Hosts& hosts)
        : layout_(*present.layout), router_(*present.routes->router), state_(router_.state()), job_(job),
          gpus_(layout_.jobs[job].gpus), hosts_(hosts), own_(hosts.holding(layout_.ranks[job])),
          spares_(spareHosts(hosts, layout_, state_)) {
        // A login host is idle, but no spare.
        const auto sizeOf = [&](std::size_t host) { return hosts[host].endpoints.size(); };
        const std::size_t smallest = sizeOf(std::ranges::min(own_, {}, sizeOf));
        std::erase_if(spares_, [&](std::size_t host) { return sizeOf(host) < smallest; });
        std::set<Element> broken;
        for (const Replacement& replacement : present.reports[job].replacements)
            broken.insert(replacement.server);
        for (const std::size_t host : own_) {
            const auto isHurt = [&](NodeId gpu) {
                return !state_.isAlive(gpu) || state_.lacksNics(gpu) || damagedLinkOf(state_, gpu).valid();
            };
            if (broken.contains(hosts[host].element) || std::ranges::any_of(hosts[host].endpoints, isHurt))
                unfit_.push_back(host);
            else
                pool_.push_back(host);
        }
        std::ranges::sort(unfit_);
        pool_.insert(pool_.end(), spares_.begin(), spares_.end());
        std::ranges::sort(pool_);
    }

    /// Those that move the least come first, and win a tie.
    std::vector<Candidate> make() {
        const std::set<std::uint32_t> sharedTors = torsOfOtherJobs();
        const auto isShared = [&](std::size_t host) { return sharedTors.contains(hosts_[host].place.back()); };
        HostList quietSpares = spares_;
        std::erase_if(quietSpares, isShared);
        addSwap(PlacementMethod::NearestSpares, spares_);
        addSwap(PlacementMethod::SparesTogether, packedSpares(spares_));
        addSwap(PlacementMethod::SparesUnderOwnTors, packedSpares(quietSpares));
        addSwap(PlacementMethod::SparesWithoutTraffic, packedSpares(sparesWithoutTraffic()));
        addPacked(PlacementMethod::Packed, pool_);
        addPacked(PlacementMethod::PackedUnderHealthyTors,
                  without([&](std::size_t host) { return isUnderDamage(host, 1); }));
        addPacked(PlacementMethod::PackedUnderHealthySpines,
                  without([&](std::size_t host) { return isUnderDamage(host, 2); }));
        addPacked(PlacementMethod::PackedUnderOwnTors, without(isShared));
        return std::move(candidates_);
    }

    const HostList& damagedHosts() const { return unfit_; }

private:
    std::set<std::uint32_t> torsOfOtherJobs() const {
        std::set<std::uint32_t> tors;
        for (std::size_t other = 0; other < layout_.jobs.size(); ++other) {
            for (const std::size_t host : other == job_ ? HostList() : hosts_.holding(layout_.ranks[other]))
                tors.insert(hosts_[host].place.back());
        }
        return tors;
    }

    /// A server with no job may still be busy, as the receiver of a checkpoint is.
    HostList sparesWithoutTraffic() const {
        std::vector<bool> isBusy(hosts_.size());
        for (const Flow& flow : layout_.background->flows) {
            isBusy[hosts_.indexOf(flow.source)] = true;
            isBusy[hosts_.indexOf(flow.destination)] = true;
        }
        HostList idle = spares_;
        std::erase_if(idle, [&](std::size_t host) { return isBusy[host]; });
        return idle;
    }

    /// As many as are damaged, from the smallest container that has them; none if there are too few.
    HostList packedSpares(const HostList& spares) const {
        const std::size_t gpus = hosts_.gpuCount(unfit_);
        return gpus > 0 && hosts_.gpuCount(spares) >= gpus ? hosts_.pack(spares, gpus) : HostList();
    }

    void add(Candidate candidate) {
        if (candidate.hosts != own_ &&
            std::ranges::find(candidates_, candidate.hosts, &Candidate::hosts) == candidates_.end())
            candidates_.push_back(std::move(candidate));
    }

    template <class Predicate>
    HostList without(const Predicate& isLeftOut) const {
        HostList kept = pool_;
        std::erase_if(kept, isLeftOut);
        return kept;
    }

    /// Whether a link between switches is damaged within `rows` rows above a host's ToRs.
    bool isUnderDamage(std::size_t host, int rows) {
        const Fabric& fabric = state_.fabric();
        return std::ranges::any_of(hosts_[host].endpoints, [&](NodeId gpu) {
            return std::ranges::any_of(fabric.arcsFrom(gpu),
                                       [&](ArcId arc) { return hasDamageAbove(fabric.to(arc), rows); });
        });
    }

    bool hasDamageAbove(NodeId node, int rows) {
        const Fabric& fabric = state_.fabric();
        if (const auto known = damageAbove_.find({node, rows}); known != damageAbove_.end())
            return known->second;
        const bool hasDamage = std::ranges::any_of(fabric.arcsFrom(node), [&](ArcId arc) {
            return fabric.node(fabric.to(arc)).tier > fabric.node(node).tier &&
                   (state_.stateOf(linkOf(arc)) != LinkState::Up ||
                    (rows > 1 && hasDamageAbove(fabric.to(arc), rows - 1)));
        });
        damageAbove_[{node, rows}] = hasDamage;
        return hasDamage;
    }

    void addSwap(PlacementMethod method, HostList spares) {
        HostList taken;
        HostList swapped = own_;
        const std::vector<Replacement> replacements = findSpares(hosts_, router_, layout_.ranks[job_], unfit_, spares);
        for (std::size_t index = 0; index < unfit_.size(); ++index) {
            if (!replacements[index].spare)
                return;
            taken.push_back(hosts_.indexOf(nodesOf(state_.fabric(), *replacements[index].spare).front()));
            *std::ranges::find(swapped, unfit_[index]) = taken.back();
        }
        add({method, swapped, taken});
    }

    void addPacked(PlacementMethod method, HostList free) {
        if (hosts_.gpuCount(free) < gpus_)
            return;
        add({method, hosts_.pack(free, gpus_, layout_.jobs[job_])});
        // A stage on its own keeps its data-parallel rings from straddling groups.
        const std::size_t stageGpus = gpus_ / layout_.jobs[job_].pipelineParallel;
        HostList staged;
        for (std::size_t placed = 0; placed < gpus_; placed += stageGpus) {
            const HostList stage = hosts_.pack(free, stageGpus, layout_.jobs[job_]);
            if (hosts_.gpuCount(stage) != stageGpus)
                return;
            const std::set<std::size_t> taken(stage.begin(), stage.end());
            std::erase_if(free, [&](std::size_t host) { return taken.contains(host); });
            staged.insert(staged.end(), stage.begin(), stage.end());
        }
        add({.method = method, .hosts = staged, .isByStage = true});
    }

    const JobLayout& layout_;
    const Router& router_;
    const FabricState& state_;
    std::size_t job_;
    std::size_t gpus_;
    const Hosts& hosts_;
    HostList own_;
    HostList spares_;
    HostList unfit_;
    HostList pool_;
    std::map<std::pair<NodeId, int>, bool> damageAbove_;
    std::vector<Candidate> candidates_;
};

} // namespace

std::vector<PlacementSuggestion> placementsToTry(const JobsResult& present, std::size_t job) {
    const JobLayout& layout = *present.layout;
    const RouterPtr& router = present.routes->router;
    const Hosts hosts(router->fabric());
    std::vector<Job> pinned = layout.jobs;
    for (std::size_t index = 0; index < pinned.size(); ++index) {
        pinned[index].placement = Placement::Listed;
        pinned[index].servers = serversOfRanks(router->fabric(), layout.ranks[index]);
    }
    CandidateMaker maker(present, job, hosts);
    std::vector<PlacementSuggestion> suggestions;
    for (const Candidate& candidate : maker.make()) {
        suggestions.push_back({job, pinned, candidate.method, candidate.isByStage, 0, present.reports, {}});
        PlacementSuggestion& suggestion = suggestions.back();
        suggestion.jobs[job].servers = hosts.elements(candidate.hosts);
        suggestion.spares = hosts.elements(candidate.spares);
        if (!suggestion.spares.empty())
            suggestion.replaced = hosts.elements(maker.damagedHosts());
        for (const std::size_t host : candidate.hosts)
            suggestion.newServers += layout.jobOf[hosts[host].endpoints.front()] < 0 ? 1 : 0;
    }
    return suggestions;
}

} // namespace closeup
