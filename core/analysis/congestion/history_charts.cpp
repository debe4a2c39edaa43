#include "core/analysis/congestion/history_charts.h"

#include "core/engine/congestion/history.h"
#include "core/engine/congestion/input.h"
#include "core/model/base/cancel.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

struct Tally {
    double count = 0;
    double sum = 0;
    double min = NAN;
    double max = NAN;

    void add(RoughNumber number) {
        const double value = number.value();
        min = count == 0 || value < min ? value : min;
        max = count == 0 || value > max ? value : max;
        sum += value;
        ++count;
    }
    double mean() const { return count > 0 ? sum / count : NAN; }
};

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

std::vector<Series> seriesPair(const QString& first, const QString& second) {
    return {{first}, {second, Series::Mark::Dashes}};
}

void appendPair(Chart& chart, const CongestionFrame& frame, double first, double second) {
    const double middleUs = (frame.fromUs + frame.toUs) / 2;
    chart.series[0].points.push_back({middleUs, first});
    chart.series[1].points.push_back({middleUs, second});
}

void showDirections(const CongestionResult& result, LinkId link, FabricHistory& history) {
    for (Chart* chart : {&history.queue, &history.rate, &history.paused})
        chart->series = seriesPair(Text::tr("up", "a direction"), Text::tr("down", "a direction"));
    for (const auto& frame : result.frames) {
        const CongestionFrame::ArcSample up = frame->sampleOf(upArc(link));
        const CongestionFrame::ArcSample down = frame->sampleOf(downArc(link));
        appendPair(history.queue, *frame, up.queueBytes.value(), down.queueBytes.value());
        appendPair(history.rate, *frame, up.gbps.value(), down.gbps.value());
        appendPair(history.paused, *frame, up.pausedFraction.value(), down.pausedFraction.value());
    }
}

} // namespace

FabricHistory historyOf(const CongestionResult& result, const Elements& elements, const std::stop_token& stop) {
    const IdVector<LinkId, bool> links = elements.empty()
                                             ? IdVector<LinkId, bool>(result.input->fabric().linkCount(), true)
                                             : linksAt(result.input->fabric(), elements);
    const std::vector<std::size_t> flows = flowsThrough(*result.input, links);
    const auto chartOf = [&](const QString& title, Quantity quantity, double minRange, const QString& extreme) {
        return Chart{title,
                     {.quantity = Quantity::Microseconds, .min = 0, .max = result.durationUs},
                     {.quantity = quantity, .max = minRange},
                     seriesPair(extreme, Text::tr("mean"))};
    };
    FabricHistory history{
        chartOf(Text::tr("Queue"), Quantity::Bytes, 1e4, Text::tr("longest")),
        chartOf(Text::tr("Rate"), Quantity::Gbps, 1, Text::tr("slowest")),
        chartOf(Text::tr("Round trip, up to the time run"), Quantity::Microseconds, 1, Text::tr("longest")),
        chartOf(Text::tr("Time paused"), Quantity::Fraction, 1, Text::tr("worst"))};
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

        appendPair(history.queue, *frame, queue.max, queue.mean());
        appendPair(history.paused, *frame, paused.max, paused.mean());
        appendPair(history.rate, *frame, rate.min, rate.mean());
        appendPair(history.roundTrip, *frame, rtt.max, rtt.mean());
    }
    if (elements.size() == 1 && std::holds_alternative<LinkId>(elements.front()))
        showDirections(result, std::get<LinkId>(elements.front()), history);
    for (Chart* chart : {&history.queue, &history.rate, &history.roundTrip, &history.paused}) {
        if (std::ranges::all_of(chart->series[0].points,
                                [](const Series::Point& point) { return std::isnan(point.y); }))
            chart->whyEmpty = Text::tr("No traffic passes here.");
    }
    return history;
}

} // namespace closeup
