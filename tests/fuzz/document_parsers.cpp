#include "core/base/parallel.h"
#include "core/io/json/json.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/studies/shard_file.h"
#include "core/io/studies/study_files.h"
#include "tests/fuzz/parsers.h"

namespace closeup::fuzz {
namespace {

void checkJson(const QByteArray& input) {
    const QByteArray written = formatJson(parseJson(input));
    requireNoRefusal("written JSON", [&] {
        require(formatJson(parseJson(decodeText("written", written).text.toUtf8())) == written, "JSON reads back");
    });
}

void checkScenarioFile(const QByteArray& input) {
    const Scenario scenario = readAsFile(input, readScenario);
    requireSavable(scenario);
    requireSoundFigures(scenario);
}

/// Form feeds part the files.
void checkShards(const QByteArray& input) {
    std::vector<TextFile> files;
    for (const QByteArray& bytes : input.split('\f'))
        files.push_back(decodeText("shard", bytes));
    const StudyReport report = monteCarloReport(mergeShardFiles(files));
    for (const Figure& figure : report.figures)
        require(!qIsNaN(figure.value.value_or(0)), figure.key + " is a number");
    studyFiles({}, report);
}

QByteArray shardSeed(const MonteCarloSettings& settings, int shards) {
    Scenario scenario = readScenario(decodeText("fixture", fixture("every-feature.closeup")));
    scenario.congestion = {};
    QByteArrayList files;
    withThreadLimit(1, [&] {
        for (int index = 0; index < shards; ++index)
            files << shardText(runMonteCarlo(scenario, settings, {index, shards}), scenario);
    });
    return files.join('\f');
}

} // namespace

std::vector<Parser> documentParsers() {
    return {
        {"json",
         "documents",
         {R"({"a": [1, -2.5e3, true, null, "x\n\u00e9\ud83d\ude00"], "b": {"c": [[]]}})"},
         checkJson},
        {"shards",
         "documents",
         {shardSeed({.samples = 2}, 2), shardSeed({.sampling = Sampling::Links, .samples = 1, .curveSteps = 2}, 1)},
         checkShards},
        {"scenario", "scenario", {fixture("every-feature.closeup")}, checkScenarioFile},
    };
}

} // namespace closeup::fuzz
