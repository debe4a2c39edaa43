#pragma once

#include "core/engine/evaluate/result.h"
#include "core/model/fabric/element.h"

namespace closeup {

/// A plain sentence about a result.
struct Finding {
    QString text;
    /// What it speaks of, to select with a click; may be empty.
    Elements elements{};
    /// Somebody is cut off or has no path.
    bool isAlarm = false;
    /// It gives a mean over the hash draws, which says more than any one of them.
    bool isMean = false;
};

/// Marks a finding as true of the shown hash draw alone, if the result has others.
Finding ofShownDraw(const Result& result, Finding finding);

/// Who is cut off, and what changed against `baseline` (usually the healthy twin), gravest first; then what the
/// simulation found, "no pauses" included. With no baseline, or one of another fabric, it states only what is so.
std::vector<Finding> findingsOf(const Result& result, const Result* baseline);

/// A few of many findings, in their order: the first and every alarm, then means and those that name a place. All of a
/// few.
std::vector<Finding> leadingFindings(const std::vector<Finding>& findings);

/// The assumptions and approximations behind a result, as sentences.
QStringList caveatsOf(const Result& result);

} // namespace closeup
