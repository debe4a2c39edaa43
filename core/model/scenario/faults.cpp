#include "core/model/scenario/faults.h"

#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

namespace closeup::faults {

InputError tooFewSenders(const Fabric& fabric, double wanted, std::size_t found, NodeId target) {
    return InputError(Text::tr("incast asks for %1 senders, but only %2 outside its own server can send to %3")
                          .arg(formatNumber(wanted), formatEndpointCount(fabric, static_cast<double>(found)),
                               uniqueName(fabric, target)));
}

InputError allInOneHalf() {
    return InputError(Text::tr("no traffic can cross the bisection: these endpoints all lie in one half"));
}

InputError jobDoesNotFit(const Fabric& fabric, const Job& job, std::size_t availableGpus) {
    const QString form = job.placement == Placement::Listed
                             ? Text::tr("job \"%1\" needs %2, and the servers listed for it have %3")
                             : Text::tr("job \"%1\" needs %2, and the fabric has %3 free");
    const QString needed = fabric.gpus().total() == fabric.endpointCount()
                               ? formatEndpointCount(fabric, job.gpus)
                               : Text::tr("%1 GPUs").arg(formatNumber(job.gpus));
    return InputError(form.arg(job.name, needed, formatNumber(static_cast<double>(availableGpus))));
}

InputError serverTakenTwice(const Fabric& fabric, const Job& first, const Job& second, const Element& server) {
    return InputError(
        Text::tr("jobs \"%1\" and \"%2\" both ask for %3").arg(first.name, second.name, nameOf(fabric, server)));
}

InputError tooManyTorPairs(double pairs) {
    return InputError(
        Text::tr("this traffic has %1 pairs or more even between ToRs, and the limit is %2: name larger containers")
            .arg(formatNumber(pairs), formatNumber(limits::listedFlows)));
}

InputError tooManyLinkShares(double limit) {
    return InputError(Text::tr("this traffic is sprayed in too many different ways: the limit is %1 link shares")
                          .arg(formatNumber(limit)));
}

InputError distanceTableTooLarge() {
    return InputError(Text::tr("this fabric's paths are too long and too many: their table would pass 1 GB"));
}

} // namespace closeup::faults
