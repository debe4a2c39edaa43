#include "core/analysis/tours/captions.h"
#include "core/analysis/tours/views.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/json/json.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/studies/shard_file.h"
#include "core/model/base/parallel.h"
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

/// The input is the last sections of a scenario on a small fabric, so that the mutations fall on its views and notes.
void checkViews(const QByteArray& input) {
    static const QByteArray start = scenarioText(smallScenario()).trimmed().chopped(1) + ',';
    const Scenario scenario = readAsFile(start + input, readScenario);
    requireSavable(scenario);
    static const ResultPtr result = evaluate(smallScenario());
    for (const SavedView& view : scenario.presentation.views) {
        requireNoRefusal("a view that was read", [&] {
            require(isAsInView(withView(scenario, view), view), "a view that is shown is recognised");
            captionOf(view, {result, result});
            notesToShow(scenario.presentation, &view, {result, result});
        });
        requireSoundFigures(withView(scenario, view));
    }
}

QByteArray viewsSeed() {
    const QByteArray whole = fixture("every-feature.closeup");
    return whole.sliced(whole.indexOf("\"notes\""));
}

void checkCaption(const QByteArray& input) {
    static const ResultPtr result = evaluate(smallScenario());
    const QString text = QString::fromUtf8(input);
    const QString filled = fillFigures(text, {result, result}, {NodeId(0)});
    require(text.contains(u'{') || filled == text, "a caption that quotes nothing stays as it is");
    // A caption is never refused, so one in which no figure was found counts as that.
    if (filled == text)
        throw InputError("nothing is quoted");
}

/// Form feeds part the files.
void checkShards(const QByteArray& input) {
    std::vector<TextFile> files;
    for (const QByteArray& bytes : input.split('\f'))
        files.push_back(decodeText("shard", bytes));
    const Report report = monteCarloReport(mergeShardFiles(files));
    for (const Figure& figure : report.figures)
        require(!qIsNaN(figure.value.value_or(0)), figure.key + " is a number");
    csvFiles({}, report);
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
        {"json", {R"({"a": [1, -2.5e3, true, null, "x\n\u00e9\ud83d\ude00"], "b": {"c": [[]]}})"}, checkJson},
        {"caption", {"{endpoints} of {healthy.bisection_gbps}, {here.nics} {other}"}, checkCaption},
        {"shards",
         {shardSeed({.samples = 2}, 2), shardSeed({.sampling = Sampling::Links, .samples = 1, .curveSteps = 2}, 1)},
         checkShards},
        {"scenario", {fixture("every-feature.closeup")}, checkScenarioFile},
        {"views", {viewsSeed()}, checkViews},
    };
}

} // namespace closeup::fuzz
