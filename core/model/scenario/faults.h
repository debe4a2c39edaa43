#pragma once

#include "core/model/base/error.h"
#include "core/model/jobs/job.h"

/// Bad input that only an engine can find, part of the way through its work. The engine gives the fault and its
/// arguments, and they are worded here. All that can be known beforehand is in validation.h.
namespace closeup::faults {

InputError tooFewSenders(const Fabric& fabric, double wanted, std::size_t found, NodeId target);
InputError allInOneHalf();
InputError jobDoesNotFit(const Fabric& fabric, const Job& job, std::size_t availableGpus);
InputError serverTakenTwice(const Fabric& fabric, const Job& first, const Job& second, const Element& server);
InputError tooManyTorPairs(double pairs);
InputError tooManyLinkShares(double limit);
InputError distanceTableTooLarge();

} // namespace closeup::faults
