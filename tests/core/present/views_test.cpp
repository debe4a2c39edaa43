#include "core/analysis/tours/captions.h"
#include "core/analysis/tours/part_figures.h"
#include "core/analysis/tours/tour.h"
#include "core/analysis/tours/views.h"
#include "core/io/presets/presets.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {

class ViewsTest : public QObject {
    Q_OBJECT

    /// Each view's caption and call-outs, by its title.
    static QMap<QString, QString> wordsOfViews(const Scenario& scenario) {
        QMap<QString, QString> words;
        forEachView(scenario, {}, [&](const SavedView& view, const ResultPair& results) {
            words[view.title] = captionOf(view, results);
            for (const Note& note : notesToShow(scenario.presentation, &view, results))
                words[view.title] += " | " + note.text;
        });
        return words;
    }

    static bool isFilledIn(const QString& words) { return !words.contains(QRegularExpression("[{}…–]|\\bnan\\b")); }

private slots:
    void aViewsTrafficGivesWayToTheScenariosOwnAgain() {
        const Scenario own = sketchScenario(twoTorFabric(), "h0>h2", "h3");
        const SavedView plain{.failures = {{nodeNamed(*own.fabric, "s0")}}};
        const SavedView first{.conditions = Conditions{.traffic = {{{Pattern{"ring"}}}}, .seed = 5}};
        const SavedView second{.conditions = Conditions{.routing = {RoutingMode::Spray}}};
        const Scenario shown = withView(withView(own, first), second);
        QVERIFY(shown.failures.empty() && shown.traffic.parts.empty() && shown.routing.mode == RoutingMode::Spray);
        QVERIFY(isAsInView(shown, second) && !isAsInView(shown, first) && !isAsInView(shown, {}));

        // Even by way of a file that was saved in the meantime.
        const Scenario back = withView(readScenario({"a.closeup", QString::fromUtf8(scenarioText(shown))}), plain);
        QVERIFY(conditionsOf(back) == conditionsOf(own) && !back.presentation.setAside);
        QVERIFY(back.failures == plain.failures);
    }

    void aTitleWinsOverANumber() {
        Scenario scenario{.fabric = twoTorFabric()};
        VERIFY_CONTAINS(errorOf([&] { findView(scenario, "1"); }), "no saved views");
        scenario.presentation.views = {{.title = "Start"}, {.title = "1"}};
        QCOMPARE(findView(scenario, "1").title, "1");
        QCOMPARE(findView(scenario, "2").title, "1");
        VERIFY_CONTAINS(errorOf([&] { findView(scenario, "start"); }), "from 1 to 2, or a title such as \"Start\"");
        QVERIFY(!errorOf([&] { findView(scenario, "0"); }).isEmpty() &&
                !errorOf([&] { findView(scenario, "3"); }).isEmpty());
    }

    void captionsQuoteFiguresAndLeaveOtherBracesAlone() {
        // Two flows share the one 100 Gb/s path, until h1 fails.
        const Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2 h1>h3", "h1");
        const ResultPair results = evaluatePair(scenario);
        const Elements tor{nodeNamed(*scenario.fabric, "t1")};
        QCOMPARE(
            fillFigures("{healthy.min_rate_gbps} → {min_rate_gbps}; {here.oversubscription}:1 {mine} {", results, tor),
            "50 Gb/s → 100 Gb/s; 2:1 {mine} {");
        QCOMPARE(fillFigures("{flows}, {healthy.flows}", {results.result, nullptr}, {}), "2, …");
        QCOMPARE(fillFigures("{flows} of {A}", {}, {}), "… of {A}");
        QCOMPARE(fillFigures("{paused_links}", results, {}), "–");
    }

    void theFiguresOfPartsAreThoseOfTheDesign() {
        const FabricPtr fabric = loadPreset("megascale-12k");
        const auto of = [&](const char* name, const char* key, const char* failed = "plane3.core00") {
            const FabricState state = applyFailures(fabric, withFailed({}, resolveName(*fabric, failed)));
            return valueOf(partFigures(state, *name == 0 ? Elements() : resolveName(*fabric, name)), key);
        };
        QCOMPARE(of("p0.b1.g2.s17", "all_nics_gbps"), 1600);
        QCOMPARE(of("p0.b1.g2.tor3", "servers"), 64);
        QCOMPARE(of("p0.b1.g2.tor3", "all_uplinks_gbps"), 32 * 400);
        QCOMPARE(of("p0.b1.g2", "rails"), 8);
        QCOMPARE(of("p0.b1.g2", "uplinks"), 8 * 32);
        QCOMPARE(of("p0.b1", "groups"), 4);
        QCOMPARE(of("p0", "uplinks"), 64 * 32 - 16);
        QCOMPARE(of("plane0", "downlinks"), 32 * 48);
        QCOMPARE(of("", "planes"), 4);
        QCOMPARE(of("", "all_nics_gbps"), 12288 * 200);
        QCOMPARE(of("p0.b1.g2", "oversubscription", "p0.b1.spine0?"), 1.45); // 32 ÷ 22
    }

    void theHashedShareIsTheMeanOverEveryHashing() {
        for (const auto& [flows, links] : {std::pair(1, 3), {4, 1}, {5, 2}, {6, 3}, {7, 4}}) {
            for (const double flowGbps : {30.0, 100.0, 150.0, 400.0}) {
                const int hashings = static_cast<int>(std::lround(std::pow(links, flows)));
                double deliveredGbps = 0;
                for (int hashing = 0; hashing < hashings; ++hashing) {
                    std::vector<double> offeredGbps(links);
                    for (int flow = 0, rest = hashing; flow < flows; ++flow, rest /= links)
                        offeredGbps[rest % links] += flowGbps;
                    for (const double gbps : offeredGbps)
                        deliveredGbps += std::min(gbps, 200.0);
                }
                VERIFY_NEAR(hashedShare(flows, flowGbps, links, 200), deliveredGbps / hashings / flows / flowGbps,
                            1e-12);
            }
        }
    }

    void theBundledTourSaysWhatTheModelFinds() {
        const QMap<QString, QString> words = wordsOfViews(openSource(tourExample).scenario);
        for (const QString& caption : words)
            QVERIFY2(isFilledIn(caption), qPrintable(caption));
        VERIFY_CONTAINS(words["A group"], "8 rails make a group: 64 servers and 512 GPUs");
        VERIFY_CONTAINS(words["The core"], "128 core switches, in 4 planes");
        VERIFY_CONTAINS(words["Why 1:1"], "the slowest flow gets 200 Gb/s");
        VERIFY_CONTAINS(words["The same block at 2:1"], "now 2:1");
        VERIFY_CONTAINS(words["A spine fails"], "from 1,228.8 Tb/s to 1,216.0 Tb/s");
        QVERIFY(!words["A pause spreads"].contains(QRegularExpression(" 0 (links|flows)")));
    }

    void anyFabricHasATourThatSavesAndSolves() {
        std::vector<Scenario> scenarios{presetScenario("fat-tree-8"),
                                        presetScenario("rail-only"),
                                        {.fabric = sketchFabric("h0-s0")},
                                        sketchScenario(twoTorFabric(), "h0>h2")};
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            scenarios.push_back({.fabric = randomFabric(random, 2 + seed, 6, 3)});
        }
        for (Scenario& scenario : scenarios) {
            scenario.presentation.views = makeTour(scenario);
            QVERIFY(scenario.presentation.views.size() >= 2);
            QVERIFY(withFabric(scenario, scenario.fabric, scenario.preset) == scenario);
            for (const QString& caption : wordsOfViews(scenario))
                QVERIFY2(isFilledIn(caption), qPrintable(caption));
        }
        VERIFY_CONTAINS(wordsOfViews(scenarios[3])["Under load"],
                        "own traffic. At fair shares the fabric delivers 100 Gb/s");
    }

    void anotherFabricKeepsTheViewsAndNotesThatFitIt() {
        Scenario scenario = presetScenario("megascale-12k");
        const auto named = [&](const char* name) { return resolveName(*scenario.fabric, name); };
        scenario.presentation = {{{named("p2").front(), "gone"}, {named("p0.b1.spine07").front(), "kept"}},
                                 {{.title = "gone", .focus = named("p2")}, {.title = "kept", .focus = named("p0.b1")}}};
        QStringList dropped;
        const Scenario moved = withFabric(scenario, loadPreset("megascale-pod"), "megascale-pod", &dropped);
        QVERIFY(moved.presentation.notes == Notes({{resolveName(*moved.fabric, "p0.b1.spine07").front(), "kept"}}));
        QVERIFY(moved.presentation.views.size() == 1 && moved.presentation.views[0].title == "kept");
        VERIFY_CONTAINS(dropped.join(' '), "p2");
    }
};

CLOSEUP_TEST_SUITE(ViewsTest)

} // namespace closeup::test

#include "views_test.moc"
