#pragma once

#include "core/analysis/findings/findings.h"
#include "core/analysis/report/report.h"

#include <stop_token>

namespace closeup {

/// A percentage that is never rounded up to 100 %.
QString formatShareMet(double share);

/// How much of the stated demand is met, and then where the first link fills. None if no flow states a demand.
std::vector<Finding> demandFindings(const Result& result);

/// `headroom_link`, for the JSON.
Fact headroomLinkFact(const Result& result);

/// Delivered against demanded, as every stated demand is multiplied, in the shown hash draw. Its first series is the
/// curve.
Chart demandCurve(const Result& result, const std::stop_token& stop = {});

} // namespace closeup
