#include "core/congestion/series.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/congestion/history.h"
#include "core/congestion/input.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

struct Tally {
    double count = 0;
    double sum = 0;
    double least = NAN;
    double most = NAN;

    void add(RoughNumber number) {
        const double value = number.value();
        least = count == 0 || value < least ? value : least;
        most = count == 0 || value > most ? value : most;
        sum += value;
        ++count;
    }
    double mean() const { return count > 0 ? sum / count : NAN; }
};

IdVector<LinkId, bool> linksAmong(const Fabric& fabric, const Elements& elements) {
    IdVector<LinkId, bool> chosen(fabric.linkCount(), elements.empty());
    for (const Element& element : elements) {
        if (const auto* link = std::get_if<LinkId>(&element))
            chosen[*link] = true;
        for (const NodeId node : nodesOf(fabric, element)) {
            for (const ArcId arc : fabric.arcsFrom(node))
                chosen[linkOf(arc)] = true;
        }
    }
    return chosen;
}

std::vector<std::size_t> flowsThrough(const SimulationInput& input, const IdVector<LinkId, bool>& links) {
    const auto crosses = [&](const SenderPath& path) {
        return std::ranges::any_of(path.arcs, [&](ArcId arc) { return links[linkOf(arc)]; });
    };
    std::vector<std::size_t> flows;
    for (std::size_t flow = 0; flow < input.senders.size(); ++flow) {
        if (std::ranges::any_of(input.senders[flow].paths, crosses))
            flows.push_back(flow);
    }
    return flows;
}

std::vector<HistorySeries> seriesPair(const QString& first, const QString& second) {
    return {{first, {}}, {second, {}}};
}

void appendPair(std::vector<HistorySeries>& pair, double first, double second) {
    pair[0].values.push_back(first);
    pair[1].values.push_back(second);
}

void showDirections(const CongestionResult& result, LinkId link, FabricHistory& history) {
    history.queueBytes = history.gbps = history.pausedFraction =
        seriesPair(Text::tr("up", "a direction"), Text::tr("down", "a direction"));
    for (const auto& frame : result.frames) {
        const CongestionFrame::ArcSample up = frame->sampleOf(upArc(link));
        const CongestionFrame::ArcSample down = frame->sampleOf(downArc(link));
        appendPair(history.queueBytes, up.queueBytes.value(), down.queueBytes.value());
        appendPair(history.gbps, up.gbps.value(), down.gbps.value());
        appendPair(history.pausedFraction, up.pausedFraction.value(), down.pausedFraction.value());
    }
}

} // namespace

FabricHistory historyOf(const CongestionResult& result, const Elements& elements, const std::stop_token& stop) {
    const IdVector<LinkId, bool> links = linksAmong(result.input->fabric(), elements);
    const std::vector<std::size_t> flows = flowsThrough(*result.input, links);
    FabricHistory history{.timesUs = {},
                          .queueBytes = seriesPair(Text::tr("longest"), Text::tr("mean")),
                          .gbps = seriesPair(Text::tr("slowest"), Text::tr("mean")),
                          .rttUs = seriesPair(Text::tr("longest"), Text::tr("mean")),
                          .pausedFraction = seriesPair(Text::tr("worst"), Text::tr("mean"))};
    for (const auto& frame : result.frames) {
        throwIfCancelled(stop);
        Tally queue, paused, rate, rtt;
        for (std::size_t index = 0; index < frame->arcSamples.size(); ++index) {
            if (links[linkOf((*frame->arcs)[index])]) {
                queue.add(frame->arcSamples[index].queueBytes);
                paused.add(frame->arcSamples[index].pausedFraction);
            }
        }
        for (const std::size_t flow : flows) {
            if (const CongestionFrame::FlowSample sample = frame->flowSamples[flow]; sample.rttUs.value() > 0) {
                rate.add(sample.gbps);
                rtt.add(sample.rttUs);
            }
        }
        history.timesUs.push_back((frame->fromUs + frame->toUs) / 2);
        appendPair(history.queueBytes, queue.most, queue.mean());
        appendPair(history.pausedFraction, paused.most, paused.mean());
        appendPair(history.gbps, rate.least, rate.mean());
        appendPair(history.rttUs, rtt.most, rtt.mean());
    }
    if (elements.size() == 1 && std::holds_alternative<LinkId>(elements.front()))
        showDirections(result, std::get<LinkId>(elements.front()), history);
    return history;
}

} // namespace closeup
