#include "core/congestion/result.h"

#include "core/base/text.h"

#include <algorithm>

namespace closeup {

const SimulatedFlow* CongestionResult::flowOfRow(std::size_t row) const {
    const auto found = std::ranges::lower_bound(flows, row, {}, &SimulatedFlow::row);
    return found != flows.end() && found->row == row ? &*found : nullptr;
}

QString describePauses(const CongestionResult& result) {
    const QString time = formatDuration(result.simulatedUs * 1e-6);
    const QString span = result.isComplete() ? time : Text::tr("the first %1").arg(time);
    const QString control = congestionControlTitle(result.control);
    if (result.pausedLinks == 0)
        return Text::tr("No pauses in %1 under %2 (simulated).").arg(span, control);
    const QString links =
        formatCount(static_cast<double>(result.pausedLinks), Text::tr("%1 link was"), Text::tr("%1 links were"));
    if (result.isComplete() && result.settledPausedLinks == 0)
        return Text::tr("%1 paused under %2, none in the second half of %3 (simulated).").arg(links, control, span);
    return Text::tr("%1 paused in %2 under %3 (simulated).").arg(links, span, control);
}

} // namespace closeup
