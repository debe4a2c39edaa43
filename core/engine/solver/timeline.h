#pragma once

#include "core/engine/routing/routes.h"

namespace closeup {

/// When each stream runs, found by solving the rates again whenever one starts or finishes.
struct Timeline {
    /// Of each stream. Unlimited for one whose trigger never fires.
    std::vector<double> startUs;
    /// Of each stream, from time 0. Unlimited for one that never finishes: long, unroutable or never started.
    std::vector<double> finishUs;
    /// 0 if every event was solved for. Otherwise there were too many, and some took effect late by up to this
    /// fraction of their own flow's duration.
    double tolerance = 0;
    /// Of the streams that finish, over the whole run.
    IdVector<ArcId, double> carriedBytes{};

    /// The latest finite finish; 0 if there is none.
    double lastFinishUs() const;
};

using TimelinePtr = std::shared_ptr<const Timeline>;

struct TimelineOptions {
    /// The uses of a resource that may be solved for before events begin to be taken together: about a second's work.
    double exactWork = 3e7;
};

Timeline solveTimeline(const Routes& routes, const std::stop_token& stop = {}, const TimelineOptions& options = {});

} // namespace closeup
