#pragma once

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace closeup {

/// Tabs under the map whose pages fold away: a click on the open tab closes it.
class Drawer : public QWidget {
    Q_OBJECT
public:
    explicit Drawer(QWidget* parent = nullptr);

    void addPage(const QString& title, QWidget* page);
    /// Opens the page that holds a widget, if one does.
    void showPageOf(const QWidget* widget);
    bool isOpen() const;
    void setOpen(bool open);
    QTabBar& tabs() const { return *tabs_; }

Q_SIGNALS:
    void openedOrClosed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
};

} // namespace closeup
