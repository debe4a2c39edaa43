#include "core/model/scenario/routing_settings.h"

#include "core/model/base/text.h"

#include <QStringList>

namespace closeup {

std::vector<RoutingMode> routingModes() {
    return {RoutingMode::Ecmp, RoutingMode::Spray, RoutingMode::Adaptive};
}

QString routingModeKey(RoutingMode mode) {
    return QStringList{"ecmp", "spray", "adaptive"}.at(static_cast<int>(mode));
}

QString routingModeTitle(RoutingMode mode) {
    return QStringList{Text::tr("ECMP"), Text::tr("Even spraying"), Text::tr("Adaptive (upper bound)")}.at(
        static_cast<int>(mode));
}

QString flowStatusKey(FlowStatus status) {
    return status == FlowStatus::Ok ? "ok" : status == FlowStatus::Nvlink ? "nvlink" : "unroutable";
}

} // namespace closeup
