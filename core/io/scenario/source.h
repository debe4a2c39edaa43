#pragma once

#include "core/io/fabric/fabric_file.h"
#include "core/model/design/brief.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

/// A scenario that comes with the program, from resources/examples.
struct Example {
    QString name;
    QString title;
    QString explanation;
};

/// What the window opens with.
constexpr auto startupExample = "busy-day";
constexpr auto tourExample = "megascale-tour";

/// The start-up example first, then by name.
QStringList exampleNames();
std::vector<Example> bundledExamples();

enum class SourceKind { Preset, Example, ScenarioFile, FabricFile };

struct OpenedSource {
    Scenario scenario;
    SourceKind kind = SourceKind::Preset;
    /// For a fabric file, how it was read.
    ImportSummary import{};
};

/// Opens a preset, an example, a scenario file, a fabric file or a folder of LLDP outputs. A preset's or an example's
/// name wins over a file of that name, which "./NAME" reaches. The options' hardware applies to any of them. Throws
/// InputError, and Cancelled when asked to stop.
OpenedSource openSource(const QString& source, const ImportOptions& options = {}, std::stop_token stop = {});

/// Where the designer starts from, for a scenario on a design or a preset.
std::optional<DesignBrief> briefOf(const Scenario& scenario);

/// A preset with no traffic and no failures. Throws InputError.
Scenario presetScenario(const QString& name);

} // namespace closeup
