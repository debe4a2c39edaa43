// The Help menu: the sheet of shortcuts, and the About box.

#include "core/base/text.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/row_list.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QMessageBox>

namespace closeup {
namespace {

void showShortcuts(QWidget& window) {
    std::vector<RowList::Row> rows{{{Text::tr("Zoom about the pointer"), Text::tr("Wheel, pinch")}},
                                   {{Text::tr("Pan"), Text::tr("Drag, arrow keys, Shift+wheel")}},
                                   {{Text::tr("Enter what is under the pointer"), Text::tr("Double-click")}},
                                   {{Text::tr("Add to the selection"), Text::tr("Shift+click, Shift+drag")}}};
    for (const auto& [path, action] : commandsOf(window)) {
        if (!action->shortcut().isEmpty())
            rows.push_back({{path, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)}});
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Keys and gestures"));
    dialog->setMinimumWidth(600);
    auto* list = new RowList(dialog->windowTitle(), 26);
    makeColumn(dialog, 14)->addWidget(list);
    list->setRows(std::move(rows));
    dialog->show();
}

} // namespace

void installHelp(Shell& shell) {
    QMenu& menu = shell.menu(Menu::Help);
    addAction(menu, "shortcuts", Text::tr("&Keys and gestures"), Qt::Key_F1, [&] { showShortcuts(shell.widget()); });
    addAction(menu, "about", Text::tr("&About Closeup"), {}, [&] {
        QMessageBox::about(
            &shell.widget(), Text::tr("About Closeup"),
            Text::tr(
                "Closeup %1\nAn explorer for the networks of GPU clusters.\n\nIts figures come from models, not from "
                "measurements.\nFree software under the GNU GPL, version 3 or later.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace closeup
