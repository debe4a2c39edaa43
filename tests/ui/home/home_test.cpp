#include "core/io/scenario/source.h"
#include "core/io/text/output_file.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/theme/theme.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/map/map_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTabWidget>

#ifdef CLOSEUP_HAS_DBUS
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace closeup::test {

#ifdef CLOSEUP_HAS_DBUS
/// The settings part of the desktop portal, as far as its specification concerns the colour scheme.
class MockPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")
public:
    uint scheme = 0;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name for it.
    QDBusVariant Read(const QString& group, const QString& key) const {
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? scheme : 0U)));
    }
};
#endif

/// What a window remembers, and how it greets.
class HomeTest : public QObject {
    Q_OBJECT

    static constexpr QSize smallScreen{1366, 768};
    std::unique_ptr<QTemporaryDir> folder_;

    Visit visit(Launch launch = Launch::WithSource) const { return {folder_->path(), launch}; }

    static bool isWelcoming(Driver& driver) {
        const auto* page = driver.window().findChild<QWidget*>("welcomePage");
        return page != nullptr && page->isVisible();
    }

    static QStringList recentNames(Driver& driver) {
        QStringList names;
        while (const auto* action = driver.window().findChild<QAction*>("recent." + QString::number(names.size())))
            names << action->text().section(' ', 0, 0);
        return names;
    }

#ifdef CLOSEUP_HAS_DBUS
    static void changeSetting(const QDBusConnection& bus, const QString& key, uint value) {
        bus.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings",
                                            "SettingChanged")
                 << "org.freedesktop.appearance" << key << QVariant::fromValue(QDBusVariant(value)));
    }
#endif

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void aNewcomerMeetsTheMapAndTheWelcome() {
        Driver driver("fat-tree-8", smallScreen, visit(Launch::Bare));
        QVERIFY(isWelcoming(driver));
        const QRect map = driver.map().geometry();
        QVERIFY(map.width() > smallScreen.width() * 2 / 3);
        driver.workspace().select({NodeId(0)});
        driver.settle();
        QVERIFY(!isWelcoming(driver));
        QCOMPARE(driver.map().geometry(), map);

        driver.press(Qt::Key_Home, Qt::AltModifier);
        driver.clickButton("200G against 400G");
        driver.settle();
        QCOMPARE(driver.scenario().title, openSource("downlinks").scenario.title);
        QVERIFY(!isWelcoming(driver));
    }

    void theWelcomeStartsTheTour() {
        Driver driver("fat-tree-8", smallScreen, visit(Launch::Bare));
        driver.clickButton("Take the MegaScale tour");
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::any_of(QApplication::topLevelWidgets(),
                                [](const QWidget* each) { return each->isVisible() && each->isFullScreen(); }),
            60'000);
        QCOMPARE(driver.scenario().title, openSource("megascale-tour").scenario.title);
    }

    void aRegularTurnsTheWelcomeOffAndOn() {
        QVERIFY(!Driver("fat-tree-8", smallScreen, visit()).window().findChild<QWidget*>("welcomePage"));
        for (const bool isExpected : {true, false, true}) {
            Driver driver("fat-tree-8", smallScreen, visit(Launch::Bare));
            QCOMPARE(isWelcoming(driver), isExpected);
            driver.choose("welcome");
            driver.clickButton("Show this page");
        }
    }

    void recentFilesAreThoseThatOpenedNewestFirst() {
        const QString fabric = folder_->filePath("fabric.csv");
        const QString saved = folder_->filePath("saved.closeup");
        writeFile(fabric, "from,to,gbps\na,s,100\nb,s,100\n");
        writeFile(folder_->filePath("broken.closeup"), "{");
        {
            Driver driver("fat-tree-8", smallScreen, visit());
            driver.document().save(saved);
            driver.drop(folder_->filePath("broken.closeup"));
            VERIFY_CONTAINS(driver.takeMessage(), "broken.closeup");
            driver.drop(fabric);
            driver.settle();
        }
        Driver driver("megascale-pod", smallScreen, visit(Launch::Bare));
        QCOMPARE(recentNames(driver), (QStringList{"fabric.csv", "saved.closeup"}));
        driver.clickButton("saved.closeup");
        driver.settle();
        QCOMPARE(driver.scenario().preset, "fat-tree-8");
        QCOMPARE(recentNames(driver), (QStringList{"saved.closeup", "fabric.csv"}));
        QVERIFY(QFile::remove(fabric));
        driver.choose("recent.1");
        VERIFY_CONTAINS(driver.takeMessage(), "no longer there");
        QCOMPARE(recentNames(driver), QStringList{"saved.closeup"});
    }

    void theLayoutIsRememberedAndResets() {
        // The screen of a test is small, and a remembered window is kept on it.
        constexpr QSize size(1000, 600);
        QSize draggedMap;
        {
            Driver driver("fat-tree-8", size, visit());
            driver.clickTab("Traffic");
            driver.clickTab("Studies");
            const QSize before = driver.map().size();
            for (const QSplitter* splitter : driver.window().findChildren<QSplitter*>()) {
                QSplitterHandle& handle = *splitter->handle(1);
                if (splitter->isAncestorOf(&driver.map())) {
                    QTest::mousePress(&handle, Qt::LeftButton, {}, {1, 1});
                    QMouseEvent move(QEvent::MouseMove, {}, handle.mapToGlobal(QPointF(-40, 20)), Qt::NoButton,
                                     Qt::LeftButton, {});
                    QApplication::sendEvent(&handle, &move);
                    QTest::mouseRelease(&handle, Qt::LeftButton, {}, {1, 1});
                }
            }
            driver.settle();
            draggedMap = driver.map().size();
            QVERIFY(draggedMap.width() < before.width() && draggedMap.height() > before.height());
            QVERIFY(driver.window().close());
        }
        Driver driver("fat-tree-8", {}, visit());
        QCOMPARE(driver.window().height(), size.height());
        driver.window().resize(size);
        driver.settle();
        QCOMPARE(driver.map().size(), draggedMap);
        const auto& side = driver.find<QTabWidget>("sidePages");
        QCOMPARE(side.tabText(side.currentIndex()), "Traffic");
        QVERIFY(driver.find<QWidget>("studyList").isVisible());
        driver.choose("resetLayout");
        driver.settle();
        QVERIFY(driver.window().panes().arrangement() == PaneArrangement());
        QCOMPARE(side.width(), PaneArrangement().sideWidth);
    }

    void aPaneThatClosesGivesItsRoomBack() {
        Driver driver("fat-tree-8", smallScreen);
        const QSize before = driver.map().size();
        const std::vector<std::function<void()>> toggles{[&] { driver.choose("toggleDrawer"); },
                                                         [&] { driver.clickTab("Load"); },
                                                         [&] { driver.choose("toggleSide"); }};
        for (const auto& toggle : toggles) {
            toggle();
            driver.settle();
            QVERIFY(driver.map().size() != before);
            toggle();
            driver.settle();
            QCOMPARE(driver.map().size(), before);
        }
    }

    void damagedSettingsGiveAUsableWindow() {
        writeFile(folder_->filePath("settings.conf"),
                  "theme=plaid\nlanguage=tlh\n[layout]\ngeometry=x\nsideWidth=-4\n"
                  "sidePage=99\ndrawerShare=nan\nshowsDrawer=true\ndrawerPage=-7\n");
        Driver driver("fat-tree-8", smallScreen, visit());
        QVERIFY(driver.map().width() > 900 && driver.map().height() > 220);
        QVERIFY(driver.window().findChild<QAction*>("theme.system")->isChecked());
        QVERIFY(driver.window().findChild<QAction*>("language.system")->isChecked());
    }

    void themeAndLanguageAreRemembered() {
        {
            Driver driver("fat-tree-8", smallScreen, visit());
            driver.choose("theme.light");
            QCOMPARE(QApplication::palette().color(QPalette::Window), Theme::light().panel);
            driver.choose("language.zh_CN");
            VERIFY_CONTAINS(driver.takeMessage(), "next time");
        }
        Driver driver("fat-tree-8", smallScreen, visit());
        QVERIFY(!driver.workspace().theme().isDark);
        QCOMPARE(driver.profile().settings.value("language"), QVariant("zh_CN"));
        QVERIFY(driver.window().findChild<QAction*>("language.zh_CN")->isChecked());
        driver.choose("theme.system");
        QVERIFY(driver.workspace().theme().isDark);
    }

    void withNoPortalThePaletteDecides() {
        QVERIFY(!looksDark(QPalette(Qt::white), "XFCE"));
        QVERIFY(looksDark(QPalette(Qt::black), "XFCE"));
        QVERIFY(looksDark(QPalette(Qt::white), ""));
    }

#ifdef CLOSEUP_HAS_DBUS
    void theThemeFollowsThePortalUnlessOneIsChosen() {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("This needs dbus-daemon.");
        // A bus of the test's own, which starts no services.
        writeFile(folder_->filePath("bus.conf"),
                  "<busconfig><listen>unix:path=" + folder_->filePath("bus").toUtf8() +
                      "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                      "<allow receive_sender='*'/></policy></busconfig>");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--config-file", folder_->filePath("bus.conf"), "--nofork", "--print-address"});
        const auto stopDaemon = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("portal");
            QDBusConnection::disconnectFromBus("window");
            daemon.kill();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        const QString address = daemon.readLine().trimmed();
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        MockPortal portal;
        portal.scheme = 2;
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        Driver driver("fat-tree-8", smallScreen);
        const SystemTheme& system = driver.profile().systemTheme;
        const auto isDark = [&] { return driver.workspace().theme().isDark; };
        QVERIFY(isDark());
        driver.profile().systemTheme.followPortal(QDBusConnection::connectToBus(address, "window"));
        QTRY_VERIFY_WITH_TIMEOUT(!isDark(), 60'000);
        changeSetting(bus, "color-scheme", 1);
        changeSetting(bus, "contrast", 0);
        QTRY_VERIFY_WITH_TIMEOUT(isDark(), 60'000);
        driver.settle();
        QVERIFY(isDark());
        driver.choose("theme.dark");
        changeSetting(bus, "color-scheme", 0);
        QTRY_VERIFY_WITH_TIMEOUT(!system.isDark(), 60'000);
        QVERIFY(isDark());
    }
#endif
};

CLOSEUP_TEST_SUITE(HomeTest)

} // namespace closeup::test

#include "home_test.moc"
