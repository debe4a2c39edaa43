#include "ui/window/panes.h"

#include "ui/window/drawer.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace closeup {

Panes::Panes(QWidget* mapArea)
    : rows_(new QSplitter(Qt::Vertical)), drawer_(new Drawer), side_(new QStackedWidget), sidePages_(new QTabWidget) {
    sidePages_->setObjectName("sidePages");
    sidePages_->setAccessibleName(tr("Side panel"));
    sidePages_->tabBar()->setAccessibleName(tr("Pages of the side panel"));
    side_->setMinimumWidth(300);
    side_->addWidget(sidePages_);
    rows_->addWidget(mapArea);
    rows_->addWidget(drawer_);
    addWidget(rows_);
    addWidget(side_);
    for (QSplitter* splitter : std::initializer_list<QSplitter*>{rows_, this}) {
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(0, 1);
    }
    connect(drawer_, &Drawer::openedOrClosed, this, &Panes::sizeDrawer);
    connect(this, &QSplitter::splitterMoved, this, [this] { sideWidth_ = side_->width(); });
    connect(rows_, &QSplitter::splitterMoved, this, [this] {
        if (drawer_->isOpen())
            drawerShare_ = 1.0 * drawer_->height() / rows_->height();
    });
}

void Panes::addSidePage(const QString& title, QWidget* page) {
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(title);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(page);
    page->setContentsMargins(10, 6, 10, 10);
    sidePages_->addTab(scroller, title);
    sideList_.push_back({title, page});
}

void Panes::addDrawerPage(const QString& title, QWidget* page) {
    drawer_->addPage(title, page);
    drawerList_.push_back({title, page});
}

std::vector<Panes::Page> Panes::pages() const {
    std::vector<Page> all = sideList_;
    all.insert(all.end(), drawerList_.begin(), drawerList_.end());
    return all;
}

void Panes::showPage(const QWidget* widget) {
    drawer_->showPageOf(widget);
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
            drawerShare_, drawer_->isOpen(),  drawer_->tabs().currentIndex()};
}

void Panes::arrange(const PaneArrangement& arrangement) {
    sideWidth_ = std::clamp(arrangement.sideWidth, side_->minimumWidth(), QWIDGETSIZE_MAX);
    drawerShare_ = arrangement.drawerShare > 0 && arrangement.drawerShare < 1 ? arrangement.drawerShare
                                                                              : PaneArrangement().drawerShare;
    side_->setVisible(arrangement.showsSide);
    sidePages_->setCurrentIndex(arrangement.sidePage);
    drawer_->tabs().setCurrentIndex(arrangement.drawerPage);
    drawer_->setOpen(arrangement.showsDrawer);
    sizeSide();
    sizeDrawer();
}

std::vector<QWidget*> Panes::focusStops() const {
    std::vector<QWidget*> stops{rows_->widget(0), drawer_, side_};
    std::erase_if(stops, [](const QWidget* stop) { return !stop->isVisible(); });
    return stops;
}

void Panes::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    sizeSide();
    sizeDrawer();
}

void Panes::sizeSide() {
    setSizes({std::max(1, width() - handleWidth() - sideWidth_), sideWidth_});
}

void Panes::sizeDrawer() {
    const int drawerHeight = drawer_->isOpen() ? static_cast<int>(height() * drawerShare_) : drawer_->maximumHeight();
    rows_->setSizes({std::max(1, height() - rows_->handleWidth() - drawerHeight), drawerHeight});
}

} // namespace closeup
