// The Help menu: the manual, the sheet of shortcuts, and the About box.

#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/shell.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPointer>
#include <QScrollArea>

#include <array>
#include <memory>

namespace closeup {
namespace {

constexpr int sheetColumns = 3;
constexpr int sheetColumnWidth = 390;
/// The height of a section's heading, in rows.
constexpr std::size_t headingRows = 2;

struct KeySection {
    QString title;
    std::vector<RowList::Row> rows;
};

/// The gestures, and then each menu that has shortcuts.
std::vector<KeySection> keySections(const QWidget& window) {
    std::vector<KeySection> sections{
        {Text::tr("On the map"),
         {{{Text::tr("Zoom about the pointer"), Text::tr("Wheel, pinch")}},
          {{Text::tr("Pan"), Text::tr("Drag, arrow keys, Shift+wheel")}},
          {{Text::tr("Go into something"), Text::tr("Double-click, Enter")}},
          {{Text::tr("Add to the selection"), Text::tr("Shift+click, Shift+drag")}},
          {{Text::tr("What can be done with it"), Text::tr("Right-click, Shift+F10")}}}},
        {Text::tr("In a table"),
         {{{Text::tr("Copy as CSV"), "Ctrl+C"}}, {{Text::tr("Export as CSV…"), Text::tr("Right-click, Shift+F10")}}}}};
    for (const auto& [path, action] : commandsOf(window)) {
        if (action->shortcut().isEmpty())
            continue;
        const QString menu = path.section(menuPathSeparator, 0, -2);
        auto section = std::ranges::find(sections, menu, &KeySection::title);
        if (section == sections.end())
            section = sections.insert(section, {menu, {}});
        section->rows.push_back({{path.section(menuPathSeparator, -1),
                                  QKeySequence::listToString(action->shortcuts().mid(0, 2), QKeySequence::NativeText)
                                      .replace("; ", ",  ")}});
    }
    return sections;
}

QWidget* makeKeySheet(std::vector<KeySection> sections) {
    auto* sheet = new QWidget;
    auto* row = new QHBoxLayout(sheet);
    row->setContentsMargins(20, 8, 20, 14);
    row->setSpacing(30);
    std::array<QBoxLayout*, sheetColumns> columns{};

    for (QBoxLayout*& column : columns) {
        column = makeColumn();
        column->setSpacing(3);
        row->addLayout(column, 1);
    }
    std::size_t allRows = 0;
    for (const KeySection& section : sections)
        allRows += section.rows.size() + headingRows;
    std::size_t rowsBefore = 0;
    for (KeySection& section : sections) {
        // In reading order, each in the column where its middle falls.
        const std::size_t rows = section.rows.size() + headingRows;
        QBoxLayout& column = *columns[(rowsBefore + rows / 2) * sheetColumns / allRows];
        rowsBefore += rows;
        auto* list = new RowList(section.title, static_cast<int>(section.rows.size()));
        column.addWidget(makeLabel(section.title, "section"));
        column.addWidget(list);
        list->setRows(std::move(section.rows));
    }
    for (QBoxLayout* column : columns)
        column->addStretch();
    return sheet;
}

QDialog* openKeySheet(QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("keySheet");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Keys and gestures"));
    QScrollArea* scroller = makeScroller(makeKeySheet(keySections(window)), dialog->windowTitle());
    makeColumn(dialog)->addWidget(scroller);
    dialog->resize(QSize(sheetColumns * sheetColumnWidth, scroller->widget()->sizeHint().height() + 4)
                       .boundedTo(window.size() - QSize(40, 40)));
    dialog->show();
    return dialog;
}

} // namespace

void installHelp(Shell& shell) {
    QMenu& menu = shell.menu(Menu::Help);
    const auto openingOnce = [&shell](QDialog* (*open)(QWidget&)) {
        return [&shell, open, dialog = std::make_shared<QPointer<QDialog>>()] {
            if (*dialog && (*dialog)->isVisible())
                (*dialog)->activateWindow();
            else
                *dialog = open(shell.widget());
        };
    };
    addAction(menu, "manual", Text::tr("&Manual"), Qt::SHIFT | Qt::Key_F1, openingOnce(openManual));
    addAction(menu, "shortcuts", Text::tr("&Keys and gestures"), Qt::Key_F1, openingOnce(openKeySheet));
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
