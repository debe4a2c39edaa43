#include "core/analysis/findings/findings.h"
#include "core/analysis/report/requirement.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/evaluate/reach.h"
#include "core/io/presets/presets.h"
#include "core/model/fabric/names.h"
#include "tests/support/fabrics.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

QString sentencesOf(const Scenario& scenario) {
    QStringList texts;
    for (const Finding& finding : findingsOf(*evaluate(scenario), evaluate(healthyTwin(scenario)).get()))
        texts << finding.text;
    return texts.join('\n');
}

QString cutOffNames(const FabricPtr& fabric, const QString& failed) {
    const Reach reach = findReach(applyFailures(fabric, sketchScenario(fabric, {}, failed).failures));
    return describeEndpoints(*fabric, reach.withoutLink).join(", ") + " | " +
           describeEndpoints(*fabric, reach.stranded).join(", ");
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void aLongListIsFoldedButKeepsEveryAlarm() {
        // A capital is an alarm, and a digit names a place.
        const auto folded = [](const QString& letters) {
            std::vector<Finding> findings;
            for (const QChar letter : letters)
                findings.push_back({letter, letter.isDigit() ? Elements{NodeId(0)} : Elements(), letter.isUpper()});
            QString kept;
            for (const Finding& finding : leadingFindings(findings))
                kept += finding.text;
            return kept;
        };
        QCOMPARE(folded("abcde"), "abcde");
        QCOMPARE(folded("abc1d2"), "ab12");
        QCOMPARE(folded("a1234B"), "a12B");
        QCOMPARE(folded("AB1CDEf"), "ABCDE");
    }
    void cutOffEndpointsAreNamedInFewWords() {
        const FabricPtr pod = loadPreset("megascale-pod");
        QCOMPARE(cutOffNames(pod, "p0.b1.spine07"), " | ");
        QCOMPARE(cutOffNames(pod, "p0.b0.g2.tor5 + p0.b1.g0.s03 + p0.b1.g1.s00.gpu1"),
                 "p0.b1.g0.s03, all under p0.b0.g2.tor5, p0.b1.g1.s00.gpu1 | ");
        QCOMPARE(cutOffNames(pod, "p0.b1.spine*"), " | p0.b1");
    }

    void separateRailsAndSecondLinksAreNoLoss() {
        QCOMPARE(cutOffNames(sketchFabric("h0.0-a h0.1-b h1.0-a h1.1-b"), {}), " | ");
        const FabricPtr dual = sketchFabric("h0-a h0-b h1-a h1-b h2-b a-s b-s");
        QCOMPARE(cutOffNames(dual, "a"), " | ");
        QCOMPARE(cutOffNames(dual, "b"), "h2 | ");
    }

    void aSlowLinkIsToldAgainstTheHealthyFabric() {
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2:80");
        scenario.failures = withDegraded(*scenario.fabric, {}, resolveName(*scenario.fabric, "t0--s0"), 40);
        QCOMPARE(sentencesOf(scenario),
                 QString::fromUtf8("Nobody is cut off.\n"
                                   "50 % of the 80 Gb/s demanded is delivered. Not met: 40 Gb/s.\n"
                                   "In draw 0: The first link fills at ×\u00a00.5 of the demand: t0 → s0.\n"
                                   "Bisection goes from 100 Gb/s to 40 Gb/s (−60 %).\n"
                                   "In draw 0: Delivered traffic goes from 80 Gb/s to 40 Gb/s (−50 %).\n"
                                   "In draw 0: 1 flow is slower: h0 → h2 falls from 80 Gb/s to 40 Gb/s.\n"
                                   "In draw 0: 1 link is newly saturated."));
    }

    void lostEndpointsAndFlowsComeFirst() {
        const Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2 h0>h1", "t1");
        const std::vector<Finding> findings = findingsOf(*evaluate(scenario), nullptr);
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[0].text, "2 hosts have no live NIC: all under t1.");
        QVERIFY(findings[0].isAlarm && findings[0].elements == resolveName(*scenario.fabric, "h2 + h3"));
        QCOMPARE(findings[1].text, QString::fromUtf8("1 flow has no path: h0 → h2."));
    }

    void quietCasesAreSaidInWords() {
        QCOMPARE(sentencesOf(sketchScenario(twoTorFabric(), {})), "Nothing has failed.\nThere is no traffic.");
        Scenario scenario = sketchScenario(twoTorFabric(), "h0>h2:10");
        scenario.congestion.enabled = true;
        scenario.congestion.durationMs = 0.2;
        scenario.traffic.parts[0].assumptions = QStringList{"The unit is assumed."};
        VERIFY_CONTAINS(sentencesOf(scenario), "No pauses");
        VERIFY_CONTAINS(caveatsOf(*evaluate(scenario)).join(' '),
                        "The unit is assumed. The paths are those of hash draw 0. Real switches will hash otherwise. "
                        "Pauses and queues are a fluid");
    }

    void changesAreSignedAndNeverRoundToNothing() {
        const auto change = [](Quantity quantity, double before, double now) {
            return changeOf({"k", "", quantity, now, Better::Higher}, {"k", "", quantity, before});
        };
        QCOMPARE(change(Quantity::Count, 12288, 12224).text, QString::fromUtf8("−64"));
        QVERIFY(change(Quantity::Count, 12288, 12224).isWorse);
        QCOMPARE(change(Quantity::Gbps, 1228800, 1228600).text, QString::fromUtf8("−0.016 %"));
        QCOMPARE(change(Quantity::Gbps, 0, 5).text, "+5 Gb/s");
        QCOMPARE(change(Quantity::Fraction, 0.5, 0.75).text, "+25 points");
        QCOMPARE(change(Quantity::Gbps, 0.3, 0.1 + 0.2).text, "");
    }

    void requirementsCompare() {
        const auto verdicts = [](const QString& text) {
            QString pattern;
            for (const double value : {0.2, 0.1 + 0.2, 0.4})
                pattern += Requirement(text).isMetBy(value) ? 'y' : 'n';
            return pattern;
        };
        QCOMPARE(verdicts("a>=0.3"), "nyy");
        QCOMPARE(verdicts(" a.b <= 3e-1 "), "yyn");
        QCOMPARE(verdicts("a>0.3"), "nny");
        QCOMPARE(verdicts("a<0.3"), "ynn");
        QCOMPARE(verdicts("a==0.3"), "nyn");
        QCOMPARE(verdicts("a!=0.3"), "yny");
        for (const char* bad : {"flows", "flows>=", ">=3", "flows=>3", "flows>=nan", "flows>=1,200"})
            VERIFY_CONTAINS(errorOf([&] { static_cast<void>(Requirement(bad)); }), "is not a condition");
    }
};

CLOSEUP_TEST_SUITE(FindingsTest)

} // namespace closeup::test

#include "findings_test.moc"
