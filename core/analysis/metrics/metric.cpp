#include "core/analysis/metrics/metric.h"

#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"

#include <algorithm>

namespace closeup {
namespace {

std::span<const double> capacityArray(const Result& result) {
    return result.state->capacitiesGbps();
}

template <auto Field>
std::span<const double> solvedArray(const Result& result) {
    return *result.solution.*Field;
}

template <auto Field>
std::span<const double> simulatedArray(const Result& result) {
    return *result.congestion.*Field;
}

std::span<const double> fullShareArray(const Result& result) {
    return result.draws->fullShare;
}

std::span<const double> carriedArray(const Result& result) {
    return result.timeline->carriedBytes;
}

template <Measured What>
constexpr Metric measuredMetric(const char* key, const char* name, Quantity quantity) {
    return {.key = key,
            .name = name,
            .quantity = quantity,
            .source = MetricSource::Measured,
            .array = [](const Result& result) -> std::span<const double> {
                return (*result.scenario->observed.ports)[What];
            }};
}

bool hasBegun(const Result& result, MetricSource source) {
    if (source == MetricSource::Measured)
        return static_cast<bool>(result.scenario->observed.ports);
    if (source == MetricSource::Timeline)
        return result.timeline != nullptr;
    if (source == MetricSource::Draws)
        return result.draws != nullptr;
    return source != MetricSource::Simulated || result.congestion;
}

} // namespace

namespace metrics {

const Metric capacity{.key = "capacity_gbps",
                      .name = QT_TRANSLATE_NOOP("closeup::Text", "Capacity"),
                      .quantity = Quantity::Gbps,
                      .array = capacityArray};

const Metric offered{.key = "offered_gbps",
                     .name = QT_TRANSLATE_NOOP("closeup::Text", "Offered"),
                     .quantity = Quantity::Gbps,
                     .array = solvedArray<&Solution::offeredGbps>};

const Metric flows{.key = "flows",
                   .name = QT_TRANSLATE_NOOP("closeup::Text", "Flows"),
                   .quantity = Quantity::Count,
                   .array = solvedArray<&Solution::flowCount>};

const Metric load{.key = "load_gbps",
                  .name = QT_TRANSLATE_NOOP("closeup::Text", "Load"),
                  .quantity = Quantity::Gbps,
                  .source = MetricSource::FairShare,
                  .array = solvedArray<&Solution::loadGbps>};

const Metric utilization{.key = "utilization",
                         .name = QT_TRANSLATE_NOOP("closeup::Text", "Utilisation"),
                         .quantity = Quantity::Fraction,
                         .source = MetricSource::FairShare,
                         .fold = Fold::Max,
                         .nodeValue = NodeValue::BothWays,
                         .array = solvedArray<&Solution::loadGbps>,
                         .isShareOfCapacity = true};

const Metric nvlinkOut{.key = "nvlink_out_gbps",
                       .name = QT_TRANSLATE_NOOP("closeup::Text", "NVLink out"),
                       .quantity = Quantity::Gbps,
                       .source = MetricSource::FairShare,
                       .nodeValue = NodeValue::OfEndpoint,
                       .array = solvedArray<&Solution::nvlinkOutGbps>};

const Metric carried{.key = "carried_bytes",
                     .name = QT_TRANSLATE_NOOP("closeup::Text", "Carried in all"),
                     .quantity = Quantity::Bytes,
                     .source = MetricSource::Timeline,
                     .array = carriedArray};

const Metric fullChance{.key = "full_chance",
                        .name = QT_TRANSLATE_NOOP("closeup::Text", "Chance of being full"),
                        .quantity = Quantity::Fraction,
                        .source = MetricSource::Draws,
                        .fold = Fold::Max,
                        .nodeValue = NodeValue::BothWays,
                        .array = fullShareArray};

const Metric paused{.key = "pause_fraction",
                    .name = QT_TRANSLATE_NOOP("closeup::Text", "Time paused"),
                    .quantity = Quantity::Fraction,
                    .source = MetricSource::Simulated,
                    .fold = Fold::Max,
                    .nodeValue = NodeValue::Incoming,
                    .array = simulatedArray<&CongestionResult::pausedFraction>};

const Metric peakQueue{.key = "peak_queue_bytes",
                       .name = QT_TRANSLATE_NOOP("closeup::Text", "Peak queue"),
                       .quantity = Quantity::Bytes,
                       .source = MetricSource::Simulated,
                       .fold = Fold::Max,
                       .array = simulatedArray<&CongestionResult::peakQueueBytes>};

const Metric settledPaused{.key = "settled_pause_fraction",
                           .name = QT_TRANSLATE_NOOP("closeup::Text", "Time paused once settled"),
                           .quantity = Quantity::Fraction,
                           .source = MetricSource::Simulated,
                           .fold = Fold::Max,
                           .nodeValue = NodeValue::Incoming,
                           .array = simulatedArray<&CongestionResult::settledPausedFraction>};

const Metric settledLoad{.key = "simulated_gbps",
                         .name = QT_TRANSLATE_NOOP("closeup::Text", "Load"),
                         .quantity = Quantity::Gbps,
                         .source = MetricSource::Simulated,
                         .array = simulatedArray<&CongestionResult::settledGbps>};

const Metric settledQueue{.key = "settled_queue_bytes",
                          .name = QT_TRANSLATE_NOOP("closeup::Text", "Queue"),
                          .quantity = Quantity::Bytes,
                          .source = MetricSource::Simulated,
                          .fold = Fold::Max,
                          .array = simulatedArray<&CongestionResult::settledQueueBytes>};

const std::array<Metric, measuredCount> measured{
    measuredMetric<Measured::Gbps>("measured_gbps", QT_TRANSLATE_NOOP("closeup::Text", "Load"), Quantity::Gbps),
    measuredMetric<Measured::PauseFraction>("measured_pause_fraction",
                                            QT_TRANSLATE_NOOP("closeup::Text", "Time paused"), Quantity::Fraction),
    measuredMetric<Measured::WaitPerS>("measured_wait_per_s",
                                       QT_TRANSLATE_NOOP("closeup::Text", "XmitWait ticks a second"), Quantity::Count),
    measuredMetric<Measured::PauseFrames>("measured_pause_frames", QT_TRANSLATE_NOOP("closeup::Text", "Pause frames"),
                                          Quantity::Count),
    measuredMetric<Measured::Errors>("measured_errors", QT_TRANSLATE_NOOP("closeup::Text", "Errors"), Quantity::Count),
    measuredMetric<Measured::LinkDowns>("measured_link_downs", QT_TRANSLATE_NOOP("closeup::Text", "Times down"),
                                        Quantity::Count)};

} // namespace metrics

bool hasFinished(const Result& result, MetricSource source) {
    if (source == MetricSource::Draws)
        return result.draws && result.draws->isComplete();
    return hasBegun(result, source) && (source != MetricSource::Simulated || !result.pending.simulation);
}

QString Metric::title() const {
    switch (source) {
    case MetricSource::FairShare:
        return Text::tr("%1, fair share").arg(Text::tr(name));
    case MetricSource::Simulated:
        return Text::tr("%1, simulated").arg(Text::tr(name));
    case MetricSource::Measured:
        return Text::tr("%1, measured").arg(Text::tr(name));
    case MetricSource::Scenario:
    case MetricSource::Timeline:
    case MetricSource::Draws:
        break;
    }
    return Text::tr(name);
}

MetricValues Metric::of(const Result& result) const {
    return hasFinished(result, source) ? soFar(result) : MetricValues(*this);
}

MetricValues Metric::soFar(const Result& result) const {
    MetricValues values(*this);
    if (hasBegun(result, source)) {
        values.state_ = result.state.get();
        values.array_ = array(result);
    }
    return values;
}

double MetricValues::at(NodeId node, NodeValue which) const {
    if (state_ == nullptr)
        return missing;
    if (which == NodeValue::OfEndpoint)
        return state_->fabric().isEndpoint(node) ? array_[node.value] : missing;
    double folded = 0;
    const auto add = [&](ArcId arc) {
        folded = metric_->fold == Fold::Sum ? folded + (*this)[arc] : std::max(folded, (*this)[arc]);
    };
    for (const ArcId arc : state_->fabric().arcsFrom(node)) {
        if (which != NodeValue::Incoming)
            add(arc);
        if (which != NodeValue::Outgoing)
            add(reversed(arc));
    }
    return folded;
}

bool isSaturated(const Result& result, ArcId arc) {
    return result.solution->utilization(arc) >= saturatedUtilization;
}

bool isSaturated(const Result& result, LinkId link) {
    return isSaturated(result, upArc(link)) || isSaturated(result, downArc(link));
}

} // namespace closeup
