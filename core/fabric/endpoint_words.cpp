#include "core/fabric/endpoint_words.h"

#include "core/base/text.h"

namespace closeup {

QString endpointsTitle(const Fabric& fabric) {
    return fabric.traits().nvlinkGbps > 0 ? Text::tr("GPUs") : Text::tr("Hosts");
}

QString endpointNoun(const Fabric& fabric) {
    return fabric.traits().nvlinkGbps > 0 ? Text::tr("GPU") : Text::tr("host");
}

} // namespace closeup
