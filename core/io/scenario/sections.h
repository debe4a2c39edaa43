#pragma once

#include "core/io/json/fields.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// A top-level key of the scenario file. To add one, describe it and list it in sections.cpp:
/// saving, opening, --set and withFabric then all know it.
struct Section {
    QString key;
    /// Binds `key` of the file's root to the scenario, for writing and for reading. The sections before it have
    /// been read already.
    void (*describe)(Fields& root, const QString& key, Scenario& scenario);
    /// Whether it is part of Conditions, of which a saved view may have its own.
    bool isCondition = false;
};

/// In the order of the file.
const std::vector<Section>& scenarioSections();

void describeFabricSection(Fields& root, const QString& key, Scenario& scenario);
void describeFailuresSection(Fields& root, const QString& key, Scenario& scenario);
void describeTrafficSection(Fields& root, const QString& key, Scenario& scenario);
void describeTables(Fields& routing, const Fabric& fabric, Shared<ForwardingTables>& tables);
void describeCountersSection(Fields& root, const QString& key, Scenario& scenario);
void describeServerSection(Fields& root, const QString& key, Scenario& scenario);
void describeProbesSection(Fields& root, const QString& key, Scenario& scenario);
void describeRunsSection(Fields& root, const QString& key, Scenario& scenario);
void describeRivalsSection(Fields& root, const QString& key, Scenario& scenario);
void describeNotesSection(Fields& root, const QString& key, Scenario& scenario);
void describeViewsSection(Fields& root, const QString& key, Scenario& scenario);
void describeSetAsideSection(Fields& root, const QString& key, Scenario& scenario);

} // namespace closeup
