#pragma once

#include "core/model/fabric/failures.h"
#include "core/model/jobs/job.h"
#include "core/model/scenario/congestion_settings.h"
#include "core/model/scenario/lens.h"
#include "core/model/scenario/routing_settings.h"
#include "core/model/traffic/plan.h"

#include <optional>

namespace closeup {

/// Words pinned to an element of the map. They may quote figures; see core/analysis/tours/captions.h.
struct Note {
    Element element;
    QString text;

    bool operator==(const Note&) const = default;
};

using Notes = std::vector<Note>;

/// A place of the camera, in terms that hold for a window or a picture of any size.
struct MapPlace {
    /// 0 is the whole cluster, 1 a block, 2 a group, 3 a server and 4 a switch's ports.
    double level = 0;
    /// The centre, from 0 at the map's left edge to 1 at its right.
    double across = 0;
    /// The centre, in bands from the top: the margin, each row of switches and the gap under it, then the servers.
    double depth = 0;

    bool operator==(const MapPlace&) const = default;
};

/// All that a result depends on besides the fabric and its failures.
struct Conditions {
    TrafficPlan traffic{};
    Workload workload{};
    RoutingSettings routing{};
    CongestionSettings congestion{};
    std::uint64_t seed = 1;
    HashDraws draws{};
    std::optional<double> instantUs{};

    bool operator==(const Conditions&) const = default;
};

/// One step of a presentation.
struct SavedView {
    QString title{};
    /// It may quote figures; see core/analysis/tours/captions.h.
    QString caption{};
    /// As for `render --overlay`; empty leaves the choice to the program.
    QString overlay{};
    /// With no camera the view frames `focus`, and with neither it shows the whole cluster.
    std::optional<MapPlace> camera{};
    Elements focus{};
    Elements selection{};
    Failures failures{};
    /// Call-outs: notes that only this view shows.
    Notes notes{};
    /// If missing, the view is of the scenario's own traffic and settings.
    std::optional<Conditions> conditions{};
    Lens lens{};
    /// It shows the schematic, and then has no use for a camera, a focus or a lens.
    bool isSchematic = false;

    bool operator==(const SavedView&) const = default;
};

/// What a scenario holds for those who are shown it. No result depends on it.
struct Presentation {
    Notes notes{};
    std::vector<SavedView> views{};
    /// The scenario's own conditions, for as long as a view's stand in their place.
    std::optional<Conditions> setAside{};

    bool operator==(const Presentation&) const = default;
};

} // namespace closeup
