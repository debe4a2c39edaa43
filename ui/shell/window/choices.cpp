#include "ui/shell/window/choices.h"

#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/document.h"
#include "ui/shell/window/shell.h"

#include <QMenu>

#include <algorithm>

namespace closeup {

void addChoice(Document& document, QMenu& menu, const QString& name, const QString& text,
               const std::function<void(Scenario&)>& change) {
    QAction* action =
        addAction(menu, qPrintable(name), plainMenuText(text), {}, [=, &document] { document.edit(text, change); });
    action->setCheckable(true);
    const auto tick = [=, &document] {
        Scenario changed = document.scenario();
        change(changed);
        action->setChecked(changed == document.scenario());
    };
    QObject::connect(&menu, &QMenu::aboutToShow, action, tick);
}

QMenu& addMirroredChooser(Shell& shell, const QString& title, const std::function<QString()>& text) {
    QMenu& chooser = shell.addChooser(title, text);
    chooser.setTitle(title);
    // The choosers are the menu's first group, whenever they are added.
    QMenu& analyse = shell.menu(Menu::Analyse);
    if (analyse.isEmpty())
        analyse.addSeparator();
    const QList<QAction*> items = analyse.actions();
    const auto groupEnd = std::ranges::find_if(items, &QAction::isSeparator);
    analyse.insertMenu(groupEnd == items.end() ? nullptr : *groupEnd, &chooser);
    return chooser;
}

} // namespace closeup
