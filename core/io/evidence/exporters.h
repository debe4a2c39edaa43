#pragma once

#include "core/io/evidence/counter_log.h"

#include <QMap>

namespace closeup {

/// A metric of one of Prometheus's exporters that is a port's counter.
struct ExporterMetric {
    /// A regular expression, where the name depends on the exporter's settings.
    const char* name;
    Counter counter;
    /// The value at which it stops; 0 if it does not.
    double stuckAt = 0;
};

/// Those of node_exporter, infiniband_exporter, snmp_exporter and gnmic.
std::span<const ExporterMetric> exporterMetrics();

/// The port that a series' labels name. `device` stands in where they name none, as in an exporter's own text.
PortName portOfSeries(const QMap<QString, QString>& labels, const PortLookup& lookup, const QString& device = {});

} // namespace closeup
