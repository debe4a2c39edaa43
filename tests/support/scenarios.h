#pragma once

#include "core/analysis/report/figure.h"
#include "core/model/scenario/scenario.h"

#include <QMap>

namespace closeup::test {

/// Two ToRs with two hosts each (h0 and h1 on t0, h2 and h3 on t1), and one spine, s0. Every link has 100 Gb/s.
FabricPtr twoTorFabric();

/// A scenario with flows as sketchFlows reads them, and with the failures that `failed` names, if any.
Scenario sketchScenario(const FabricPtr& fabric, const QString& flows, const QString& failed = {});

/// NaN if the summary has no value under this key.
double valueOf(const Summary& summary, const QString& key);

using CsvRow = QMap<QString, QString>;
/// The rows of RFC 4180 text, by heading. Written apart from the product's reader, so that it can check the writer.
QList<CsvRow> csvRows(const QByteArray& text);

} // namespace closeup::test
