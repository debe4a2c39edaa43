#pragma once

#include "core/model/traffic/demands.h"
#include "core/model/traffic/pattern.h"

namespace closeup {

/// Flows from a file, the clipboard or the editor. They are shared, so that a scenario is cheap to copy.
struct FlowList {
    std::shared_ptr<const std::vector<Flow>> flows;
    /// Null if no flow waits for another.
    std::shared_ptr<const std::vector<Trigger>> triggers{};
    /// Null if every row names two single endpoints.
    std::shared_ptr<const DemandList> demands{};

    /// Compares contents.
    bool operator==(const FlowList& other) const;
};

FlowList makeFlowList(std::vector<Flow> flows, std::vector<Trigger> triggers = {}, DemandList demands = {});
/// "12 flows", "9 demands", or both.
QString describeFlowList(const FlowList& list);

struct TrafficPart {
    std::variant<Pattern, FlowList> source;
    /// A file's name, or the user's own words; may be empty.
    QString label{};
    /// What had to be assumed to read it, such as a matrix's unit. Results carry these.
    QStringList assumptions{};

    bool operator==(const TrafficPart&) const = default;
};

/// The label; failing that, the pattern's text or the number of flows.
QString partTitle(const Fabric& fabric, const TrafficPart& part);

constexpr double maxTrafficScale = 1000;

/// The traffic of a scenario, as the user gave it. The parts add up.
struct TrafficPlan {
    std::vector<TrafficPart> parts;
    /// Multiplies every demand. Below 1, a source's flows with no demand ask for that share of its links between them.
    double scale = 1;

    bool operator==(const TrafficPlan&) const = default;
};

} // namespace closeup
