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

std::vector<bool> canMeetCongestion(const Model& model, const std::vector<bool>& canCongest) {
    const std::vector<Sender>& senders = model.input.senders;
    // Senders come first, then tracked arcs, then one element that stands for congestion.
    const std::size_t congestion = senders.size() + canCongest.size();
    DisjointSets groups(congestion + 1);
    for (std::size_t track = 0; track < canCongest.size(); ++track) {
        if (canCongest[track])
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
    constexpr double roundingGbps = 1e-6;
    for (const double spareGbps : spareCapacityGbps(model, offeredGbps_))
        isHot_.push_back(!prune || spareGbps < -roundingGbps);
    isChained_ = canMeetCongestion(model, isHot_);
    choose();
}

std::vector<bool> QuietSenders::sendersOnHotArcs() const {
    const std::vector<Sender>& senders = model_.input.senders;
    const auto isOnHotArc = [&](const SenderPath& path) {
        return path.phases != everyPhase ||
               std::ranges::any_of(path.arcs, [&](ArcId arc) { return isHot_[model_.trackOfArc[arc]]; });
    };
    // Senders that share a NIC equally take over what one of them gives up, so they go together.
    const auto sharedNicOf = [&](std::size_t sender) {
        return offeredGbps_[sender] < model_.ceilingGbps(sender) ? senders[sender].paths.front().arcs.front() : ArcId();
    };
    std::vector<bool> needed(senders.size());
    IdVector<ArcId, bool> isNicNeeded(model_.fabric.arcCount());
    for (std::size_t sender = 0; sender < senders.size(); ++sender) {
        needed[sender] = std::ranges::any_of(senders[sender].paths, isOnHotArc);
        if (needed[sender] && sharedNicOf(sender).valid())
            isNicNeeded[sharedNicOf(sender)] = true;
    }
    for (std::size_t sender = 0; sender < senders.size(); ++sender)
        needed[sender] = needed[sender] || (sharedNicOf(sender).valid() && isNicNeeded[sharedNicOf(sender)]);
    return needed;
}

void QuietSenders::choose() {
    constexpr double affordableWaste = 0.25;
    std::vector<bool> needed = sendersOnHotArcs();
    const auto chained = static_cast<double>(std::ranges::count(isChained_, true));
    if (2 * static_cast<double>(std::ranges::count(needed, true)) > chained ||
        wastedWork_ > affordableWaste * chained * model_.stepCount)
        needed = isChained_;
    for (std::vector<std::uint32_t>* list : {&simulated_, &quiet_, &passing_, &steady_})
        list->clear();
    takenGbps_.assign(isHot_.size(), 0);
    steadyGbps_ = takenGbps_;
    for (std::uint32_t index = 0; index < needed.size(); ++index) {
        if (model_.ceilingGbps(index) == 0)
            continue;
        (needed[index] ? simulated_ : quiet_).push_back(index);
        if (needed[index])
            continue;
        const Sender& sender = model_.input.senders[index];
        const bool isSteady = sender.flow.startUs == 0 && sender.flow.bytes == unlimited;
        (isSteady ? steady_ : passing_).push_back(index);
        for (const SenderPath& path : sender.paths) {
            for (const ArcId arc : path.arcs) {
                takenGbps_[model_.trackOfArc[arc]] += offeredGbps_[index] * path.share;
                steadyGbps_[model_.trackOfArc[arc]] += isSteady ? offeredGbps_[index] * path.share : 0;
            }
        }
    }
}

bool QuietSenders::noteDisturbed(const Reading& reading) {
    bool isAny = false;
    for (std::size_t track = 0; track < takenGbps_.size(); ++track) {
        if (takenGbps_[track] > 0 && (reading.queueByteUs[track] > 0 || reading.pausedUs[track] > 0)) {
            isHot_[track] = true;
            isAny = true;
        }
    }
    return isAny;
}

void QuietSenders::widen(std::uint32_t stepsRun) {
    // Setting a run up takes about as long for each sender, quiet or not, as so many steps for one that is simulated.
    constexpr double setUpSteps = 20;
    wastedWork_ +=
        static_cast<double>(simulated_.size()) * stepsRun + setUpSteps * static_cast<double>(isChained_.size());
    choose();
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
    const double bytesPerGbps = (toUs - fromUs) * bytesPerGbpsUs;
    for (const std::uint32_t index : steady_)
        reading.deliveredBytes[index] += offeredGbps_[index] * bytesPerGbps;
    for (std::size_t track = 0; track < steadyGbps_.size(); ++track)
        reading.sentBytes[track] += steadyGbps_[track] * bytesPerGbps;
    for (const std::uint32_t index : passing_) {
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
