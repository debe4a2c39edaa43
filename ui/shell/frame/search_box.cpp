#include "ui/shell/frame/search_box.h"

#include "core/model/fabric/names.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/workspace.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>

namespace closeup {
namespace {

constexpr std::size_t maxNames = 8;
constexpr int searchPopupWidth = 600;
constexpr int suggestionHeight = 30;
constexpr int suggestionDetailRole = Qt::UserRole + 1;
constexpr int suggestionKeysRole = Qt::UserRole + 2;

/// A title, where it belongs in grey, and its shortcut as a key on the right.
class SuggestionDelegate : public QStyledItemDelegate {
public:
    SuggestionDelegate(const Workspace& workspace, QObject* parent)
        : QStyledItemDelegate(parent), workspace_(workspace) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, suggestionHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = workspace_.theme();
        std::vector<Shape> shapes;
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            shapes.emplace_back(BoxShape{option.rect.adjusted(3, 1, -3, -1), 5,
                                         option.state.testFlag(QStyle::State_Selected)
                                             ? theme.accentFill
                                             : blend(theme.card, theme.text, 0.08)});
        QRectF room = option.rect.adjusted(12, 0, -9, 0);
        if (const QString keys = index.data(suggestionKeysRole).toString(); !keys.isEmpty()) {
            const double width = std::max(20.0, textWidth(keys, 11) + 12);
            const QRectF cap(room.right() - width, room.top() + 5, width, room.height() - 10);
            shapes.emplace_back(BoxShape{cap, 4, theme.panel, theme.border});
            shapes.emplace_back(TextShape{cap, keys, theme.mutedText, 11});
            room.setRight(cap.left() - 8);
        }
        const auto write = [&](const QString& text, const QColor& color, int size) {
            const QString fitted = QFontMetricsF(uiFont(size)).elidedText(text, Qt::ElideMiddle, room.width());
            shapes.emplace_back(TextShape{room, fitted, color, size, QFont::Normal, Qt::AlignLeft});
            room.setLeft(std::min(room.right(), room.left() + textWidth(fitted, size) + 12));
        };
        const bool isEnabled = index.flags().testFlag(Qt::ItemIsEnabled);
        const QColor faint = blend(theme.mutedText, theme.card, 0.4);
        write(index.data().toString(), isEnabled ? theme.text : faint, 13);
        write(index.data(suggestionDetailRole).toString(), isEnabled ? theme.mutedText : faint, 12);
        paintShapes(*painter, shapes);
    }

private:
    const Workspace& workspace_;
};

/// Lower is better; nothing if a word is missing. The action's key lets English words work in any language.
std::optional<int> rankOfCommand(const QString& path, const QAction& action, const QString& wanted) {
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString title = path.section(menuPathSeparator, -1);
    if (title.compare(wanted, Qt::CaseInsensitive) == 0)
        return 0;
    if (title.startsWith(wanted, Qt::CaseInsensitive))
        return 1;
    if (holdsAll(title))
        return 2;
    return holdsAll(path + ' ' + keyOf(action)) ? std::optional(3) : std::nullopt;
}

bool namesSeveral(const QString& text) {
    return text.contains('*') || text.contains('[') || text.contains("--") || text.contains(" + ");
}

} // namespace

SearchBox::SearchBox(Workspace& workspace, QWidget& map, QWidget* parent)
    : QLineEdit(parent), workspace_(workspace), map_(map), completer_(new QCompleter(&suggestions_, this)) {
    setObjectName("search");
    setAccessibleName(tr("Find a switch, server or command"));
    setPlaceholderText(tr("Find a switch, server or command   Ctrl+K"));
    setMinimumWidth(110);
    setMaximumWidth(340);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(16);
    QAbstractItemView& list = *completer_->popup();
    list.setObjectName("suggestions");
    list.setAccessibleName(tr("Names and commands"));
    list.setItemDelegate(new SuggestionDelegate(workspace, &list));
    list.setMouseTracking(true);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::suggest);
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(&workspace.document(), &Document::fabricChanged, this, &SearchBox::dropSuggestions);
}

void SearchBox::openWith(const QString& text) {
    setFocus(Qt::ShortcutFocusReason);
    setText(text);
    suggest(text);
}

void SearchBox::addSuggestion(const QString& title, const QString& detail, std::function<void()> choose,
                              const QString& keys) {
    auto* item = new QStandardItem(title);
    item->setData(detail, suggestionDetailRole);
    item->setData(keys, suggestionKeysRole);
    item->setData(QStringList{title, detail, keys}.join(", "), Qt::AccessibleTextRole);
    item->setEnabled(choose != nullptr);
    suggestions_.appendRow(item);
    choices_.push_back(std::move(choose));
}

void SearchBox::suggestCommands(const QString& wanted) {
    struct Match {
        std::pair<bool, int> order;
        QString path;
        QAction* action;
    };
    std::vector<Match> matches;
    for (const auto& [path, action] : commandsOf(*window())) {
        const std::optional<int> rank = rankOfCommand(path, *action, wanted);
        if (rank && std::ranges::find(matches, action, &Match::action) == matches.end())
            matches.push_back({{!action->isEnabled(), *rank}, path, action});
    }
    std::stable_sort(matches.begin(), matches.end(),
                     [](const Match& left, const Match& right) { return left.order < right.order; });
    for (const Match& match : matches) {
        const auto run = [action = QPointer(match.action)] {
            if (action)
                action->trigger();
        };
        addSuggestion(match.path.section(menuPathSeparator, -1), match.path.section(menuPathSeparator, 0, -2),
                      match.action->isEnabled() ? run : std::function<void()>(),
                      match.action->shortcut().toString(QKeySequence::NativeText));
    }
}

void SearchBox::suggest(const QString& text) {
    suggestions_.clear();
    choices_.clear();
    const bool isForCommands = text.startsWith(commandPrefix) || text.trimmed().isEmpty();
    const QString wanted = text.mid(text.startsWith(commandPrefix) ? 1 : 0).trimmed();
    const Fabric& fabric = workspace_.fabric();
    for (const Element& element : isForCommands ? Elements() : searchNames(fabric, wanted, maxNames))
        addSuggestion(titleOf(fabric, {element}), subtitleOf(fabric, element),
                      [this, element] { workspace_.focus(element); });
    if (isForCommands || !namesSeveral(wanted))
        suggestCommands(wanted);
    // A window with no menu bar has no commands to list.
    if (choices_.empty() && text.trimmed().isEmpty()) {
        dropSuggestions();
        return;
    }
    if (choices_.empty() && isForCommands)
        addSuggestion(tr("No command has these words"), {}, {});
    else if (choices_.empty()) // It may still be a link, a glob or a list; if not, the message gives the nearest name.
        addSuggestion(tr("Select \"%1\"").arg(wanted), {},
                      [this, wanted] { workspace_.reveal(resolveName(workspace_.fabric(), wanted)); });
    completer_->complete({width() - searchPopupWidth, 0, searchPopupWidth, height() + 4});
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void SearchBox::dropSuggestions() {
    completer_->popup()->hide();
    suggestions_.clear();
    choices_.clear();
}

void SearchBox::leave() {
    clear();
    dropSuggestions();
    map_.setFocus();
}

void SearchBox::choose(int row) {
    if (row < 0 || row >= std::ssize(choices_) || !choices_[row])
        return;
    const std::function<void()> choice = choices_[row];
    leave();
    runOrExplain(window(), choice);
}

bool SearchBox::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QLineEdit::event(event);
    event->accept();
    return true;
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    const bool isListing = completer_->popup()->isVisible();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(isListing || !text().isEmpty() ? std::max(0, completer_->popup()->currentIndex().row()) : -1);
    else if (event->key() == Qt::Key_Escape)
        leave();
    else if (event->key() == Qt::Key_Down && !isListing)
        suggest(text());
    else
        QLineEdit::keyPressEvent(event);
}

void SearchBox::mousePressEvent(QMouseEvent* event) {
    QLineEdit::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && text().isEmpty())
        suggest({});
}

} // namespace closeup
