#pragma once

#include "core/io/traffic/traffic_file.h"

#include <QHash>

/// The readers behind readTraffic.
namespace closeup {

/// One end of a row or a cell: an endpoint, or else one of the demands' places.
struct TrafficEnd {
    NodeId endpoint{};
    std::uint32_t place = 0;

    auto operator<=>(const TrafficEnd&) const = default;
};

/// Collects flows for a reader, and holds every format to the same checks.
class FlowCollector {
public:
    explicit FlowCollector(const Fabric& fabric) : fabric_(fabric) {}

    const Fabric& fabric() const { return fabric_; }
    ImportedTraffic& traffic() { return traffic_; }

    /// By name, id or index.
    NodeId endpoint(const QString& text, const Location& where) const;
    /// Throws InputError for an absurd number, or past the limit of flows. A flow that carries nothing, or goes from
    /// an endpoint to itself, is left out with a warning, and false is returned.
    bool add(const Flow& flow, const Location& where);
    /// An endpoint likewise, or any name that stands for several, such as a pod's or a ToR's.
    TrafficEnd end(const QString& text, const Location& where);
    std::size_t endpointsIn(const TrafficEnd& end) const {
        return end.endpoint.valid() ? 1 : placeEndpoints_[end.place].size();
    }
    /// As above, with the rate, size and start of `amounts`. They are totals where an end is more than one endpoint.
    bool add(const TrafficEnd& from, const TrafficEnd& to, Flow amounts, const Location& where);
    void warn(const Location& where, const QString& cause) { traffic_.warnings << locatedMessage(where, cause); }
    void assume(const QString& assumption) { traffic_.assumptions << assumption; }
    /// Throws InputError if the file held no flow.
    ImportedTraffic finish(const TextFile& file, const QString& format);

private:
    struct LeftOut {
        Location first;
        double count = 0;

        void note(const Location& where) {
            if (count == 0)
                first = where;
            ++count;
        }
    };

    std::uint32_t placeOf(const Elements& elements);

    const Fabric& fabric_;
    ImportedTraffic traffic_;
    QHash<QString, TrafficEnd> ends_;
    std::vector<std::vector<NodeId>> placeEndpoints_;
    LeftOut toItself_;
    LeftOut empty_;
};

/// Throws InputError past the limit of flows. A reader counts before it parses, so that the refusal is quick.
void requireFlowCount(qint64 count, const Location& where);

bool isFlowList(const TextFile& file);
/// A flow list that could not just as well be a list of cables.
bool isSurelyFlowList(const TextFile& file);
bool isMatrix(const TextFile& file);
bool isHtsim(const TextFile& file);
bool isNs3Flows(const TextFile& file);

void readFlowList(const TextFile& file, FlowCollector& flows);
void readMatrix(const TextFile& file, const QString& unit, FlowCollector& flows);
void readHtsim(const TextFile& file, const QString& startUnit, FlowCollector& flows);
void readNs3Flows(const TextFile& file, FlowCollector& flows);

} // namespace closeup
