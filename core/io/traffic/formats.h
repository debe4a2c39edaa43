#pragma once

#include "core/io/traffic/traffic_file.h"

/// The readers behind readTraffic.
namespace closeup {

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
    void warn(const Location& where, const QString& cause) { traffic_.warnings << locatedMessage(where, cause); }
    void assume(const QString& assumption) { traffic_.assumptions << assumption; }
    /// Throws InputError if the file held no flow.
    ImportedTraffic finish(const TextFile& file, const QString& format);

private:
    struct LeftOut {
        Location first;
        double count = 0;
    };

    const Fabric& fabric_;
    ImportedTraffic traffic_;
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
