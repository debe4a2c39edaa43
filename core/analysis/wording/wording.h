#pragma once

#include "core/model/jobs/job.h"

#include <QStringList>

#include <optional>

namespace closeup {

// The engines give numbers and codes. This is where they are put into words.

enum class JobStatus;
struct BisectionMatrix;
struct CongestionResult;
struct CongestionSettings;
struct Flap;
struct JobsResult;
struct PlacementSuggestion;
struct Routes;
struct RoutingSettings;
struct StepTime;
struct Timeline;
struct Trace;

/// Says which flows were aggregated; usually nothing.
QStringList aggregationNotes(const Routes& routes);
/// That adaptive routing is an upper bound; nothing for the others.
QStringList routingNotes(const RoutingSettings& routing);
/// On a timeline's accuracy and on flows that never start; usually nothing.
QStringList timelineNotes(const Timeline& timeline);
/// Why there is no path; empty if there is one.
QString describeObstacle(const Fabric& fabric, const Trace& trace);
/// Exactly these endpoints in few words: whole containers where they fit, then "under TOR", then single names.
QStringList describeEndpoints(const Fabric& fabric, const std::vector<NodeId>& endpoints);

/// "Block", "Pod", "Group" or "ToR".
QString matrixPartTitle(const Fabric& fabric, const BisectionMatrix& matrix);
QString matrixPartName(const Fabric& fabric, const Elements& part);

/// The finding in words, such as "No pauses in 20 ms under DCQCN (simulated)."
QString describePauses(const CongestionResult& result);
/// A risk of deadlock, approximations, losses and unfinished flows.
QStringList simulationNotes(const CongestionResult& result);
/// That some events come too late to be simulated; usually nothing.
QStringList lateEventWarnings(const CongestionSettings& settings);

QString describeFlapOutcome(const Flap& flap);
/// Which jobs the flap hits, and what becomes of them. It must have a link.
QString describeJobsHit(const Flap& flap, const JobsResult& jobs);
QString describeFlapAdvice(const Flap& flap);
/// What the model of flaps assumes.
QString flapCaveat();

QString jobStatusTitle(JobStatus status);
/// How the servers were chosen.
QString describePlacementMethod(const PlacementSuggestion& suggestion);

/// One line of a step's breakdown.
struct StepPart {
    QString title;
    /// What it adds to the step, and how long it takes with the part that is hidden.
    double exposedS = 0;
    double wholeS = 0;
    /// Of communication.
    std::optional<JobPhase> phase{};
};

/// Computation, the bubble and the phases, less those that take no time.
std::vector<StepPart> stepParts(const StepTime& step);
/// Tokens per second and MFU, or bus and algorithm bandwidth.
QString speedText(const Job& job, const StepTime& step);

} // namespace closeup
