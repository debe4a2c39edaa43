#pragma once

#include "core/analysis/report/figure.h"
#include "core/engine/evaluate/result.h"
#include "core/model/fabric/state.h"
#include "core/model/scenario/observed.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace closeup {

class MetricValues;

/// Where a metric's numbers come from. Its title names a fair share, a simulation and a measurement, so that one is
/// never taken for another.
enum class MetricSource { Scenario, FairShare, Timeline, Simulated, Draws, Measured };

/// Whether a result has a source's final numbers. A simulation or draws that are still under way do not count.
bool hasFinished(const Result& result, MetricSource source);

/// How several values become one.
enum class Fold { Sum, Max };

/// What gives a node its value: a fold over some directions of its links, or a value that only endpoints have.
enum class NodeValue { Outgoing, Incoming, BothWays, OfEndpoint };

/// A number on each direction of each link, or on each endpoint. Overlays, tool tips, the inspector and tables all
/// take its name, unit and values from here.
struct Metric {
    /// For scripts, with the unit at its end.
    const char* key = "";
    /// Not yet translated; see title().
    const char* name = "";
    Quantity quantity = Quantity::Count;
    MetricSource source = MetricSource::Scenario;
    Fold fold = Fold::Sum;
    NodeValue nodeValue = NodeValue::Outgoing;
    /// The engine's array, by ArcId or by endpoint, for loops that must be fast. The result must have it.
    std::span<const double> (*array)(const Result&) = nullptr;
    /// The value is the array's over the capacity, and 0 on a link that is down.
    bool isShareOfCapacity = false;

    /// "Time paused, simulated".
    QString title() const;
    QString format(double value) const { return formatQuantity(quantity, value); }

    /// Missing until its source has finished. Whatever is kept or exported uses this.
    MetricValues of(const Result& result) const;
    /// The same, but with what has been found so far: for the live picture.
    MetricValues soFar(const Result& result) const;
};

/// One metric in one result, which must outlive it. It is cheap to make and to copy.
class MetricValues {
public:
    /// What every value is if the result lacks the metric.
    static constexpr double missing = std::numeric_limits<double>::quiet_NaN();

    /// Whether the result has the metric.
    explicit operator bool() const { return state_ != nullptr; }

    double operator[](ArcId arc) const {
        if (state_ == nullptr)
            return missing;
        if (!metric_->isShareOfCapacity)
            return array_[arc.value];
        return state_->isAlive(arc) ? array_[arc.value] / state_->capacityGbps(arc) : 0;
    }
    /// The higher of its directions.
    double operator[](LinkId link) const { return std::max((*this)[upArc(link)], (*this)[downArc(link)]); }
    double operator[](NodeId node) const { return at(node, metric_->nodeValue); }
    double at(NodeId node, NodeValue which) const;

private:
    friend struct Metric;
    explicit MetricValues(const Metric& metric) : metric_(&metric) {}

    const Metric* metric_;
    const FabricState* state_ = nullptr;
    std::span<const double> array_;
};

namespace metrics {

extern const Metric capacity;
extern const Metric offered;
extern const Metric flows;
extern const Metric load;
extern const Metric utilization;
extern const Metric nvlinkOut;
/// Over the whole run, by the flows that are given in bytes.
extern const Metric carried;
/// The share of the hash draws in which it is saturated.
extern const Metric fullChance;
/// A node's value is the most that it paused any of its neighbours.
extern const Metric paused;
extern const Metric peakQueue;
// These cover the second half of the simulation.
extern const Metric settledPaused;
extern const Metric settledLoad;
extern const Metric settledQueue;
/// In the order of `Measured`. A port with no reading is NaN.
extern const std::array<Metric, measuredCount> measured;

inline const Metric& ofMeasured(Measured what) {
    return measured[static_cast<std::size_t>(what)];
}

} // namespace metrics

/// At fair shares; for a link, in either direction.
bool isSaturated(const Result& result, ArcId arc);
bool isSaturated(const Result& result, LinkId link);

} // namespace closeup
