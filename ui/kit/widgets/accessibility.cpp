#include "ui/kit/widgets/accessibility.h"

#include "core/model/base/text.h"

#include <QApplication>
#include <QFocusEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QTextDocument>
#include <QTextDocumentFragment>

#include <algorithm>
#include <optional>
#include <utility>

namespace closeup {
namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& control) : QWidget(&control) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(control.rect());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QApplication::palette().color(QPalette::Link), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
    }
};

/// These have no room for a ring, and the style sheet marks them.
bool showsItsOwnFocus(const QWidget& control) {
    return control.inherits("QLineEdit") || control.inherits("QAbstractSpinBox") || control.inherits("QCheckBox") ||
           control.inherits("QRadioButton") || control.inherits("QLabel") || control.isWindow();
}

QString wordsOf(const QString& text) {
    return (Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text).trimmed();
}

QString labelIn(QLayoutItem* item) {
    const auto* label = item != nullptr ? qobject_cast<QLabel*>(item->widget()) : nullptr;
    return label != nullptr ? label->text() : QString();
}

/// The text of the label that a layout puts before one of its items.
QString labelBefore(QLayout& layout, int index) {
    if (const auto* form = qobject_cast<QFormLayout*>(&layout)) {
        int row = 0;
        QFormLayout::ItemRole role{};
        form->getItemPosition(index, &row, &role);
        return labelIn(form->itemAt(row, QFormLayout::LabelRole));
    }
    int before = index - 1;
    while (before >= 0 && layout.itemAt(before)->spacerItem() != nullptr)
        --before;
    return before >= 0 ? labelIn(layout.itemAt(before)) : QString();
}

/// Nothing if the layout does not hold the control; an empty text if it does, with no label.
std::optional<QString> labelOf(const QWidget& control, QLayout& layout) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() == &control)
            return labelBefore(layout, index);
        if (const auto inner = item->layout() != nullptr ? labelOf(control, *item->layout()) : std::nullopt)
            return inner->isEmpty() ? labelBefore(layout, index) : inner;
    }
    return std::nullopt;
}

QString nameFromSurroundings(const QWidget& control) {
    const QWidget* parent = control.parentWidget();
    const QString label = parent != nullptr && parent->layout() != nullptr
                              ? labelOf(control, *parent->layout()).value_or(QString())
                              : QString();
    for (const QString& text : {label, control.property("placeholderText").toString(), control.toolTip()}) {
        if (!text.isEmpty())
            return wordsOf(text);
    }
    return {};
}

void makeAccessible(QWidget& control) {
    // It would keep the focus for good.
    if (control.inherits("QPlainTextEdit") || control.inherits("QTextEdit"))
        control.setProperty("tabChangesFocus", true);
    if (control.inherits("QTabBar") && control.accessibleName().isEmpty())
        control.setAccessibleName(Text::tr("Pages"));
    // Buttons and labels are known by their own text, which may change.
    const bool speaksForItself = control.inherits("QLabel") || (control.inherits("QAbstractButton") &&
                                                                !control.property("text").toString().isEmpty());
    if (control.focusPolicy() != Qt::NoFocus && control.accessibleName().isEmpty() && !speaksForItself)
        control.setAccessibleName(nameFromSurroundings(control));
}

/// As QWidget::isAncestorOf, but through dialogs and menus too.
bool belongsTo(const QWidget& widget, const QWidget& window) {
    const QWidget* each = &widget;
    while (each != nullptr && each != &window)
        each = each->parentWidget();
    return each != nullptr;
}

class AccessibilityAids : public QObject {
public:
    explicit AccessibilityAids(QWidget& window) : QObject(&window), window_(window) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (!watched->isWidgetType())
            return false;
        QWidget& widget = *static_cast<QWidget*>(watched);
        const bool isRinged = ring_ && ring_->parentWidget() == &widget;
        if (event->type() == QEvent::Show && belongsTo(widget, window_)) {
            makeAccessible(widget);
        } else if (event->type() == QEvent::FocusIn && belongsTo(widget, window_)) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
                ring(widget);
        } else if (event->type() == QEvent::FocusOut && isRinged) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            // After a menu or another window, the focus comes back.
            if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
                ring_->hide();
                std::exchange(ring_, nullptr)->deleteLater();
            }
        } else if (event->type() == QEvent::Resize && isRinged) {
            ring_->setGeometry(widget.rect());
        }
        return false;
    }

private:
    void ring(QWidget& control) {
        delete ring_;
        if (!showsItsOwnFocus(control))
            ring_ = new FocusRing(control);
    }

    QWidget& window_;
    QPointer<QWidget> ring_;
};

void collectLaidOut(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr)
            widgets << item->widget();
        else if (item->layout() != nullptr)
            collectLaidOut(*item->layout(), widgets);
    }
}

/// Those in its layout, and then the rest as one reads.
QList<QWidget*> childrenInOrder(const QWidget& parent) {
    QList<QWidget*> laidOut;
    if (parent.layout() != nullptr)
        collectLaidOut(*parent.layout(), laidOut);
    QList<QWidget*> others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return child->isWindow() || laidOut.contains(child); });
    std::stable_sort(others.begin(), others.end(), [](const QWidget* left, const QWidget* right) {
        return std::pair(left->y(), left->x()) < std::pair(right->y(), right->x());
    });
    return laidOut + others;
}

void collectTabStops(QWidget& widget, std::vector<QWidget*>& stops) {
    if (!widget.isVisible() || !widget.isEnabled())
        return;
    // The one that has the focus is where Tab starts from, however it came by it.
    const bool takesTab = (widget.focusPolicy() & Qt::TabFocus) != 0 || &widget == widget.window()->focusWidget();
    if (takesTab && widget.focusProxy() == nullptr)
        stops.push_back(&widget);
    for (QWidget* child : childrenInOrder(widget))
        collectTabStops(*child, stops);
}

} // namespace

void installAccessibilityAids(QWidget& window) {
    qApp->installEventFilter(new AccessibilityAids(window));
}

std::vector<QWidget*> tabStops(QWidget& area) {
    std::vector<QWidget*> stops;
    collectTabStops(area, stops);
    return stops;
}

bool focusNeighbour(QWidget& window, bool goesForward) {
    std::vector<QWidget*> stops = tabStops(window);
    if (stops.empty())
        return false;
    if (!goesForward)
        std::ranges::reverse(stops);
    const auto present = std::ranges::find(stops, window.focusWidget());
    QWidget* next = stops.end() - present > 1 ? *(present + 1) : stops.front();
    next->setFocus(goesForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace closeup
