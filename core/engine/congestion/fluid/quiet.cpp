#include "core/engine/congestion/fluid/quiet.h"

#include "core/model/base/disjoint_sets.h"

#include <algorithm>

namespace closeup::fluid {
namespace {

/// By sender, its ceiling; or its equal share of a NIC whose senders are all alike, as in an all-to-all.
std::vector<double> maxOfferedGbps(const Model& model) {
    struct Nic {
        const Flow* flow = nullptr;
        double senders = 0;
        bool alike = true;
    };
    const std::vector<Sender>& senders = model.input.senders;
    std::vector<Nic> nics(model.trackedArcs->size());
    const auto nicOf = [&](const SenderPath& path) -> Nic& { return nics[model.trackOfArc[path.arcs.front()]]; };
    const auto shapeOf = [](const Flow& flow) { return std::tuple(flow.demandGbps, flow.bytes, flow.startUs); };
    for (const Sender& sender : senders) {
        const bool hasOneNic = std::ranges::all_of(
            sender.paths, [&](const SenderPath& path) { return &nicOf(path) == &nicOf(sender.paths.front()); });
        for (const SenderPath& path : sender.paths) {
            Nic& nic = nicOf(path);
            nic.alike = nic.alike && hasOneNic && (nic.flow == nullptr || shapeOf(*nic.flow) == shapeOf(sender.flow));
            nic.flow = &sender.flow;
            nic.senders += path.share;
        }
    }
    std::vector<double> offered;
    for (std::size_t index = 0; index < senders.size(); ++index) {
        offered.push_back(model.ceilingGbps(index));
        if (offered.back() > 0 && nicOf(senders[index].paths.front()).alike)
            offered.back() =
                std::min(offered.back(), model.lineGbps[index] / nicOf(senders[index].paths.front()).senders);
    }
    return offered;
}

/// By tracked arc, what is left of its capacity at the worst of times.
std::vector<double> spareCapacityGbps(const Model& model, const std::vector<double>& offeredGbps) {
    const std::vector<ArcId>& arcs = *model.trackedArcs;
    std::vector<double> spare(arcs.size(), unlimited);
    for (const SimulationPhase& phase : model.input.phases) {
        for (std::size_t track = 0; track < arcs.size(); ++track)
            spare[track] = std::min(spare[track], phase.capacityGbps(arcs[track]));
        for (const ArcId arc : model.stormedArcs(phase))
            spare[model.trackOfArc[arc]] = 0;
    }
    for (std::size_t sender = 0; sender < model.input.senders.size(); ++sender) {
        for (const SenderPath& path : model.input.senders[sender].paths) {
            for (const ArcId arc : path.arcs)
                spare[model.trackOfArc[arc]] -= offeredGbps[sender] * path.share;
        }
    }
    return spare;
}

std::vector<bool> canMeetCongestion(const Model& model, const std::vector<double>& offeredGbps) {
    const std::vector<Sender>& senders = model.input.senders;
    const std::vector<double> spare = spareCapacityGbps(model, offeredGbps);
    constexpr double roundingGbps = 1e-6;
    // Senders come first, then tracked arcs, then one element that stands for congestion.
    const std::size_t congestion = senders.size() + spare.size();
    DisjointSets groups(congestion + 1);
    for (std::size_t track = 0; track < spare.size(); ++track) {
        if (spare[track] < -roundingGbps)
            groups.join(senders.size() + track, congestion);
    }
    for (std::size_t sender = 0; sender < senders.size(); ++sender) {
        for (const SenderPath& path : senders[sender].paths) {
            if (path.phases != everyPhase)
                groups.join(sender, congestion);
            for (const ArcId arc : path.arcs)
                groups.join(sender, senders.size() + model.trackOfArc[arc]);
        }
    }
    std::vector<bool> can(senders.size());
    for (std::size_t sender = 0; sender < senders.size(); ++sender)
        can[sender] = groups.find(sender) == groups.find(congestion);
    return can;
}

} // namespace

QuietSenders::QuietSenders(const Model& model, bool prune) : model_(model), offeredGbps_(maxOfferedGbps(model)) {
    const std::size_t count = model.input.senders.size();
    const std::vector<bool> needed = prune ? canMeetCongestion(model, offeredGbps_) : std::vector<bool>(count, true);
    for (std::uint32_t sender = 0; sender < count; ++sender) {
        if (model.ceilingGbps(sender) > 0)
            (needed[sender] ? simulated_ : quiet_).push_back(sender);
    }
}

double QuietSenders::sendingEndUs(std::uint32_t sender) const {
    const Flow& flow = model_.input.senders[sender].flow;
    return flow.startUs + flow.bytes / (offeredGbps_[sender] * bytesPerGbpsUs);
}

void QuietSenders::addFinishTimes(Outcomes& outcomes) const {
    for (const std::uint32_t sender : quiet_) {
        double rttUs = 0;
        for (const SenderPath& path : model_.input.senders[sender].paths)
            rttUs = std::max(rttUs, model_.baseRttUs(path));
        outcomes.finishUs[sender] = sendingEndUs(sender) + rttUs;
    }
}

void QuietSenders::addTo(Reading& reading, double fromUs, double toUs) const {
    for (const std::uint32_t index : quiet_) {
        const Sender& sender = model_.input.senders[index];
        const double activeUs = std::min(toUs, sendingEndUs(index)) - std::max(fromUs, sender.flow.startUs);
        if (activeUs <= 0)
            continue;
        const double bytes = activeUs * offeredGbps_[index] * bytesPerGbpsUs;
        reading.deliveredBytes[index] += bytes;
        for (const SenderPath& path : sender.paths) {
            for (const ArcId arc : path.arcs)
                reading.sentBytes[model_.trackOfArc[arc]] += bytes * path.share;
        }
    }
}

} // namespace closeup::fluid
