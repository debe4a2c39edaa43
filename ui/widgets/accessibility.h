#pragma once

// What makes every control of a window and of its dialogs usable by keyboard and by screen reader, with no code in
// each feature.

#include <QObject>
#include <QPointer>

class QWidget;

namespace closeup {

/// Names each control that has no accessible name after its label, as it is shown, and rings whichever control the
/// keyboard moves the focus to.
class AccessibilityAids : public QObject {
public:
    explicit AccessibilityAids(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ring(QWidget& control);

    QWidget& window_;
    QPointer<QWidget> ring_;
};

/// As QWidget::isAncestorOf, but through dialogs and menus too.
bool belongsTo(const QWidget& widget, const QWidget& window);

} // namespace closeup
