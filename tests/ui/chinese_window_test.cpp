#include "core/model/base/language.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_model.h"

namespace closeup::test {

class ChineseWindowTest : public QObject {
    Q_OBJECT
private slots:
    void init() { installLanguage("zh_CN"); }
    void cleanup() { installLanguage("en"); }

    void commandsAreListedWithoutTheirAccessKeys() {
        Driver driver("fat-tree-8");
        QStringList paths;
        for (const auto& [path, action] : commandsOf(driver.window()))
            paths << path;
        QVERIFY(paths.contains("文件 › 打开…"));
        QVERIFY(paths.contains("文件 › 打开示例 › 队头阻塞"));
        QVERIFY(paths.contains("视图 › 图层 › 链路负载"));
    }

    void aStatusIsShownAndFoundInChineseButExportedInEnglish() {
        TableModel model;
        const auto word = [](std::size_t row) { return QString(row == 0 ? "up" : "down"); };
        model.setTable({.columns = {{"name", "Name", {}, word}, {"state", "State", {}, word, true}}, .rowCount = 2});
        model.setFilter("中断");
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, 0).data().toString(), "down");
        QCOMPARE(model.index(0, 1).data().toString(), "中断");
        QCOMPARE(model.csv(), "name,state\r\ndown,down\r\n");
    }
};

CLOSEUP_TEST_SUITE(ChineseWindowTest)

} // namespace closeup::test

#include "chinese_window_test.moc"
