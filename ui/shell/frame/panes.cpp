#include "ui/shell/frame/panes.h"

#include "ui/kit/widgets/basics.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace closeup {

Panes::Panes(QWidget* mapArea)
    : rows_(new QSplitter(Qt::Vertical)), drawer_(new QWidget), drawerTabs_(new QTabBar),
      drawerPages_(new QStackedWidget), side_(new QStackedWidget), sidePages_(new QTabWidget) {
    buildDrawer();
    sidePages_->setObjectName("sidePages");
    sidePages_->setAccessibleName(tr("Side panel"));
    sidePages_->tabBar()->setAccessibleName(tr("Pages of the side panel"));
    constexpr int minSideWidth = 300;
    side_->setMinimumWidth(minSideWidth);
    side_->addWidget(sidePages_);
    rows_->addWidget(mapArea);
    rows_->addWidget(drawer_);
    addWidget(rows_);
    addWidget(side_);
    for (QSplitter* splitter : std::initializer_list<QSplitter*>{rows_, this}) {
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(0, 1);
    }
    connect(this, &QSplitter::splitterMoved, this, [this] { sideWidth_ = side_->width(); });
    connect(rows_, &QSplitter::splitterMoved, this, [this] {
        if (isDrawerOpen())
            drawerShare_ = 1.0 * drawer_->height() / rows_->height();
    });
}

void Panes::buildDrawer() {
    drawerTabs_->setObjectName("drawerTabs");
    drawerTabs_->setAccessibleName(tr("Tables, charts and studies"));
    drawerTabs_->setExpanding(false);
    drawerTabs_->installEventFilter(this);
    QBoxLayout* column = makeColumn(drawer_);
    column->setContentsMargins(10, 0, 4, 0);
    column->setSpacing(6);
    drawerHead_ = makeRow({drawerTabs_, nullptr});
    column->addLayout(drawerHead_);
    column->addWidget(drawerPages_, 1);
    connect(drawerTabs_, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab >= 0)
            drawerPages_->setCurrentIndex(tab);
        setDrawerOpen(tab >= 0 && (!isDrawerOpen() || tab != drawerTabs_->currentIndex()));
    });
    connect(drawerTabs_, &QTabBar::currentChanged, drawerPages_, &QStackedWidget::setCurrentIndex);
    setDrawerOpen(false);
}

void Panes::addBesideDrawerTabs(QWidget* widget) {
    drawerHead_->addWidget(widget);
}

void Panes::addSidePage(const QString& title, QWidget* page) {
    QScrollArea* scroller = makeScroller(page, title);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setContentsMargins(10, 6, 10, 10);
    sidePages_->addTab(scroller, title);
    sideList_.push_back({title, page});
}

void Panes::addDrawerPage(const QString& title, QWidget* page) {
    // On a small screen a tall page scrolls rather than forcing the window to grow.
    drawerPages_->addWidget(makeScroller(page, title));
    drawerTabs_->addTab(title);
    // A hidden tab bar does not tell its layout that it has grown.
    drawerTabs_->updateGeometry();
    drawerList_.push_back({title, page});
}

std::vector<Panes::Page> Panes::pages() const {
    std::vector<Page> all = sideList_;
    all.insert(all.end(), drawerList_.begin(), drawerList_.end());
    return all;
}

void Panes::showPage(const QWidget* widget) {
    for (int tab = 0; tab < drawerPages_->count(); ++tab) {
        if (drawerPages_->widget(tab)->isAncestorOf(widget)) {
            drawerTabs_->setCurrentIndex(tab);
            setDrawerOpen(true);
        }
    }
    for (int tab = 0; tab < sidePages_->count(); ++tab) {
        if (sidePages_->widget(tab)->isAncestorOf(widget)) {
            sidePages_->setCurrentIndex(tab);
            uncoverSide();
            side_->show();
        }
    }
}

void Panes::coverSide(QWidget* cover) {
    if (side_->indexOf(cover) < 0)
        side_->addWidget(cover);
    side_->setCurrentWidget(cover);
    side_->show();
}

void Panes::uncoverSide() {
    side_->setCurrentWidget(sidePages_);
}

PaneArrangement Panes::arrangement() const {
    return {sideWidth_,   !side_->isHidden(), sidePages_->currentIndex(),
            drawerShare_, isDrawerOpen(),     drawerTabs_->currentIndex()};
}

void Panes::arrange(const PaneArrangement& arrangement) {
    sideWidth_ = std::clamp(arrangement.sideWidth, side_->minimumWidth(), QWIDGETSIZE_MAX);
    drawerShare_ = arrangement.drawerShare > 0 && arrangement.drawerShare < 1 ? arrangement.drawerShare
                                                                              : PaneArrangement().drawerShare;
    side_->setVisible(arrangement.showsSide);
    sidePages_->setCurrentIndex(arrangement.sidePage);
    drawerTabs_->setCurrentIndex(arrangement.drawerPage);
    setDrawerOpen(arrangement.showsDrawer);
    sizeSide();
    sizeDrawer();
}

std::vector<QWidget*> Panes::focusStops() const {
    std::vector<QWidget*> stops{rows_->widget(0), drawer_, side_};
    std::erase_if(stops, [](const QWidget* stop) { return !stop->isVisible(); });
    return stops;
}

bool Panes::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        setDrawerOpen(!isDrawerOpen());
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        setDrawerOpen(true);
    return false;
}

void Panes::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    sizeSide();
    sizeDrawer();
}

bool Panes::isDrawerOpen() const {
    return !drawerPages_->isHidden();
}

void Panes::setDrawerOpen(bool open) {
    constexpr int closedHeight = 32;
    constexpr int minOpenHeight = 150;
    const bool wasOpen = isDrawerOpen();
    drawerPages_->setVisible(open);
    setRole(*drawerTabs_, open ? "" : "closed");
    drawer_->setMinimumHeight(open ? minOpenHeight : closedHeight);
    drawer_->setMaximumHeight(open ? QWIDGETSIZE_MAX : closedHeight);
    if (open != wasOpen)
        sizeDrawer();
}

void Panes::sizeSide() {
    setSizes({std::max(1, width() - handleWidth() - sideWidth_), sideWidth_});
}

void Panes::sizeDrawer() {
    const int drawerHeight = isDrawerOpen() ? static_cast<int>(height() * drawerShare_) : drawer_->maximumHeight();
    rows_->setSizes({std::max(1, height() - rows_->handleWidth() - drawerHeight), drawerHeight});
}

} // namespace closeup
