#include "core/routing/settings.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace closeup {

QString routingModeKey(RoutingMode mode) {
    return mode == RoutingMode::Ecmp ? "ecmp" : mode == RoutingMode::Spray ? "spray" : "adaptive";
}

QString routingModeTitle(RoutingMode mode) {
    return mode == RoutingMode::Ecmp    ? Text::tr("ECMP")
           : mode == RoutingMode::Spray ? Text::tr("Even spraying")
                                        : Text::tr("Adaptive spraying");
}

RoutingMode parseRoutingMode(const QString& key) {
    for (const RoutingMode mode : {RoutingMode::Ecmp, RoutingMode::Spray, RoutingMode::Adaptive}) {
        if (key == routingModeKey(mode))
            return mode;
    }
    throw InputError(Text::tr("routing must be ecmp, spray or adaptive, not \"%1\"").arg(key));
}

QString hashingKey(Hashing hashing) {
    return hashing == Hashing::Resilient ? "resilient" : "modulo";
}

Hashing parseHashing(const QString& key) {
    for (const Hashing hashing : {Hashing::Resilient, Hashing::Modulo}) {
        if (key == hashingKey(hashing))
            return hashing;
    }
    throw InputError(Text::tr("hashing must be resilient or modulo, not \"%1\"").arg(key));
}

QString flowStatusKey(FlowStatus status) {
    return status == FlowStatus::Ok ? "ok" : status == FlowStatus::Nvlink ? "nvlink" : "unroutable";
}

} // namespace closeup
