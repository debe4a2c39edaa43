#include "core/model/scenario/routing_settings.h"

#include "core/model/base/text.h"

#include <QStringList>

namespace closeup {

/// Those that need no tables.
std::vector<RoutingMode> routingModes() {
    return {RoutingMode::Ecmp, RoutingMode::Spray, RoutingMode::Adaptive, RoutingMode::Destination};
}

QString routingModeKey(RoutingMode mode) {
    return QStringList{"ecmp", "spray", "adaptive", "destination", "tables"}.at(static_cast<int>(mode));
}

QString routingModeTitle(RoutingMode mode) {
    return QStringList{Text::tr("ECMP"), Text::tr("Even spraying"), Text::tr("Adaptive (upper bound)"),
                       Text::tr("By destination"), Text::tr("Forwarding tables")}
        .at(static_cast<int>(mode));
}

QString flowStatusKey(FlowStatus status) {
    return status == FlowStatus::Ok ? "ok" : status == FlowStatus::Nvlink ? "nvlink" : "unroutable";
}

} // namespace closeup
