#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/fabrics.h"
#include "tests/support/suite.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/table_model.h"
#include "ui/shell/document/document.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QHeaderView>
#include <QSemaphore>
#include <QSignalSpy>
#include <QStyledItemDelegate>
#include <QTemporaryDir>
#include <QTimer>

#include <semaphore>

namespace closeup::test {

/// The machinery under the window: background work, the document and the table model.
class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    void aLateResultIsDiscarded() {
        std::binary_semaphore started(0);
        std::binary_semaphore mayEnd(0);
        std::binary_semaphore ended(0);
        QStringList delivered;
        BackgroundJob job;
        job.start([&](const BackgroundJob::Context& context) {
            started.release();
            mayEnd.acquire();
            context.post([&] { delivered << "old"; });
            ended.release();
        });
        started.acquire();
        job.start([](const std::stop_token&) { return QString("new"); },
                  [&](const QString& value) { delivered << value; });
        QTRY_VERIFY(!job.isRunning());
        mayEnd.release();
        ended.acquire();
        QCoreApplication::processEvents();
        QCOMPARE(delivered, QStringList{"new"});
    }

    void aListIsNotMeasuredAgainForEachCell() {
        struct Counter : QStyledItemDelegate {
            QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
                ++measured;
                return QStyledItemDelegate::sizeHint(option, index);
            }
            mutable int measured = 0;
        } counter;
        RowList list("rows", 6);
        list.setItemDelegate(&counter);
        constexpr int rowCount = 300;
        for (const QString state : {"up", "down"}) {
            counter.measured = 0;
            list.setRows(std::vector<RowList::Row>(rowCount, {{"link", state}}));
            QCoreApplication::processEvents();
            QVERIFY2(counter.measured < 10 * rowCount, qPrintable(QString::number(counter.measured)));
        }
        QCOMPARE(list.header()->sectionResizeMode(1), QHeaderView::ResizeToContents);
    }

    void theWindowAnswersWhileItWaitsForWork() {
        QWidget window;
        QSemaphore answered;
        QTimer::singleShot(0, &window, [&] {
            QTest::keyClick(window.findChild<QDialog*>(), Qt::Key_Escape);
            answered.release();
        });
        const auto work = [&] { throw InputError(answered.tryAcquire(1, 60'000) ? "disk full" : "frozen"); };
        QCOMPARE(errorOf([&] { runBehindNotice(window, "Saving", work); }), "disk full");
    }

    void whatHappensDuringASaveIsNotTakenAsSaved() {
        const QTemporaryDir folder;
        const Scenario start{.fabric = sketchFabric("h0-a h1-a")};
        Document document(start);
        document.save(folder.filePath("first.closeup"), [&](const auto& work) {
            document.edit("Seed", [](Scenario& scenario) { scenario.seed = 9; });
            work();
        });
        QVERIFY(document.isModified());
        QCOMPARE(openSource(document.path()).scenario.seed, start.seed);
        document.save(folder.filePath("second.closeup"), [&](const auto& work) {
            work();
            document.open(start);
        });
        QCOMPARE(document.path(), QString());
    }

    void anErrorInTheBackgroundBecomesAMessage() {
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](const BackgroundJob::Context&) { throw InputError({"flows.csv", 7}, "no"); });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures.front().front().toString(), "flows.csv:7: no");
    }

    void onlyTheLastOfABurstOfEditsCounts() {
        Document document({.fabric = sketchFabric("h0-s0 h1-s0 h2-s0 h3-s0")});
        for (int link = 0; link < 3; ++link)
            document.edit("fail", [link](Scenario& scenario) {
                scenario.failures = withFailed(scenario.failures, {LinkId(link)});
            });
        QVERIFY(!document.isCurrent());
        QTRY_VERIFY(!document.isBusy());
        QVERIFY(document.isCurrent());
        QCOMPARE(document.result()->scenario->failures.size(), 3);
        QVERIFY(document.baseline()->state->isHealthy());
    }

    void anEditThatThrowsLeavesNoTrace() {
        Document document({.fabric = sketchFabric("h0-s0 h1-s0")});
        QCOMPARE(errorOf([&] {
                     document.edit("bad", [](Scenario& scenario) {
                         scenario.seed = 9;
                         throw InputError("refused");
                     });
                 }),
                 "refused");
        QCOMPARE(document.scenario().seed, 1);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void aTableSortsNaturallyFiltersAndKeepsFormulasText() {
        const QStringList names{"leaf10", "=cmd()", "leaf2"};
        const std::vector<double> loads{0.5, unlimited, 7};
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable({.columns = {{"name", "Name"}, {"load", "Load", Quantity::Gbps}},
                        .rowCount = 3,
                        .makeRow = [=](std::size_t row) { return Row{names[row], loads[row]}; }});
        model.sort(1, Qt::DescendingOrder);
        QCOMPARE(model.csv(), "name,load\r\nleaf2,7\r\nleaf10,0.5\r\n'=cmd(),\r\n");
        model.setFilter("LEAF");
        model.sort(0, Qt::DescendingOrder);
        QCOMPARE(model.csv(), "name,load\r\nleaf10,0.5\r\nleaf2,7\r\n");
    }
};

CLOSEUP_TEST_SUITE(DocumentTest)

} // namespace closeup::test

#include "document_test.moc"
