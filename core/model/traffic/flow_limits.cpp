#include "core/model/traffic/flow_limits.h"

#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

namespace closeup {

void requireWithinLimits(const Flow& flow) {
    if (flow.demandGbps != unlimited && flow.demandGbps > limits::linkGbps)
        throw InputError(Text::tr("a rate of %1 Gb/s is over the limit of %2 Gb/s: is the unit right?")
                             .arg(formatExact(flow.demandGbps), formatNumber(limits::linkGbps)));
    if (flow.bytes != unlimited && flow.bytes > limits::flowBytes)
        throw InputError(Text::tr("a size of %1 bytes is over the limit of %2: is the unit right?")
                             .arg(formatExact(flow.bytes), formatBytes(limits::flowBytes)));
    if (flow.startUs > limits::flowStartUs)
        throw InputError(Text::tr("a start at %1 µs is over the limit of %2: count from the first flow")
                             .arg(formatExact(flow.startUs), formatDuration(limits::flowStartUs / 1e6)));
}

} // namespace closeup
