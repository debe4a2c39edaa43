// View › Theme and View › Language.

#include "core/base/language.h"
#include "core/base/text.h"
#include "ui/document/workspace.h"
#include "ui/home/home_parts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/window/shell.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

namespace closeup {
namespace {

constexpr auto themeSetting = "theme";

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
        group->addAction(action)->setCheckable(true);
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

} // namespace

const Theme& themeOf(const UserProfile& profile) {
    const QString chosen = profile.settings.value(themeSetting).toString();
    return chosen == "dark" || (chosen != "light" && profile.systemTheme.isDark()) ? Theme::dark() : Theme::light();
}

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
    std::ranges::transform(languages(), std::back_inserter(offered),
                           [](const Language& language) { return SettingChoice{language.code, language.name}; });
    addSettingChoices(*view.addMenu(Text::tr("L&anguage")), profile.settings, languageSetting, offered,
                      [&shell] { tellOfNextStart(shell.widget()); });
}

} // namespace closeup
