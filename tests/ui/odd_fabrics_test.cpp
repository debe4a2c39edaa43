#include "tests/support/odd_fabrics.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/map/read_out.h"
#include "ui/shell/map/map_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocumentFragment>

namespace closeup::test {

/// Goes through every page, overlay and study, and reads whatever a user could read there.
class WindowTour {
public:
    explicit WindowTour(Driver& driver) : driver_(driver) {
        for (const Overlay& overlay : std::vector(driver.workspace().overlays())) {
            driver.workspace().showOverlay(overlay.key);
            driver.map().grab();
            for (const Element& element : someElements())
                seen_ << readOutLines(driver.workspace().scene(), {element});
        }
        for (const Element& element : someElements()) {
            driver.workspace().select({element});
            readWindow();
        }
        visitTabsIn(driver.window());
        seen_.removeDuplicates();
    }

    const QStringList& seen() const { return seen_; }

private:
    Elements someElements() {
        const Fabric& fabric = driver_.fabric();
        Elements elements{NodeId(0)};
        if (fabric.linkCount() > 0)
            elements.insert(elements.end(), {UnitId(0), LinkId(4), NodeId(fabric.endpointCount())});
        return elements;
    }

    void visitTabsIn(QWidget& place) {
        for (QTabBar* tabs : place.findChildren<QTabBar*>()) {
            if (!tabs->isVisible() || visited_.contains(tabs))
                continue;
            visited_ << tabs;
            for (int tab = 0; tab < tabs->count(); ++tab) {
                Q_EMIT tabs->tabBarClicked(tab);
                tabs->setCurrentIndex(tab);
                visitPage();
                visitTabsIn(*tabs->parentWidget());
            }
        }
    }

    void visitPage() {
        auto* studies = driver_.window().findChild<QListWidget*>("studyList");
        for (int study = 0; study < (studies->isVisible() ? studies->count() : 1); ++study) {
            studies->setCurrentRow(study);
            driver_.settle();
            for (QAbstractButton* button : driver_.window().findChildren<QAbstractButton*>()) {
                if (button->isVisible() && button->property("role") == "primary" &&
                    button->text().contains(QRegularExpression("^(Run|Compare|Try|Find)"))) {
                    button->click();
                    break;
                }
            }
            readWindow();
        }
    }

    void readAsToolTip(const QString& text) {
        seen_ << (Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text);
    }

    void readAsMenuText(QString text) { seen_ << text.replace(QRegularExpression("&(.)"), "\\1"); }

    void readModel(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column) {
                const QModelIndex index = model.index(row, column, parent);
                seen_ << index.data().toString() << model.headerData(column, Qt::Horizontal).toString();
                readAsToolTip(index.data(Qt::ToolTipRole).toString());
            }
            readModel(model, model.index(row, 0, parent));
        }
    }

    void readWindow() {
        driver_.settle();
        driver_.window().grab();
        seen_ << driver_.window().windowTitle();
        for (const QAction* action : driver_.window().findChildren<QAction*>()) {
            readAsMenuText(action->text());
            // With no tool tip of its own, an action has its text for one, which menus never show.
            if (action->toolTip() != QAction(action->text()).toolTip())
                readAsToolTip(action->toolTip());
        }
        for (const QWidget* widget : driver_.window().findChildren<QWidget*>()) {
            readAsToolTip(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget)) {
                if (label->textFormat() == Qt::PlainText)
                    seen_ << label->text();
                else
                    readAsToolTip((label->textFormat() == Qt::RichText ? "<p>" : "") + label->text());
            } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
                readAsMenuText(button->text());
            } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                       view != nullptr && view->model() != nullptr && !view->inherits("QHeaderView")) {
                readModel(*view->model());
            }
        }
    }

    Driver& driver_;
    QStringList seen_;
    QSet<const QTabBar*> visited_;
};

class OddFabricsWindowTest : public QObject {
    Q_OBJECT
private slots:
    void namesStayText() {
        Driver driver(hostileScenario());
        const QStringList named = WindowTour(driver).seen().filter("zq");
        QVERIFY(!named.isEmpty());
        QStringList garbled;
        std::ranges::copy_if(named, std::back_inserter(garbled), [](QString text) {
            static const QRegularExpression cutShort("…\\S*zq");
            text.remove(cutShort);
            return text.count("zq") != text.count(hostileMark);
        });
        QVERIFY2(garbled.isEmpty(), qPrintable(garbled.join(u'\n')));
    }

    void nextToNothingShowsNoNan_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const auto& [name, scenario] : degenerateScenarios())
            QTest::newRow(qPrintable(name)) << index++;
    }
    void nextToNothingShowsNoNan() {
        QFETCH(int, index);
        Driver driver(degenerateScenarios()[index].second);
        const QString seen = WindowTour(driver).seen().join(u'\n');
        VERIFY_CONTAINS(seen, "Fabric latency");
        QCOMPARE(nonNumberIn(seen), QString());
        QVERIFY2(!seen.contains("Internal error"), qPrintable(seen.mid(seen.indexOf("Internal error"), 200)));
        QCOMPARE(driver.document().problem(), QString());
    }
};

CLOSEUP_TEST_SUITE(OddFabricsWindowTest)

} // namespace closeup::test

#include "odd_fabrics_test.moc"
