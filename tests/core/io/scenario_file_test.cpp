#include "core/analysis/metrics/summary.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/traffic/demands.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

Scenario reopened(const Scenario& scenario) {
    return readScenario({"a.closeup", QString::fromUtf8(scenarioText(scenario))});
}

bool isSameApartFromAddress(Scenario left, const Scenario& right) {
    const bool sameFabric = left.fabric->draft() == right.fabric->draft();
    left.fabric = right.fabric;
    return sameFabric && left == right;
}

} // namespace

class ScenarioFileTest : public QObject {
    Q_OBJECT
private slots:
    void theFixtureOfVersionOneStillMeansTheSame() {
        const Scenario scenario = openSource(dataPath("every-feature.closeup")).scenario;
        const Fabric& fabric = *scenario.fabric;
        QCOMPARE(scenario.title, QString::fromUtf8("Every feature, 版本 1"));
        QVERIFY(scenario.preset.isEmpty() && fabric.endpointCount() == 4 && fabric.traits().nvlinkGbps == 900);
        QCOMPARE(fabric.unit(fabric.serverOf(NodeId(3))).name, "b");
        QVERIFY(scenario.failures == Failures({{nodeNamed(fabric, "spine-2")}, {LinkId(4), 150}}));
        const auto& list = std::get<FlowList>(scenario.traffic.parts[1].source);
        QVERIFY(list.flows->at(1) == Flow({NodeId(3), NodeId(1), unlimited, 1e6, 5, true}));
        QVERIFY(list.demands->demands == std::vector<Demand>({{0, 1, 10}}));
        QVERIFY(*list.triggers == std::vector<Trigger>({{{1}, {{2, 1}}}}));
        QVERIFY(scenario.routing == RoutingSettings({RoutingMode::Ecmp, Hashing::Modulo, 2, false}));
        QVERIFY(scenario.congestion.enabled && scenario.congestion.events.size() == 1);
        QVERIFY(scenario.seed == 7 && scenario.instantUs == 6.0 && scenario.view.focus == "a");
        const Presentation& shown = scenario.presentation;
        QVERIFY(shown.notes == Notes({{LinkId(4), QString::fromUtf8("This optic runs warm.\nTicket 备件")}}));
        QVERIFY(shown.views.size() == 2 && shown.views[0] == SavedView({.title = "Whole", .isSchematic = true}));
        const SavedView& view = shown.views[1];
        QCOMPARE(lensText(fabric, view.lens), "rail0");
        QVERIFY(view.overlay == "change" && view.camera == MapPlace({1.5, 0.25, 3}) && view.notes.size() == 1);
        QVERIFY(view.selection == Elements({nodeNamed(fabric, "tor1"), Rail{{}, 0}}) && view.focus.size() == 1);
        QVERIFY(view.failures == Failures({{nodeNamed(fabric, "tor1")}}));
        QVERIFY(view.conditions->routing.mode == RoutingMode::Spray && view.conditions->seed == 3);
        QCOMPARE(std::get<Pattern>(shown.setAside->traffic.parts.at(0).source).name, "all-to-all");
        QVERIFY(isSameApartFromAddress(reopened(scenario), scenario));
        QCOMPARE(valueOf(summarize(*evaluate(scenario)), "flows"), 7 + 2 * 2);
    }

    void randomScenariosComeBackWhole() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Scenario scenario{.fabric = randomFabric(random, 9, 6, 3), .seed = random.below(maxSeed)};
            for (const Failure& failure : randomFailures(random, *scenario.fabric, 4))
                scenario.failures = failure.isDegradation() ? withDegraded(*scenario.fabric, scenario.failures,
                                                                           {failure.element}, failure.degradedGbps)
                                                            : withFailed(scenario.failures, {failure.element});
            const Flow flow{NodeId(random.below(4)), NodeId(4 + random.below(4)), random.uniform(),
                            1e9 * random.uniform()};
            scenario.traffic = {{{makeFlowList({flow}), "=a \"b\"\n"}}, random.uniform()};
            QVERIFY2(isSameApartFromAddress(reopened(scenario), scenario), scenarioText(scenario).constData());
        }
    }

    void aFailureAddsOneLine() {
        Scenario scenario = presetScenario("megascale-pod");
        scenario.failures = withFailed({}, resolveName(*scenario.fabric, "p0.b1.rail3"));
        const QByteArray before = scenarioText(scenario);
        QVERIFY(before.startsWith("{\n  \"version\": 1,\n  \"fabric\": \"megascale-pod\",\n"));
        scenario.failures.insert(scenario.failures.begin(), {nodeNamed(*scenario.fabric, "plane0.core05")});
        QCOMPARE(scenarioText(scenario).replace("    \"plane0.core05\",\n", ""), before);
    }

    void badFilesNameLineAndCause_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* member, const char* message) { QTest::newRow(member) << message; };
        row("'sede': 1", "there is no key \"sede\" here; the nearest is \"seed\"");
        row("'seed': -1", "seed: expected a whole number from 0");
        row("'failures': ['p0.b1.spine7']", "p0.b1.spine07");
        row("'failures': 'p0'", "failures: expected a list");
        row("'failures': [{'link': 'p0', 'gbps': 5}]", "only a link can be degraded");
        row("'routing': {'mode': 'ecpm'}", "the nearest is \"ecmp\"");
        row("'routing': {'qps': 0}", "routing: qps: expected a whole number from 1 to 128, and found 0");
        row("'traffic': {'parts': [{}]}", "either \"pattern\" or \"flows\"");
        row("'traffic': {'parts': [{'pattern': 'incst'}]}", "incast");
        row("'traffic': {'parts': [{'flows': [[0, 4096]]}]}", "there is no endpoint 4096");
        row("'traffic': {'parts': [{'flows': [[0, 1, -5]]}]}", "and found -5");
        row("'traffic': {'parts': [{'flows': [[0, 0]]}]}", "to itself");
        row("'traffic': {'parts': [{'flows': [[0, 9]], 'triggers': [{'after': [1]}]}]}", "from 0 to 0");
        row("'view': {'focus': 'p9'}", "p9");
        row("'seed': 1,,", "not valid JSON");
    }
    void badFilesNameLineAndCause() {
        QFETCH(QString, message);
        const QString text = "{'version': 1,\n'fabric': 'megascale-pod',\n" + QString(QTest::currentDataTag()) + "\n}";
        const QString error = errorOf([&] { readScenario({"a.closeup", QString(text).replace(u'\'', u'"')}); });
        VERIFY_CONTAINS(error, "a.closeup:3: ");
        VERIFY_CONTAINS(error, message);
    }

    void versionAndFabricAreCheckedFirst() {
        const auto refusal = [](QString text) {
            return errorOf([&] { readScenario({"a", text.replace(u'\'', u'"')}); });
        };
        VERIFY_CONTAINS(refusal("{'novelty': 1, 'version': 2}"), "version 2, and needs a newer Closeup");
        VERIFY_CONTAINS(refusal("{'fabric': 'megascale-pod'}"), "\"version\" is missing");
        VERIFY_CONTAINS(refusal("{'version': 1, 'fabrik': 'x'}"),
                        "\"fabric\" is missing; the nearest here is \"fabrik\"");
        const QString nodes = "{'version': 1, 'fabric': {'nodes': [{'name': 'h'},\n";
        VERIFY_CONTAINS(refusal(nodes + "{'name': 'h'}]}}"), "a:2: fabric: nodes: \"h\" is listed twice");
        VERIFY_CONTAINS(refusal(nodes + "{'name': 's'}], 'links': [\n{'from': 'h', 'to': 'S', 'gbps': 1}]}}"),
                        "a:3: fabric: links: to: \"S\" is not listed above; the nearest is \"s\"");
    }

    void anySettingCanBeSetByItsPath() {
        Scenario scenario = presetScenario("megascale-pod");
        for (const char* assignment :
             {"routing.hashing=modulo", "title=2025", "traffic.parts.0.pattern=incast:senders=8", "traffic.scale=0.5",
              "congestion.ecn.pmax=0.5", "failures.0=p0.b1", "instant_us=3", "instant_us=null"})
            scenario = withSetting(scenario, assignment);
        QVERIFY(scenario.routing.hashing == Hashing::Modulo && scenario.title == "2025" && !scenario.instantUs);
        QCOMPARE(std::get<Pattern>(scenario.traffic.parts[0].source).value("senders"), 8);
        QVERIFY(scenario.traffic.scale == 0.5 && scenario.congestion.parameters.ecn.pmax == 0.5);

        const Scenario changed = withSetting(scenario, "fabric.nvlink_gbps=1280");
        QVERIFY(changed.preset.isEmpty() && changed.fabric->traits().nvlinkGbps == 1280);
        const Scenario larger = withSetting(scenario, "fabric=megascale-12k");
        QCOMPARE(larger.fabric->endpointCount(), 12288);
        QCOMPARE(nameOf(*larger.fabric, larger.failures.at(0).element), "p0.b1");

        const auto refusal = [&](const char* assignment) {
            return errorOf([&] { withSetting(scenario, assignment); });
        };
        VERIFY_CONTAINS(refusal("routing.hasing=modulo"), "the nearest is \"hashing\"");
        VERIFY_CONTAINS(refusal("ruoting.qps=2"), "the nearest is \"routing\"");
        VERIFY_CONTAINS(refusal("routing.qps=999"), "and found 999");
        VERIFY_CONTAINS(refusal("traffic.parts.5.label=a"), "add to it with 1");
        VERIFY_CONTAINS(refusal("seed"), "is not KEY=VALUE");
    }

    void movingToAnotherFabricKeepsWhatFits() {
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2", "s0 + h3");
        scenario.seed = 5;
        const FabricPtr other = sketchFabric("h2-t1 h0-t0 t0-s0 t1-s0");
        VERIFY_CONTAINS(errorOf([&] { withFabric(scenario, other); }), "h3");
        QStringList dropped;
        Scenario expected = sketchScenario(other, "h0>h2", "s0");
        expected.seed = 5;
        QVERIFY(withFabric(scenario, other, {}, &dropped) == expected);
        QCOMPARE(dropped.size(), 1);
    }

    void aJobWhoseServersAreGoneIsMoved() {
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2", "h2 + h3");
        scenario.traffic = {};
        scenario.workload.jobs = {parseJob(*scenario.fabric, "all-gather:placement=h[2-3]")};
        QStringList notes;
        const Scenario moved = withFabric(scenario, sketchFabric("h0-t h1-t"), {}, &notes);
        QCOMPARE(moved.workload.jobs.at(0).placement, Placement::Packed);
        QCOMPARE(notes.size(), 2);
        VERIFY_CONTAINS(notes[0], "moved to its first free ones: all-gather");
        VERIFY_CONTAINS(notes[1], "2 entries are left out");
    }

    void everyExampleOpensAndExplainsItself() {
        QCOMPARE(bundledExamples().front().name, startupExample);
        for (const Example& example : bundledExamples()) {
            QVERIFY2(!example.title.isEmpty() && !example.explanation.isEmpty(), qPrintable(example.name));
            const OpenedSource opened = openSource(example.name);
            QVERIFY(opened.kind == SourceKind::Example &&
                    isSameApartFromAddress(reopened(opened.scenario), opened.scenario));
        }
        VERIFY_CONTAINS(errorOf([] { openSource("busyday"); }), "the nearest is \"busy-day\"");
    }
};

CLOSEUP_TEST_SUITE(ScenarioFileTest)

} // namespace closeup::test

#include "scenario_file_test.moc"
