// What a drain's result comes to, for whoever approves it.

#pragma once

#include "core/analysis/studies/drain.h"

namespace closeup {

enum class Verdict { Go, GoInBatches, NoGo };

/// Missing until the plan is complete.
std::optional<Verdict> verdictOf(const DrainResult& drain);
/// "go", "go_in_batches" or "no_go".
QString verdictKey(Verdict verdict);
/// "GO", "GO IN BATCHES" or "NO-GO".
QString verdictTitle(Verdict verdict);

/// The chance that the luck of the hashes has made the verdict wrong. Leave to go is wrong if a limit then breaks.
/// A NO-GO is wrong if the limits hold often enough after all. Before the draws, every pass share counts as equally
/// likely. Missing without a verdict.
std::optional<double> chanceWrong(const DrainResult& drain);

/// The verdict's ground in a sentence or two, or what is known so far.
QString verdictReason(const DrainResult& drain);
/// The chance that it is wrong, what the drain costs, and warnings.
std::vector<Paragraph> verdictDetails(const DrainResult& drain);
/// What that chance covers, and what not.
QString chanceCaveat();
/// The limits and the further failure that it rests on.
QStringList drainAssumptions(const DrainResult& drain);

/// "if x fails too, in 4 of 32 draws a limit breaks; at worst, y slows by 50 %, over 10 %".
QString describeFailedTrial(const DrainResult& drain, const DrainTrial& trial);
/// How near a further failure that passes comes to a limit.
QString describeClosestCall(const DrainResult& drain, const DrainTrial& trial);

/// The caseFigures of a trial in draw 0, with their spread over its draws.
Summary trialFigures(const DrainResult& drain, const DrainTrial& trial);

} // namespace closeup
