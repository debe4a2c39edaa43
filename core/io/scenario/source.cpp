#include "core/io/scenario/source.h"

#include "core/io/fabric/fabric_source.h"
#include "core/io/json/json.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/scenario/found_in_file.h"

#include <QDir>

#include <algorithm>

namespace closeup {
namespace {

TextFile exampleFile(const QString& name) {
    return {name, readTextFile(":/examples/" + name + ".closeup").text};
}

OpenedSource openAnySource(const QString& source, const ImportOptions& options, const std::stop_token& stop) {
    if (presetNames().contains(source))
        return {presetScenario(source), SourceKind::Preset};
    if (exampleNames().contains(source))
        return {readScenario(exampleFile(source)), SourceKind::Example};
    if (!QFileInfo::exists(source) && !source.contains(u'/') && !source.contains(u'.'))
        throw InputError(Text::tr("there is no preset, example or file named \"%1\"; the nearest is \"%2\"")
                             .arg(source, nearestText(source, presetNames() + exampleNames())));
    // A scenario is saved as UTF-8, so an encoding given beside it is meant for the other files.
    const TextFile file =
        readFabricSource(source, source.endsWith(".closeup") ? QString() : options.encoding, options.sheet);
    if (looksLikeScenario(file))
        return {readScenario(file), SourceKind::ScenarioFile, {file.account}};
    ImportedFabric imported = readFabric(file, options, stop);
    return {scenarioAsFound(withDamageNoted(imported.fabric)), SourceKind::FabricFile, std::move(imported.summary)};
}

} // namespace

QStringList exampleNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.closeup"}))
        names << file.completeBaseName();
    std::sort(names.begin(), names.end(), naturalLess);
    std::stable_partition(names.begin(), names.end(), [](const QString& name) { return name == startupExample; });
    return names;
}

std::vector<Example> bundledExamples() {
    std::vector<Example> examples;
    for (const QString& name : exampleNames()) {
        const Json json = parseJson(exampleFile(name).text.toUtf8());
        const auto words = [&](const QString& key) { return json.find(key) ? json.find(key)->text() : QString(); };
        examples.push_back({name, shownText(words("title")), shownText(words("explanation"))});
    }
    return examples;
}

OpenedSource openSource(const QString& source, const ImportOptions& options, std::stop_token stop) {
    OpenedSource opened = openAnySource(source, options, stop);
    if (opened.kind == SourceKind::FabricFile)
        return opened;
    if (options != ImportOptions{.hardware = options.hardware, .encoding = options.encoding, .sheet = options.sheet})
        throw InputError({source}, Text::tr("options for importing apply only to a fabric file, and this is not one"));
    const HardwareChoice own = hardwareOf(*opened.scenario.fabric);
    if (const HardwareChoice wanted = overruled(own, options.hardware); wanted != own)
        opened.scenario = withFabric(opened.scenario, withHardware(*opened.scenario.fabric, wanted));
    return opened;
}

std::optional<DesignBrief> briefOf(const Scenario& scenario) {
    if (!scenario.preset.isEmpty())
        return presetBrief(scenario.preset);
    return scenario.fabric->brief() != nullptr ? std::optional(*scenario.fabric->brief()) : std::nullopt;
}

Scenario presetScenario(const QString& name) {
    Scenario scenario = scenarioOfDesign(loadPreset(name));
    scenario.preset = name;
    return scenario;
}

} // namespace closeup
