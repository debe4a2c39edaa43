#pragma once

#include "core/analysis/shape/lens_contents.h"

namespace closeup {

/// What a job's traffic crosses. Where the paths are not known, all that it may cross.
class JobReach {
public:
    /// Throws InputError if the result has no such job.
    JobReach(const Result& result, const QString& job);

    bool touches(const Element& element) const;

private:
    const Fabric& fabric_;
    Subfabric crossed_;
};

} // namespace closeup
