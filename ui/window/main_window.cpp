#include "ui/window/main_window.h"

#include "core/scenario/scenario.h"
#include "ui/map/map_header.h"
#include "ui/map/map_view.h"
#include "ui/map/minimap.h"
#include "ui/panels/headline.h"
#include "ui/theme/style.h"
#include "ui/widgets/basics.h"
#include "ui/window/drawer.h"
#include "ui/window/features.h"
#include "ui/window/files.h"
#include "ui/window/status_line.h"
#include "ui/window/top_bar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace closeup {
namespace {

constexpr int sideWidth = 372;
constexpr double drawerShare = 0.4;

} // namespace

MainWindow::MainWindow(const Scenario& scenario, const QString& path) : workspace_(scenario) {
    applyTheme(workspace_.theme());
    setWindowIcon(QIcon(":/icons/closeup.svg"));
    setAcceptDrops(true);
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&View"), tr("Fa&bric"), tr("&Traffic"), tr("&Analyse"),
                                 tr("&Present"), tr("&Help")})
        menus_.emplace_back(menuBar()->addMenu(title))->setToolTipsVisible(true);
    buildLayout();
    files_ = new Files(*this);
    installFeatures(*this);
    addLayoutActions();
    for (QMenu* each : menus_)
        each->menuAction()->setVisible(!each->isEmpty());

    Document& document = workspace_.document();
    connect(&document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::scenarioChanged, this, &MainWindow::showTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::themeChanged, this, [this] { applyTheme(workspace_.theme()); });
    connect(map_, &MapView::menuRequested, this, &MainWindow::showContextMenu);
    document.open(scenario, path);
    map_->setFocus();
}

MainWindow::~MainWindow() {
    // The parts refer to the workspace, which as a member would otherwise go first.
    delete takeCentralWidget();
    while (!children().isEmpty() && children().last() != layout())
        delete children().last();
}

void MainWindow::buildLayout() {
    map_ = new MapView(workspace_);
    new Minimap(workspace_, *map_);
    topBar_ = new TopBar(workspace_);
    drawer_ = new Drawer;
    sidePages_ = new QTabWidget;
    sidePages_->setObjectName("sidePages");
    sidePages_->setMinimumWidth(300);

    auto* mapArea = new QWidget;
    mapArea->setObjectName("mapArea");
    mapColumn_ = makeColumn(mapArea);
    mapColumn_->setSpacing(0);
    mapColumn_->addWidget(new Headline(workspace_));
    mapColumn_->addWidget(new MapHeader(workspace_, *map_));
    mapColumn_->addWidget(map_, 1);

    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(mapArea);
    rows->addWidget(drawer_);
    auto* columns = new QSplitter;
    columns->addWidget(rows);
    columns->addWidget(sidePages_);
    for (QSplitter* splitter : {rows, columns}) {
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(0, 1);
    }
    columns->setSizes({2 * sideWidth, sideWidth});
    connect(drawer_, &Drawer::opened, rows, [rows] {
        const int drawerHeight = static_cast<int>(rows->height() * drawerShare);
        rows->setSizes({rows->height() - drawerHeight, drawerHeight});
    });

    setCentralWidget(new QWidget);
    QBoxLayout* whole = makeColumn(centralWidget());
    whole->setSpacing(0);
    whole->addWidget(topBar_);
    whole->addWidget(columns, 1);
    setStatusBar(new StatusLine(workspace_));
}

void MainWindow::addLayoutActions() {
    QMenu& view = menu(Menu::View);
    view.addSeparator();
    closeup::addAction(view, "toggleSide", tr("Show or hide the side panel"), Qt::CTRL | Qt::Key_B,
                       [this] { sidePages_->setVisible(sidePages_->isHidden()); });
    closeup::addAction(view, "toggleDrawer", tr("Open or close the drawer"), Qt::CTRL | Qt::Key_J,
                       [this] { drawer_->setOpen(!drawer_->isOpen()); });
    menu(Menu::File).addSeparator();
    closeup::addAction(menu(Menu::File), "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

QMenu& MainWindow::addChooser(const QString& title, std::function<QString()> text) {
    return topBar_->addChooser(title, std::move(text));
}

void MainWindow::addSidePage(const QString& title, QWidget* page) {
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(page);
    page->setContentsMargins(10, 6, 10, 10);
    sidePages_->addTab(scroller, title);
}

void MainWindow::addDrawerPage(const QString& title, QWidget* page) {
    drawer_->addPage(title, page);
}

void MainWindow::addMapStrip(QWidget* strip) {
    mapColumn_->addWidget(strip);
}

void MainWindow::showPage(QWidget* widget) {
    drawer_->showPageOf(widget);
    for (int tab = 0; tab < sidePages_->count(); ++tab) {
        if (sidePages_->widget(tab)->isAncestorOf(widget)) {
            sidePages_->setCurrentIndex(tab);
            sidePages_->show();
        }
    }
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document();
    const QString name =
        document.path().isEmpty() ? displayTitle(document.scenario()) : QFileInfo(document.path()).fileName();
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] – Closeup");
    setWindowModified(document.isModified());
}

void MainWindow::showContextMenu(QPoint globalPosition) {
    auto* popup = new QMenu(this);
    popup->setObjectName("contextMenu");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& add : contextItems_) {
        add(*popup);
        popup->addSeparator();
    }
    popup->popup(globalPosition);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscardChanges());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (const auto file = std::ranges::find_if(urls, &QUrl::isLocalFile); file != urls.end())
        files_->open(file->toLocalFile());
    if (urls.size() > 1)
        showProblem(this, tr("Closeup opens one file at a time, and took the first of these."));
}

} // namespace closeup
