#include "tests/fuzz/parsers.h"

#include "core/analysis/findings/findings.h"
#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/scenario/scenario_file.h"
#include "core/model/base/parallel.h"
#include "core/model/fabric/hostlist.h"
#include "tests/support/paths.h"

#include <cmath>

namespace closeup::fuzz {
namespace {

/// A hostlist of a million names is valid, and would take up a whole run. One past the limit is refused at once.
bool holdsLongHostlist(const QByteArray& input) {
    constexpr qint64 maxNames = 2000;
    return input.contains('[') && std::ranges::any_of(input.simplified().split(' '), [](const QByteArray& word) {
               try {
                   return countHostlist(QString::fromUtf8(word)) > maxNames;
               } catch (const InputError&) {
                   return false;
               }
           });
}

} // namespace

const std::vector<Parser>& allParsers() {
    static const std::vector<Parser> parsers = [] {
        std::vector<Parser> all;
        for (const auto part : {fabricParsers, listParsers, optionParsers, documentParsers})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return parsers;
}

bool accepts(const Parser& parser, const QByteArray& input) {
    if (holdsLongHostlist(input))
        return false;
    try {
        parser.check(input);
        return true;
    } catch (const InputError& error) {
        require(!error.cause().isEmpty(), "a refusal has a cause");
        return false;
    }
}

void require(bool holds, const QString& promise) {
    if (!holds)
        throw std::logic_error("broken promise: " + promise.toStdString());
}

void requireNoRefusal(const QString& what, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        require(false, what + " is not refused: " + error.message());
    }
}

QByteArray fixture(const QString& relative) {
    return readTextFile(test::dataPath(relative)).text.toUtf8();
}

const Scenario& smallScenario() {
    static const Scenario scenario{.fabric =
                                       readScenario(readTextFile(test::dataPath("every-feature.closeup"))).fabric};
    return scenario;
}

void requireReadable(const QByteArray& written, const std::function<void(const TextFile&)>& compare) {
    // One control character in a name becomes several in an export, and a short file then counts as binary.
    const auto isControl = [](uchar byte) { return byte < ' ' && std::isspace(byte) == 0; };
    if (std::ranges::none_of(written, isControl))
        requireNoRefusal("an export", [&] { compare(decodeText("export", written)); });
}

void requireSavable(const Scenario& scenario) {
    requireNoRefusal("a saved scenario", [&] {
        const QByteArray saved = scenarioText(scenario);
        const Scenario opened = readScenario(decodeText("saved", saved));
        require(opened.fabric->draft() == scenario.fabric->draft(), "a saved fabric opens unchanged");
        require(scenarioText(opened) == saved, "a saved scenario is saved again unchanged");
        require(opened.failures == scenario.failures, "saved failures open unchanged");
    });
}

void requireSoundFigures(const Scenario& scenario) {
    constexpr std::size_t maxLinks = 400;
    constexpr double maxSimulatedSteps = 300;
    if (scenario.fabric->linkCount() > maxLinks)
        return;
    const double steps = scenario.congestion.durationMs * 1000 / scenario.congestion.stepUs;
    ResultPtr result;
    try {
        // Coverage must depend on the input alone.
        withThreadLimit(1,
                        [&] { result = evaluate(scenario, {.stages = {.simulation = steps <= maxSimulatedSteps}}); });
    } catch (const InputError&) {
        return;
    }
    for (const Figure& figure : summarize(*result))
        require(std::isfinite(figure.value.value_or(0)), figure.key + " is finite");
    findingsOf(*result, nullptr);
}

} // namespace closeup::fuzz
