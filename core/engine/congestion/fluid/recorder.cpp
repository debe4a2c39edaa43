#include "core/engine/congestion/fluid/recorder.h"

#include <algorithm>
#include <numeric>

namespace closeup::fluid {
namespace {

double gbpsOf(double bytes, double timeUs) {
    return timeUs > 0 ? bytes / (timeUs * bytesPerGbpsUs) : 0;
}

void accumulateReading(Reading& total, const Reading& part) {
    total.toUs = part.toUs;
    for (const auto sums : {&Reading::pausedUs, &Reading::sentBytes, &Reading::queueByteUs, &Reading::deliveredBytes})
        std::ranges::transform(total.*sums, part.*sums, (total.*sums).begin(), std::plus());
}

std::size_t countPausedLinks(const IdVector<ArcId, double>& fractions) {
    std::size_t count = 0;
    for (const LinkId link : IdRange<LinkId>{0, fractions.size() / 2})
        count += fractions[upArc(link)] > 0 || fractions[downArc(link)] > 0 ? 1 : 0;
    return count;
}

} // namespace

Recorder::Recorder(const Model& model, const Outcomes& outcomes, const std::vector<std::uint32_t>& steady)
    : model_(model), outcomes_(outcomes), steady_(steady), firstHalf_(model), secondHalf_(model),
      roundTrips_(model.input.senders.size()), runningUsByRtt_(UINT16_MAX + 1) {
    secondHalf_.fromUs = model.timeUs(model.stepCount / 2);
    secondHalf_.toUs = secondHalf_.fromUs;
    firstPath_.push_back(0);
    auto nextSteady = steady.begin();
    for (const Sender& sender : model.input.senders) {
        for (const SenderPath& path : sender.paths) {
            for (const ArcId arc : path.arcs)
                hopTracks_.push_back(model.trackOfArc[arc]);
            paths_.push_back({static_cast<std::uint32_t>(hopTracks_.size()), static_cast<float>(path.share),
                              static_cast<float>(model.baseRttUs(path)), path.phases});
        }
        const auto index = static_cast<std::uint32_t>(firstPath_.size() - 1);
        if (nextSteady != steady.end() && *nextSteady == index)
            ++nextSteady;
        else
            changing_.push_back(index);
        firstPath_.push_back(static_cast<std::uint32_t>(paths_.size()));
    }
}

void Recorder::addFrame(Reading& reading, std::size_t phase) {
    auto frame = std::make_shared<CongestionFrame>();
    frame->fromUs = reading.fromUs;
    frame->toUs = reading.toUs;
    frame->phase = phase;
    frame->arcs = model_.trackedArcs;
    frame->arcSamples.resize(reading.pausedUs.size());
    addFlows(reading, phase, *frame);
    const double perUs = 1 / reading.lengthUs();
    for (std::size_t track = 0; track < reading.pausedUs.size(); ++track) {
        reading.sentBytes[track] /= model_.input.phases[phase].scaleOf((*frame->arcs)[track]);
        CongestionFrame::ArcSample& sample = frame->arcSamples[track];
        sample.gbps = RoughNumber(reading.sentBytes[track] * (perUs / bytesPerGbpsUs));
        if (reading.queueByteUs[track] > 0)
            sample.queueBytes = RoughNumber(reading.queueByteUs[track] * perUs);
        if (reading.pausedUs[track] > 0) {
            sample.pausedFraction = RoughNumber(reading.pausedUs[track] * perUs);
            frame->pauses.push_back({(*frame->arcs)[track], reading.cause[track]});
        }
    }
    frame->pauses.shrink_to_fit();
    accumulateReading(reading.fromUs < secondHalf_.fromUs ? firstHalf_ : secondHalf_, reading);
    frames_.push_back(std::move(frame));
}

void Recorder::addFlows(const Reading& reading, std::size_t phase, CongestionFrame& frame) {
    // Little's law. A queue that does not move has kept its bytes waiting for no longer than the run so far.
    constexpr double minDivisorBytes = 1e-9;
    std::vector<float> waitUs(reading.sentBytes.size());
    for (std::size_t track = 0; track < waitUs.size(); ++track)
        waitUs[track] =
            std::min(reading.queueByteUs[track] / (reading.sentBytes[track] + minDivisorBytes), reading.toUs);

    if (frames_.empty()) {
        frame.flowSamples.resize(model_.input.senders.size());
        for (const std::uint32_t index : steady_) {
            addFlow(index, reading, phase, waitUs, frame);
            ++steadyByRtt_[frame.flowSamples[index].rttUs.code()];
        }
    } else {
        frame.flowSamples = frames_.front()->flowSamples;
        for (const auto& [code, senders] : steadyByRtt_)
            runningUsByRtt_[code] += senders * reading.lengthUs();
        for (const std::uint32_t index : steady_) {
            RoundTrips& trips = roundTrips_[index];
            trips = {reading.toUs, trips.rttTimesUs * (reading.toUs / reading.fromUs)};
        }
    }
    for (const std::uint32_t index : changing_)
        addFlow(index, reading, phase, waitUs, frame);
}

void Recorder::addFlow(std::uint32_t index, const Reading& reading, std::size_t phase, const std::vector<float>& waitUs,
                       CongestionFrame& frame) {
    const Sender& sender = model_.input.senders[index];
    double rttUs = 0;
    for (std::uint32_t place = firstPath_[index]; place < firstPath_[index + 1]; ++place) {
        const FlatPath& path = paths_[place];
        float queuedUs = 0;
        for (std::uint32_t hop = place > 0 ? paths_[place - 1].endHop : 0; hop < path.endHop; ++hop)
            queuedUs += waitUs[hopTracks_[hop]];
        const double pathRttUs = path.baseRttUs + std::min<double>(queuedUs, reading.toUs);
        rttUs += static_cast<double>((path.phases >> phase) & 1U) * path.share * pathRttUs;
    }
    const double runningUs =
        std::min(reading.toUs, outcomes_.finishUs[index]) - std::max(reading.fromUs, sender.flow.startUs);
    CongestionFrame::FlowSample& sample = frame.flowSamples[index];
    sample = {RoughNumber(gbpsOf(reading.deliveredBytes[index], reading.lengthUs()) / sender.standsFor), {}};
    if (runningUs > 0 && rttUs > 0) {
        sample.rttUs = RoughNumber(rttUs);
        roundTrips_[index].runningUs += runningUs;
        roundTrips_[index].rttTimesUs += rttUs * runningUs;
        runningUsByRtt_[sample.rttUs.code()] += runningUs;
    }
}

void Recorder::describe(CongestionResult& result) const {
    const Reading& settled = secondHalf_.lengthUs() > 0 ? secondHalf_ : firstHalf_;
    result.simulatedUs = settled.toUs;
    result.frames = frames_;
    describeArcs(settled, result);
    describeFlows(settled, result);
    constexpr double tailShare = 0.99;
    result.tailRttUs = rttPercentileUs(tailShare);
}

void Recorder::describeArcs(const Reading& settled, CongestionResult& result) const {
    for (auto* values :
         {&result.pausedFraction, &result.settledPausedFraction, &result.settledGbps, &result.settledQueueBytes})
        values->assign(model_.fabric.arcCount(), 0);
    for (std::size_t track = 0; track < model_.trackedArcs->size(); ++track) {
        const ArcId arc = (*model_.trackedArcs)[track];
        const double pausedUs = firstHalf_.pausedUs[track] + secondHalf_.pausedUs[track];
        result.pausedUs += pausedUs;
        result.pausedFraction[arc] = std::min(pausedUs / result.simulatedUs, 1.0);
        result.settledPausedFraction[arc] = std::min(settled.pausedUs[track] / settled.lengthUs(), 1.0);
        result.settledGbps[arc] = gbpsOf(settled.sentBytes[track], settled.lengthUs());
        result.settledQueueBytes[arc] = settled.queueByteUs[track] / settled.lengthUs();
    }
    result.pausedLinks = countPausedLinks(result.pausedFraction);
    result.settledPausedLinks = countPausedLinks(result.settledPausedFraction);
}

void Recorder::describeFlows(const Reading& settled, CongestionResult& result) const {
    RoundTrips allTrips;
    double allBytes = 0;
    double firstStartUs = unlimited;
    double lastEndUs = 0;
    bool anyLong = false;
    for (std::size_t index = 0; index < model_.input.senders.size(); ++index) {
        const Sender& sender = model_.input.senders[index];
        const RoundTrips trips = roundTrips_[index];
        SimulatedFlow flow{.row = sender.row,
                           .gbps = gbpsOf(settled.deliveredBytes[index], settled.lengthUs()),
                           .completionUs = {},
                           .lostBytes = outcomes_.lostBytes[index],
                           .rttUs = trips.runningUs > 0 ? trips.rttTimesUs / trips.runningUs : 0};
        if (sender.flow.bytes == unlimited) {
            anyLong = true;
        } else if (!sender.paths.empty()) {
            const bool finished = outcomes_.finishUs[index] <= result.simulatedUs;
            const double endUs = finished ? outcomes_.finishUs[index] : result.simulatedUs;
            const double bytes =
                finished ? sender.flow.bytes : firstHalf_.deliveredBytes[index] + secondHalf_.deliveredBytes[index];
            flow.gbps = gbpsOf(bytes, endUs - sender.flow.startUs);
            if (finished)
                flow.completionUs = endUs - sender.flow.startUs;
            allBytes += bytes;
            firstStartUs = std::min(firstStartUs, sender.flow.startUs);
            lastEndUs = std::max(lastEndUs, endUs);
        }
        flow.gbps /= sender.standsFor;
        result.flows.push_back(flow);
        allTrips.runningUs += trips.runningUs;
        allTrips.rttTimesUs += trips.rttTimesUs;
    }
    const double settledBytes = std::accumulate(settled.deliveredBytes.begin(), settled.deliveredBytes.end(), 0.0);
    result.deliveredGbps =
        anyLong ? gbpsOf(settledBytes, settled.lengthUs()) : gbpsOf(allBytes, lastEndUs - firstStartUs);
    result.meanRttUs = allTrips.runningUs > 0 ? allTrips.rttTimesUs / allTrips.runningUs : 0;
}

double Recorder::rttPercentileUs(double share) const {
    const double wantedUs = share * std::accumulate(runningUsByRtt_.begin(), runningUsByRtt_.end(), 0.0);
    std::uint16_t code = 0;
    for (double seenUs = runningUsByRtt_[0]; seenUs < wantedUs && code < UINT16_MAX;) {
        ++code;
        seenUs += runningUsByRtt_[code];
    }
    return RoughNumber::ofCode(code).value();
}

} // namespace closeup::fluid
