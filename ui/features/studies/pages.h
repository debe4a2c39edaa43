#pragma once

#include "ui/shell/window/analysis_page.h"

namespace closeup {

/// The analyses whose pages have more than their parameters' fields.
AnalysisPage* makeSweepPage(Shell& shell);
AnalysisPage* makeMonteCarloPage(Shell& shell);
AnalysisPage* makeComparePage(Shell& shell);
AnalysisPage* makeSearchPage(Shell& shell);

} // namespace closeup
