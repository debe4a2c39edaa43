#pragma once

#include <QSplitter>

class QBoxLayout;
class QStackedWidget;
class QTabBar;
class QTabWidget;

namespace closeup {

/// How the user has arranged the panes. The defaults are those of a first start.
struct PaneArrangement {
    int sideWidth = 372;
    bool showsSide = true;
    int sidePage = 0;
    /// Of the height that the drawer shares with the map, when it is open.
    double drawerShare = 0.4;
    bool showsDrawer = false;
    int drawerPage = 0;

    bool operator==(const PaneArrangement&) const = default;
};

/// The map, the drawer under it and the side panel beside them.
class Panes : public QSplitter {
    Q_OBJECT
public:
    struct Page {
        QString title;
        QWidget* widget;
    };

    explicit Panes(QWidget* mapArea);

    void addSidePage(const QString& title, QWidget* page);
    void addDrawerPage(const QString& title, QWidget* page);
    void addBesideDrawerTabs(QWidget* widget);
    /// In the order of their tabs, the side panel's first.
    std::vector<Page> pages() const;
    bool isDrawerOpen() const;
    /// Brings forward the page that holds a widget.
    void showPage(const QWidget* widget);
    /// Shows a widget in place of the side panel's pages, until one of those is asked for.
    void coverSide(QWidget* cover);
    void uncoverSide();

    PaneArrangement arrangement() const;
    void arrange(const PaneArrangement& arrangement);
    /// Those that are visible, in the order in which F6 visits them.
    std::vector<QWidget*> focusStops() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildDrawer();
    void setDrawerOpen(bool open);
    void sizeSide();
    void sizeDrawer();

    QSplitter* rows_;
    /// Tabs whose pages fold away: a click on the open tab closes it.
    QWidget* drawer_;
    QBoxLayout* drawerHead_ = nullptr;
    QTabBar* drawerTabs_;
    QStackedWidget* drawerPages_;
    QStackedWidget* side_;
    QTabWidget* sidePages_;
    std::vector<Page> sideList_;
    std::vector<Page> drawerList_;
    /// As the user last dragged them: a hidden or squeezed pane has another size.
    int sideWidth_ = PaneArrangement().sideWidth;
    double drawerShare_ = PaneArrangement().drawerShare;
};

} // namespace closeup
