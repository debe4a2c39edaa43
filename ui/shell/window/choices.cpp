#include "ui/shell/window/choices.h"

#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/document.h"
#include "ui/shell/window/shell.h"

#include <QMenu>

#include <algorithm>

namespace closeup {

void tickWhen(QMenu& menu, QAction& item, const std::function<bool()>& isChosen) {
    item.setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, &item, [&item, isChosen] { item.setChecked(isChosen()); });
}

void addChoice(Document& document, QMenu& menu, const QString& name, const QString& text,
               const std::function<void(Scenario&)>& change) {
    QAction* action =
        addAction(menu, qPrintable(name), plainMenuText(text), {}, [=, &document] { document.edit(text, change); });
    tickWhen(menu, *action, [=, &document] {
        Scenario changed = document.scenario();
        change(changed);
        return changed == document.scenario();
    });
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
