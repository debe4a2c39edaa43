#pragma once

#include "core/model/base/shared.h"
#include "core/model/fabric/element.h"
#include "core/model/jobs/job.h"

#include <array>
#include <optional>

namespace closeup {

/// What was measured at the port by which an arc leaves.
enum class Measured {
    Gbps,
    /// The share of the time for which it was told not to send.
    PauseFraction,
    /// InfiniBand's XmitWait: ticks in which it had data and no credit.
    WaitPerS,
    /// Where the time that they covered is unknown.
    PauseFrames,
    Errors,
    LinkDowns
};
constexpr std::size_t measuredCount = 6;

/// The ports' counters at one moment.
struct PortReadings {
    explicit PortReadings(std::size_t arcCount = 0);

    /// NaN where there is no reading.
    IdVector<ArcId, double>& operator[](Measured what) { return values_[static_cast<std::size_t>(what)]; }
    const IdVector<ArcId, double>& operator[](Measured what) const { return values_[static_cast<std::size_t>(what)]; }
    bool has(Measured what) const;
    bool hasAny(ArcId arc) const;
    /// The first of the pause fraction, the waits and the pause frames that is above 0 anywhere; else the first that
    /// was read at all.
    std::optional<Measured> pauseMeasure() const;

    bool operator==(const PortReadings& other) const;

    /// The names of the files or the server.
    QString source;
    /// Since 1970, in UTC.
    std::optional<double> timeS;
    /// Sentences on how many readings found their port, and on what had to be assumed.
    QStringList notes;

private:
    std::array<IdVector<ArcId, double>, measuredCount> values_;
};

/// The rate between two endpoints, or two servers' first ones, with nothing else running.
struct Probe {
    NodeId source;
    NodeId destination;
    double gbps = 0;

    bool operator==(const Probe&) const = default;
};

/// One run of nccl-tests. Its hosts are text, since a log is worth reading without its cabling.
struct CollectiveRun {
    struct Point {
        double bytes = 0;
        double busGBps = 0;

        bool operator==(const Point&) const = default;
    };

    QString name{};
    JobKind kind = JobKind::AllReduce;
    QStringList hosts{};
    int gpusPerHost = 1;
    /// By rising size; none if the run failed.
    std::vector<Point> points{};

    bool operator==(const CollectiveRun&) const = default;
};

/// Where counters can be fetched. Nothing contacts it unless the user asks, and it never holds a token.
struct CounterServer {
    QString url{};
    /// Each as "COUNTER=QUERY"; none for the ready ones.
    QStringList queries{};

    bool operator==(const CounterServer&) const = default;
};

/// What was seen on the real cluster. No modelled figure depends on it.
struct Observed {
    Shared<PortReadings> ports{};
    Shared<std::vector<Probe>> probes{};
    Shared<std::vector<CollectiveRun>> runs{};
    CounterServer server{};
    /// The fabric that the scenario was on before its last update. It is not saved.
    std::shared_ptr<const Fabric> earlierFabric{};

    bool operator==(const Observed&) const = default;
};

/// The year 5138 in seconds, which is 1973 in milliseconds.
constexpr double latestMomentS = 1e11;

/// "2025-03-31 23:43:18 UTC".
QString formatMoment(double timeS);
/// Reads ISO 8601, which is UTC unless it has an offset, or the time since 1970 in seconds, milliseconds,
/// microseconds or nanoseconds. Throws InputError.
double parseMoment(const QString& text);

} // namespace closeup
