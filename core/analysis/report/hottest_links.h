#pragma once

#include "core/analysis/report/assessment.h"

namespace closeup {

/// The links whose load a change raises. Where nothing changes, the fullest links between switches.
Report hottestLinksSection(const ChangeAssessment& assessment);

} // namespace closeup
