#include "core/analysis/fabric/check.h"
#include "core/io/fabric/fabric_file.h"
#include "core/model/fabric/names.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

FabricPtr checkedSample(const QString& name) {
    return readFabric(readTextFile(dataPath("structure/" + name))).fabric;
}

/// Rows are parted by semicolons.
FabricPtr cablingOf(QString rows) {
    return readFabric({"f", rows.replace(u';', u'\n') + '\n'}).fabric;
}

QString kindsFound(const Fabric& fabric, const Fabric* design = nullptr) {
    QStringList kinds;
    for (const Anomaly& anomaly : checkFabric(fabric, design))
        kinds << anomalyKey(anomaly.kind);
    return kinds.join(u' ');
}

/// Twelve servers on two rails; eight appliances with both their slower adapters on a leaf of their own.
QString storageCabling() {
    QString rows = "from,to,gbps";
    for (int host = 0; host < 12; ++host)
        rows += QString(";luna%1-nic0,leaf0,200;luna%1-nic1,leaf1,200").arg(host);
    for (int host = 0; host < 8; ++host)
        rows += QString(";array%1-nic0,leaf2,100;array%1-nic1,leaf2,100").arg(host);
    for (int leaf = 0; leaf < 3; ++leaf)
        rows += QString(";leaf%1,spine0,200;leaf%1,spine1,200").arg(leaf);
    return rows;
}

} // namespace

class CheckKindsTest : public QObject {
    Q_OBJECT
private slots:
    void aFewCablesWithinARowAreStray() {
        QString rows = "from,to";
        for (int leaf = 0; leaf < 4; ++leaf)
            rows += QString(";h%1,leaf%1;leaf%1,spine0;leaf%1,spine1").arg(leaf);
        QCOMPARE(kindsFound(*cablingOf(rows + ";leaf0,leaf1")), "extra_cable");
        QCOMPARE(kindsFound(*cablingOf(rows + ";leaf0,leaf1;leaf2,leaf3")), "");
    }

    void aPlanMayHaveLabelsWhereTheFabricHasNumbers() {
        const QString head = "from,from_port,to,to_port;";
        const FabricPtr plan = cablingOf(head + "h1,,leaf1,1/1/1;h2,,leaf1,1/1/2;h3,,leaf1,1/2/1");
        QCOMPARE(kindsFound(*cablingOf(head + "h1,,leaf1,1;h2,,leaf1,2;h3,,leaf1,3"), plan.get()), "");
        QCOMPARE(kindsFound(*cablingOf(head + "h1,,leaf1,1;h2,,leaf1,3;h3,,leaf1,2"), plan.get()), "moved_cable");
        const FabricPtr ufm = cablingOf("StartDevice,StartPort,EndDevice,EndPort;leaf1,Port 1,h1,h1 ibp1s0");
        QCOMPARE(kindsFound(*cablingOf(head + "h1 ibp1s0,1,leaf1,1"), ufm.get()), "");
    }

    void whatIsCabledAlikeByDesignIsNoProblem() {
        QCOMPARE(kindsFound(*checkedSample("idle-line-card.txt")), "");
        QCOMPARE(kindsFound(*checkedSample("second-host-class.txt")), "");
        QCOMPARE(kindsFound(*cablingOf(storageCabling())), "doubtful");
        QCOMPARE(kindsFound(*cablingOf(storageCabling().replace("array", "oss"))), "");
        // With the compute hosts' own names, only the speed is worth a word.
        QCOMPARE(kindsFound(*cablingOf(storageCabling().replace("array", "luna10"))), "slow_pattern");
    }

    void eachKindIsStillJudgedAgainstItself() {
        const Anomalies found = checkFabric(*cablingOf(storageCabling()
                                                           .replace("array", "oss")
                                                           .replace("oss3-nic1,leaf2,100", "oss3-nic1,leaf2,25")
                                                           .remove(";oss5-nic0,leaf2,100")));
        QCOMPARE(found.size(), 2);
        VERIFY_CONTAINS(found[0].text, "has 1 of the usual 2");
        VERIFY_CONTAINS(found[1].text, "oss3-nic1--leaf2 runs at 25 Gb/s, and most links like it at 100 Gb/s");
    }

    void aHostThatNumbersItsAdaptersOtherwiseIsNotMiscabled() {
        QString rows = "from,to";
        for (int host = 0; host < 5; ++host) {
            for (int rail = 0; rail < 4; ++rail)
                rows += QString(";n%1 mlx5_%2,T%3").arg(host).arg(host < 4 ? 2 * rail : (rail + 1) % 4).arg(rail);
        }
        QCOMPARE(kindsFound(*cablingOf(rows)), "");
        QCOMPARE(kindsFound(*cablingOf(rows.replace("n0 mlx5_0,T0", "n0 mlx5_0,T1"))), "wrong_rail");
    }

    void oneNetworkIsNotJudgedByAnother() {
        QString rows = "from,to,gbps";
        for (int host = 0; host < 4; ++host)
            rows += QString(";gpu%1,beleaf%2,400;gpu%1,feleaf%2,100").arg(host).arg(host / 2);
        rows += QString(";beleaf0,bespine,400;beleaf1,bespine,400").repeated(4);
        rows += QString(";feleaf0,fespine,100;feleaf1,fespine,100").repeated(2);
        QCOMPARE(kindsFound(*cablingOf(rows)), "");
    }

    void likeFindingsAreOneGroupAndTheGravestIsFirst() {
        QString rows = storageCabling().replace("array", "oss").remove(";leaf1,spine0,200;leaf1,spine1,200");
        for (const char* host : {"luna1-nic0,leaf0,", "luna4-nic0,leaf0,", "luna7-nic1,leaf1,", "luna9-nic1,leaf1,"})
            rows.replace(host + QString("200"), host + QString("100"));
        const FabricPtr fabric = cablingOf(rows);
        const Anomalies found = checkFabric(*fabric);
        QCOMPARE(kindsFound(*fabric), "uplinks slow_link");
        VERIFY_CONTAINS(found[0].text, "leaf1 has 0 uplinks");
        QCOMPARE(found[1].elements.size(), 4);
        QCOMPARE(found[1].members.size(), 4);
        QCOMPARE(checkCabling(*fabric).found.size(), 5);
    }

    void aLoopAndIdleTorsAreProblems() {
        const Anomalies loop = checkFabric(*checkedSample("loop-cable.txt"));
        QCOMPARE(loop.size(), 1);
        VERIFY_CONTAINS(loop[0].text, "edge1 to itself, from port 3 to port 4");
        const Anomalies idle = checkFabric(*checkedSample("simai-idle-tors.txt"));
        QCOMPARE(idle.size(), 1);
        QVERIFY(idle[0].kind == AnomalyKind::IdleTor && idle[0].isProblem());
        QCOMPARE(idle[0].elements.size(), 4);
    }

    void aPlanMayNameHostsInPlaceOfAdapters() {
        const FabricPtr built = checkedSample("built.txt");
        const FabricPtr plan = checkedSample("built-plan.csv");
        const Anomalies found = checkFabric(*built, plan.get());
        QCOMPARE(kindsFound(*built, plan.get()), "wrong_switch");
        VERIFY_CONTAINS(found[0].text, "ash1 mlx5_0 is cabled to port 2 on edge0, and to edge1 in the design");
        VERIFY_CONTAINS(found[0].text, "ash2 mlx5_0 is cabled to port 1 on edge1, and to edge0 in the design");
        QCOMPARE(kindsFound(*plan, built.get()), "wrong_switch");

        const QString right =
            "from,to,to_port;ASH0.example.com,EDGE0,Port 1;ash1,EDGE0,Port 2;ash2,EDGE1,Port 1;ash3,EDGE1,Port 2";
        const CablingCheck check = checkCabling(*built, cablingOf(right).get());
        QVERIFY(check.found.empty());
        VERIFY_CONTAINS(check.notCompared.join(u';'), "the cables between switches, since the design has none");
        VERIFY_CONTAINS(check.notCompared.join(u';'), "speeds with the design's");
        const QString crossed = QString(right).replace("ash2", "ashX").replace("ash3", "ash2").replace("ashX", "ash3");
        QCOMPARE(kindsFound(*built, cablingOf(crossed).get()), "moved_cable");
    }

    void aPlanMayNameADirectorInPlaceOfItsChips() {
        const FabricPtr built = checkedSample("idle-line-card.txt");
        const QString plan =
            "from,to;ash00,leaf0;ash01,leaf0;ash10,leaf1;ash11,leaf1;leaf0,biga;leaf1,biga;leaf0,bigb;leaf1,bigb";
        QCOMPARE(kindsFound(*built, cablingOf(plan).get()), "");
        QCOMPARE(kindsFound(*built, cablingOf(plan + ";leaf1,bigb").get()), "missing_cable");
    }

    void whatWasNotComparedIsSaid() {
        const FabricPtr built = checkedSample("built.txt");
        VERIFY_CONTAINS(checkCabling(*built).notCompared.join(u';'), "no design was given");
        VERIFY_CONTAINS(checkCabling(*built, cablingOf("from,to;a,A;b,A;c,B;d,B;A,X;B,X").get()).notCompared.join(u';'),
                        "too few names");
        VERIFY_CONTAINS(checkCabling(*cablingOf("from,to;a,A;b,A")).notCompared.join(u';'), "speeds");
        QVERIFY(!checkCabling(*built).notCompared.join(u';').contains("speeds"));
    }
};

CLOSEUP_TEST_SUITE(CheckKindsTest)

} // namespace closeup::test

#include "check_kinds_test.moc"
