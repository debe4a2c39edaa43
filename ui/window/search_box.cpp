#include "ui/window/search_box.h"

#include "core/fabric/names.h"
#include "ui/document/workspace.h"
#include "ui/map/read_out.h"
#include "ui/widgets/basics.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenuBar>

namespace closeup {
namespace {

constexpr std::size_t mostNames = 10;
constexpr int searchPopupWidth = 480;

void returnToMap(const QWidget& from) {
    if (auto* map = from.window()->findChild<QWidget*>("map"))
        map->setFocus();
}

} // namespace

SearchBox::SearchBox(Workspace& workspace, QWidget* parent)
    : QLineEdit(parent), workspace_(workspace), completer_(new QCompleter(&suggestions_, this)) {
    setObjectName("search");
    setAccessibleName(tr("Find a switch, server or command"));
    setPlaceholderText(tr("Find a switch, server or command   Ctrl+K"));
    setMinimumWidth(110);
    setMaximumWidth(340);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(16);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::suggest);
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(&workspace.document(), &Document::fabricChanged, this, [this] { suggest({}); });
}

void SearchBox::addSuggestion(const QString& text, std::function<void()> choose) {
    auto* item = new QStandardItem(text);
    item->setSizeHint({0, 26});
    suggestions_.appendRow(item);
    choices_.push_back(std::move(choose));
}

void SearchBox::suggest(const QString& text) {
    suggestions_.clear();
    choices_.clear();
    const QString wanted = text.trimmed();
    if (wanted.isEmpty()) {
        completer_->popup()->hide();
        return;
    }
    const Fabric& fabric = workspace_.fabric();
    for (const Element& element : searchNames(fabric, wanted, mostNames))
        addSuggestion(titleOf(fabric, {element}) + "   ·   " + subtitleOf(fabric, element),
                      [this, element] { workspace_.focus(element); });
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    for (const auto& [path, action] : commandsOf(*window())) {
        if (action->isEnabled() && std::ranges::all_of(words, [&path](const QString& word) {
                return path.contains(word, Qt::CaseInsensitive);
            }))
            addSuggestion(path + "   " + action->shortcut().toString(QKeySequence::NativeText),
                          [action] { action->trigger(); });
    }
    if (choices_.empty()) // It may still be a link, a glob or a list; if not, the message gives the nearest name.
        addSuggestion(tr("Select \"%1\"").arg(wanted),
                      [this, wanted] { workspace_.reveal(resolveName(workspace_.fabric(), wanted)); });
    completer_->complete({width() - searchPopupWidth, 0, searchPopupWidth, height() + 2});
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void SearchBox::choose(int row) {
    if (row < 0 || row >= std::ssize(choices_))
        return;
    const std::function<void()> choice = choices_[row];
    clear();
    suggest({});
    returnToMap(*this);
    runOrExplain(window(), choice);
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(std::max(0, completer_->popup()->currentIndex().row()));
    } else if (event->key() == Qt::Key_Escape) {
        clear();
        suggest({});
        returnToMap(*this);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace closeup
