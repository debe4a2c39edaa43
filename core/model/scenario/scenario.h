#pragma once

#include "core/model/fabric/parts.h"
#include "core/model/scenario/observed.h"
#include "core/model/scenario/presentation.h"

#include <optional>

namespace closeup {

/// How the map first shows a scenario. It has no part in any result.
struct OpeningView {
    /// As for `render --overlay`; empty leaves the choice to the program.
    QString overlay{};
    /// A name, as resolveName takes it; empty for the whole cluster.
    QString focus{};

    bool operator==(const OpeningView&) const = default;
};

struct Scenario;

/// What a comparison sets beside a scenario. One that is a variant of it follows its edits.
struct Rival {
    enum class Kind { Fixed, Healthy, Rerouted };

    QString name{};
    Kind kind = Kind::Fixed;
    /// Of a fixed one. It has no rivals of its own.
    std::shared_ptr<const Scenario> scenario{};
    /// Of a rerouted one.
    RoutingMode routing = RoutingMode::Ecmp;

    bool operator==(const Rival& other) const;
};

/// One for each letter, the scenario itself included.
constexpr std::size_t maxCompared = 26;

struct Rivals {
    std::vector<Rival> list{};
    /// The one that changes are measured against; empty for the scenario itself.
    QString baseName{};
    /// They all take the scenario's traffic, jobs and seed.
    bool shareWorkload = true;

    bool operator==(const Rivals&) const = default;
};

/// The largest seed that JSON holds exactly.
constexpr qint64 maxSeed = (qint64{1} << 53U) - 1;

/// Everything that a result depends on: a plain value, cheap to copy. An edit makes a new one.
struct Scenario {
    QString title{};
    QString explanation{};
    /// Never null. The elements and flows below are ids into it; withFabric (io/scenario) moves them to another.
    FabricPtr fabric{};
    /// The preset that `fabric` is, unchanged. If empty, the scenario's file embeds the fabric.
    QString preset{};
    Failures failures{};
    TrafficPlan traffic{};
    Workload workload{};
    RoutingSettings routing{};
    CongestionSettings congestion{};
    std::uint64_t seed = 1;
    HashDraws draws{};
    /// When the loads are taken, if flows start and finish; unset for the busiest start.
    std::optional<double> instantUs{};
    OpeningView view{};
    /// Watts, prices and switch latency. No rate depends on them.
    Parts parts{};
    Presentation presentation{};
    Observed observed{};
    Rivals rivals{};

    bool operator==(const Scenario&) const = default;
};

Conditions conditionsOf(const Scenario& scenario);
Scenario withConditions(Scenario scenario, const Conditions& conditions);

/// A designed fabric with no traffic. NICs that are split over planes spray, InfiniBand adapts, and the rest hash.
Scenario scenarioOfDesign(FabricPtr fabric);
/// For a scenario that moves to a design: its own routing, unless the design is built for another than its fabric was.
RoutingMode routingOnDesign(const Scenario& scenario, const Fabric& design);

/// Returns its name, which is made unique. Throws InputError if there are too many.
QString addRival(Scenario& scenario, Rival rival);

/// The seed that the shown draw hashes with.
std::uint64_t hashSeedOf(const Scenario& scenario);
/// The same scenario, showing another of its draws.
Scenario withDraw(Scenario scenario, int draw);

/// The same scenario with nothing failed, now or during the simulation.
Scenario healthyTwin(Scenario scenario);

/// The same scenario less its title, views, observations and all else that no modelled answer depends on: what to
/// compare, to tell whether a study is out of date.
Scenario inputsOf(Scenario scenario);

/// Its title, or else its fabric's name.
QString displayTitle(const Scenario& scenario);

} // namespace closeup
