#include "core/model/design/designer.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/report/group_tree.h"
#include "ui/kit/widgets/parameter_field.h"

#include <QLineEdit>
#include <QTableView>

namespace closeup::test {
namespace {

Scenario smallNamedDesign() {
    DesignBrief brief = briefWith({{"gpus", 256}, {"tiers", 2}, {"nic_gbps", 400}});
    brief.name = "Plan A";
    Scenario scenario = scenarioOfDesign(buildDesign(brief));
    scenario.workload = withJob({}, parseJob(*scenario.fabric, "gpt-175b:gpus=256,batch=256"));
    scenario.draws.count = 1;
    return scenario;
}

} // namespace

class DesignWindowTest : public QObject {
    Q_OBJECT
private slots:
    void theDesignerReopensOnTheOpenDesign() {
        Driver driver(smallNamedDesign());
        driver.choose("designFabric");
        driver.settle();
        QCOMPARE(driver.find<QLineEdit>("designName").text(), "Plan A");
        QCOMPARE(driver.find<ParameterField>("gpus").value(), 256);
    }

    void twoSpinesAreAddedAndUndone() {
        Driver driver(smallNamedDesign());
        const std::size_t switches = driver.fabric().switchCount();
        driver.clickOnMap("b0.spine0");
        driver.choose("add_switch");
        driver.find<QLineEdit>("cablingValue").setText("2");
        driver.clickButton("Add switches");
        driver.settle();
        QCOMPARE(driver.fabric().switchCount(), switches + 2);
        QCOMPARE(driver.scenario().workload.jobs.size(), 1);
        driver.choose("undo");
        QCOMPARE(driver.fabric().switchCount(), switches);
    }

    void searchedDesignsOpenAndGoToCompare() {
        Driver driver(smallNamedDesign());
        driver.choose("search");
        driver.clickButton("Run");
        driver.settle();
        auto& table = driver.find<QTableView>();
        driver.clickRow(table, 1);
        driver.settle();
        const QString name = table.model()->index(1, 0).data().toString();
        QCOMPARE(driver.fabric().traits().name, name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          table.visualRect(table.model()->index(2, 0)).center());
        driver.clickButton("Compare");
        driver.settle();
        QCOMPARE(driver.scenario().rivals.list.size(), 1);
        QCOMPARE(driver.find<GroupTree>().headerItem()->text(1), name);
        QCOMPARE(driver.find<GroupTree>().topLevelItem(0)->text(0), "Step times");
    }
};

CLOSEUP_TEST_SUITE(DesignWindowTest)

} // namespace closeup::test

#include "design_window_test.moc"
