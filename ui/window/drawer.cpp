#include "ui/window/drawer.h"

#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace closeup {
namespace {

constexpr int closedHeight = 32;
constexpr int leastOpenHeight = 150;

} // namespace

Drawer::Drawer(QWidget* parent) : QWidget(parent), tabs_(new QTabBar), pages_(new QStackedWidget) {
    tabs_->setObjectName("drawerTabs");
    tabs_->setAccessibleName(tr("Tables, charts and studies"));
    tabs_->setExpanding(false);
    tabs_->installEventFilter(this);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 0, 4, 0);
    column->setSpacing(6);
    column->addWidget(tabs_);
    column->addWidget(pages_, 1);
    connect(tabs_, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab >= 0)
            pages_->setCurrentIndex(tab);
        setOpen(tab >= 0 && (!isOpen() || tab != tabs_->currentIndex()));
    });
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    setOpen(false);
}

void Drawer::addPage(const QString& title, QWidget* page) {
    // On a small screen a tall page scrolls rather than forcing the window to grow.
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(title);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    pages_->addWidget(scroller);
    tabs_->addTab(title);
    // A hidden tab bar does not tell its layout that it has grown.
    tabs_->updateGeometry();
}

void Drawer::showPageOf(const QWidget* widget) {
    for (int tab = 0; tab < pages_->count(); ++tab) {
        if (pages_->widget(tab)->isAncestorOf(widget)) {
            tabs_->setCurrentIndex(tab);
            setOpen(true);
        }
    }
}

bool Drawer::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        setOpen(!isOpen());
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        setOpen(true);
    return false;
}

bool Drawer::isOpen() const {
    return !pages_->isHidden();
}

void Drawer::setOpen(bool open) {
    const bool wasOpen = isOpen();
    pages_->setVisible(open);
    setRole(*tabs_, open ? "" : "closed");
    setMinimumHeight(open ? leastOpenHeight : closedHeight);
    setMaximumHeight(open ? QWIDGETSIZE_MAX : closedHeight);
    if (open != wasOpen)
        Q_EMIT openedOrClosed();
}

} // namespace closeup
