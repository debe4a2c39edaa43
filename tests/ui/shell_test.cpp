#include "core/analysis/report/assessment.h"
#include "core/io/scenario/source.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/shell/frame/search_box.h"
#include "ui/shell/window/editing.h"

#include <QAction>

namespace closeup::test {

class ShellTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theShellWorksWithNoFeature() {
        MainWindow window([](Shell&) {}, openSource("fat-tree-8").scenario);
        window.workspace().select({LinkId(0)});
        window.shellActions().fail->trigger();
        QCOMPARE(window.workspace().document().scenario().failures.size(), 1U);
        window.shellActions().undo->trigger();
        QVERIFY(window.workspace().document().scenario().failures.empty());
    }

    void everyOfferIsMade() {
        Driver driver("fat-tree-8");
        // A new member of Offers stops this from compiling until it is listed.
        const auto& [fills, design, hardware, check, queuePairs, tour, compare, deck, downList, evidence, evidenceFiles,
                     tables, choices, remember, studies] = driver.window().offers();
        QVERIFY(!fills.empty() && design && hardware && check && queuePairs && tour && compare && deck && downList &&
                evidence && evidenceFiles && tables && choices && remember && !studies.empty());
    }

    void thePaletteFindsAnActionByItsKey() {
        Driver driver("fat-tree-8");
        failElements(driver.window().workspace(), {LinkId(0)});
        driver.window().shellActions().restoreAll->setObjectName(QString());
        auto& search = driver.find<SearchBox>();
        // The item reads "Restore everything".
        search.openWith(">restoreall");
        QTest::keyClick(&search, Qt::Key_Return);
        QVERIFY(driver.document().scenario().failures.empty());
    }
};

CLOSEUP_TEST_SUITE(ShellTest)

} // namespace closeup::test

#include "shell_test.moc"
