#include "core/io/text/output_file.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/fabrics.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/shell/document/workspace.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>

namespace closeup::test {
namespace {

void typeOver(QWidget& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

/// The dialogs enable their main button once what they show is up to date.
void clickWhenReady(Driver& driver, const QString& text) {
    auto& dialog = driver.find<QDialog>();
    const auto isReady = [&] {
        return std::ranges::any_of(dialog.findChildren<QPushButton*>(), [&](const QPushButton* button) {
            return button->text() == text && button->isEnabled();
        });
    };
    QVERIFY(QTest::qWaitFor(isReady, 30000));
    const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
    QTest::mouseClick(*std::ranges::find(buttons, text, &QPushButton::text), Qt::LeftButton);
    driver.settle();
}

} // namespace

class FabricToolsTest : public QObject {
    Q_OBJECT
private slots:
    void aCleanFileOpensAtOnceAndCanBeCorrected() {
        Driver driver("fat-tree-8");
        driver.drop(dataPath("fabrics/cabling.csv"));
        driver.settle();
        QCOMPARE(driver.fabric().unitsOfKind(UnitKind::Group).size(), 2);
        driver.choose("importSummary");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("importSummary").toPlainText(), "4 hosts, 3 switches and 6 links");
        typeOver(driver.find<QPlainTextEdit>("corrections"), "leaf*:group=row");
        clickWhenReady(driver, "Open");
        QCOMPARE(driver.fabric().unitsOfKind(UnitKind::Group).size(), 1);
        driver.document().undoStack().undo();
        QCOMPARE(driver.fabric().unitsOfKind(UnitKind::Group).size(), 2);
    }

    void theEncodingCanBeNamed() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plant.csv"), "from,to,gbps\nh\xE0,leaf,100\nb,leaf,100\n");
        Driver driver("fat-tree-8");
        driver.drop(folder.filePath("plant.csv"));
        driver.settle();
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("importSummary").toPlainText(), "is not Unicode");
        typeOver(driver.find<QLineEdit>("encoding"), "Windows-1251");
        clickWhenReady(driver, "Open");
        QVERIFY(nodeNamed(driver.fabric(), "h\u0430").valid());
    }

    void unknownColumnsAndSpeedsAreAskedFor() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plant.csv"), "Up,Down\nleaf,a\nleaf,b\nleaf,nas\n");
        Driver driver("fat-tree-8");
        driver.drop(folder.filePath("plant.csv"));
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("importProblem").text(), "choose the columns");
        QTest::keyClick(&driver.find<QComboBox>("Down"), Qt::Key_F);
        QTest::keyClick(&driver.find<QComboBox>("Up"), Qt::Key_T);
        typeOver(driver.find<QAbstractSpinBox>("host_gbps"), "25");
        typeOver(driver.find<QLineEdit>("exclude"), "nas");
        clickWhenReady(driver, "Open");
        QCOMPARE(driver.fabric().endpointCount(), 2);
        QCOMPARE(driver.fabric().link(LinkId(0)).gbps, 25);
    }

    void theGpuIsAskedForAndCanBeChanged() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("gpus.csv"),
                  "from,to,gbps\na-gpu0,leaf,400\na-gpu1,leaf,400\nb-gpu0,leaf,400\nb-gpu1,leaf,400\n");
        Driver driver("fat-tree-8");
        driver.drop(folder.filePath("gpus.csv"));
        driver.settle();
        QCOMPARE(driver.find<QComboBox>("gpu").currentText(), "H100 (assumed)");
        typeOver(driver.find<QAbstractSpinBox>("gpus_per_server"), "4");
        clickWhenReady(driver, "Open");
        VERIFY_CONTAINS(driver.find<QLabel>("hardwareNotice").text(), "H100 (assumed), 4 per server on 2 NICs");

        driver.clickButton("Change…");
        driver.find<QComboBox>("gpu").setCurrentText("GB200");
        clickWhenReady(driver, "Apply");
        QCOMPARE(driver.find<QLabel>("hardwareNotice").text(),
                 "GB200, 4 per server on 2 NICs, NVLink 5,456 Gb/s among 72");
        driver.document().undoStack().undo();
        QVERIFY(driver.fabric().traits().isGpuAssumed);
    }

    void theDesignerFillsInAGpusUsualRack() {
        Driver driver("fat-tree-8");
        driver.choose("designFabric");
        typeOver(driver.find<QAbstractSpinBox>("gpus"), "144");
        driver.find<QComboBox>("gpu").setCurrentText("GB300");
        clickWhenReady(driver, "Use this fabric");
        QCOMPARE(driver.fabric().gpus().perServer(), 4);
        QCOMPARE(driver.fabric().gpus().perDomain(), 72);
        QCOMPARE(driver.fabric().link(linkOf(driver.fabric().arcsFrom(NodeId(0)).front())).gbps, 800);
    }

    void aPastedListFailsPortsAsOneStep() {
        Driver driver(dataPath("fabrics/cabling.csv"));
        driver.choose("downList");
        auto& list = driver.find<QPlainTextEdit>("downList");
        list.insertPlainText("leaf1 swp1\nlaef2 swp9 50G");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("downVerdict").text(), "list:2");
        const QString lines = textOf(*driver.find<QWidget>("downLines").findChild<QTableView*>());
        VERIFY_CONTAINS(lines, "h1:eth0--leaf1:swp1");
        VERIFY_CONTAINS(lines, "Unknown");
        list.setPlainText("leaf1 swp1\nleaf2 swp9 50G");
        clickWhenReady(driver, "Apply");
        QCOMPARE(driver.scenario().failures.size(), 2);
        QCOMPARE(driver.document().undoStack().count(), 1);
    }

    void aFindingSelectsItsLink() {
        Driver driver(Scenario{.fabric = sketchFabric("h0-s0 h1-s0 h2-s0:25 h3-s0")});
        driver.choose("checkCabling");
        driver.settle();
        auto& table = driver.find<QTableView>();
        VERIFY_CONTAINS(textOf(table), "h2--s0 runs at 25 Gb/s");
        driver.clickRow(table, 0);
        VERIFY_CONTAINS(driver.find<QLabel>("checksDetail").text(), "most links like it at 100 Gb/s");
        QVERIFY(driver.workspace().selection() == Elements{driver.element("h2--s0")});
    }

    void theDesignerExplainsPricesAndBuilds() {
        Driver driver("fat-tree-8");
        driver.choose("designFabric");
        QTabWidget& pages = driver.find<QTabWidget>("Choices");
        pages.setCurrentIndex(1);
        QTest::keyClick(&driver.find<QComboBox>("tiers"), Qt::Key_Up);
        pages.setCurrentIndex(0);
        VERIFY_CONTAINS(driver.find<QLabel>("portBudget").text(), "Two tiers of this switch hold 4,096 GPUs");
        typeOver(driver.find<QAbstractSpinBox>("gpus"), "1024");
        driver.settle();
        VERIFY_CONTAINS(driver.find<QLabel>("portBudget").text(), "16 ToRs: 32 ports down, 32 up");
        auto& bill = *driver.find<QDialog>().findChild<QTableView*>();
        QVERIFY(bill.model()->setData(bill.model()->index(0, 3), "9000"));
        driver.settle();
        VERIFY_CONTAINS(textOf(bill), "216,000");
        clickWhenReady(driver, "Use this fabric");
        QCOMPARE(driver.fabric().switchCount(), 24);
        QCOMPARE(driver.scenario().parts.edited["switch-64x400g"].price, 9000);
    }
};

CLOSEUP_TEST_SUITE(FabricToolsTest)

} // namespace closeup::test

#include "fabric_tools_test.moc"
