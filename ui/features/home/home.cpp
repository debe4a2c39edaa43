#include "ui/features/home/home.h"

#include "core/model/base/language.h"
#include "core/model/base/text.h"
#include "ui/features/home/home_parts.h"
#include "ui/features/home/recent_files.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/main_window.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>

namespace closeup {
namespace {

constexpr auto themeSetting = "theme";
constexpr auto geometrySetting = "layout/geometry";
constexpr QSize firstWindowSize(1920, 1080);
constexpr double restoredShareOfScreen = 0.9;

void forEachSetting(PaneArrangement& arrangement, const auto& visit) {
    visit("layout/sideWidth", arrangement.sideWidth);
    visit("layout/showsSide", arrangement.showsSide);
    visit("layout/sidePage", arrangement.sidePage);
    visit("layout/drawerShare", arrangement.drawerShare);
    visit("layout/showsDrawer", arrangement.showsDrawer);
    visit("layout/drawerPage", arrangement.drawerPage);
}

void placeAsAtFirst(QWidget& window) {
    const QSize screen = window.screen()->availableSize();
    const QSize size = firstWindowSize.boundedTo(screen);
    // A window that is maximised already would only be pulled out of shape.
    if (size != screen || !window.isMaximized()) {
        window.setWindowState(Qt::WindowNoState);
        // Should it be restored from being maximised, it must have room for its frame.
        window.resize(size == screen ? size * restoredShareOfScreen : size);
    }
    if (size == screen)
        window.setWindowState(Qt::WindowMaximized);
}

/// Remembers the window's place and the arrangement of its panes, and resets them.
void installLayoutMemory(Shell& shell, Panes& panes, QSettings& settings) {
    QWidget& window = shell.widget();
    // This brings back onto a screen a window whose own has gone.
    if (!window.restoreGeometry(settings.value(geometrySetting).toByteArray()))
        placeAsAtFirst(window);
    PaneArrangement remembered;
    forEachSetting(remembered, [&]<class Value>(const char* key, Value& value) {
        value = settings.value(key, value).template value<Value>();
    });
    panes.arrange(remembered);

    QObject::connect(&shell.files(), &Files::closing, &panes, [&] {
        settings.setValue(geometrySetting, window.saveGeometry());
        PaneArrangement present = panes.arrangement();
        forEachSetting(present, [&](const char* key, const auto& value) { settings.setValue(key, value); });
    });
    addAction(shell.menu(Menu::View), "resetLayout", Text::tr("&Reset the layout"), {}, [&] {
        placeAsAtFirst(window);
        panes.arrange({});
    });
}

struct SettingChoice {
    QString value;
    QString title;
};

/// A menu that sets `key` to one of `choices`, or blank to follow the system. Its items are named "KEY.VALUE".
void addSettingChoices(QMenu& menu, QSettings& settings, const QString& key, std::vector<SettingChoice> choices,
                       const std::function<void()>& changed) {
    choices.insert(choices.begin(), {{}, Text::tr("As the system")});
    auto* group = new QActionGroup(&menu);
    for (const SettingChoice& choice : choices) {
        const QString name = key + '.' + (choice.value.isEmpty() ? "system" : choice.value);
        QAction* action = addAction(menu, qPrintable(name), choice.title, {}, [=, &settings] {
            if (settings.value(key).toString() == choice.value)
                return;
            settings.setValue(key, choice.value);
            changed();
        });
        group->addAction(action);
        action->setCheckable(true);
        // The first stays ticked if the setting is none of them.
        action->setChecked(choice.value.isEmpty() || settings.value(key).toString() == choice.value);
    }
}

void tellOfNextStart(QWidget& window) {
    auto* box =
        new QMessageBox(QMessageBox::Information, "Closeup",
                        Text::tr("The language changes the next time that Closeup starts."), QMessageBox::Ok, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

/// View › Theme and View › Language.
void installAppearance(Shell& shell, UserProfile& profile) {
    Workspace& workspace = shell.workspace();
    const auto followTheme = [&workspace, &profile] {
        if (const Theme& theme = themeOf(profile); theme.isDark != workspace.theme().isDark)
            workspace.setTheme(theme);
    };
    followTheme();
    QObject::connect(&profile.systemTheme, &SystemTheme::changed, &workspace, followTheme);

    QMenu& view = shell.menu(Menu::View);
    view.addSeparator();
    addSettingChoices(*view.addMenu(Text::tr("&Theme")), profile.settings, themeSetting,
                      {{"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}}, followTheme);
    std::vector<SettingChoice> offered;
    for (const Language& language : languages())
        offered.push_back({language.code, language.name});
    addSettingChoices(*view.addMenu(Text::tr("L&anguage")), profile.settings, languageSetting, offered,
                      [&shell] { tellOfNextStart(shell.widget()); });
}

} // namespace

const Theme& themeOf(const UserProfile& profile) {
    const QString chosen = profile.settings.value(themeSetting).toString();
    return chosen == "dark" || (chosen != "light" && profile.systemTheme.isDark()) ? Theme::dark() : Theme::light();
}

void installHome(MainWindow& window, UserProfile& profile, Launch launch) {
    installLayoutMemory(window, window.panes(), profile.settings);
    installAppearance(window, profile);
    auto* recent = new RecentFiles(window, profile.settings);
    installRecovery(window, profile.recoveryFolder);
    installWelcome(window, window.panes(), *recent, profile.settings, launch);
}

} // namespace closeup
