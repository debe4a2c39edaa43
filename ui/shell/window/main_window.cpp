#include "ui/shell/window/main_window.h"

#include "core/analysis/report/assessment.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/accessibility.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/frame/bars.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/frame/search_box.h"
#include "ui/shell/map/map_guides.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/map/map_walk.h"
#include "ui/shell/window/exports.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/page_list.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>

namespace closeup {

MainWindow::MainWindow(const std::function<void(Shell&)>& installFeatures, const Scenario& scenario,
                       const QString& path, const Theme& theme)
    : workspace_(scenario) {
    workspace_.setTheme(theme);
    applyTheme(theme);
    setWindowIcon(QIcon(":/icons/closeup.svg"));
    setAcceptDrops(true);
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&View"), tr("Fa&bric"), tr("&Traffic"), tr("&Analyse"),
                                 tr("&Present"), tr("&Help")})
        menus_.push_back(menuBar()->addMenu(title));
    buildLayout();
    files_ = new Files(*this);
    exports_ = new Exports(workspace_, *this);
    installEditing(*this, *search_);
    addMapWalkMenu(menu(Menu::Edit), workspace_, *map_);
    installKeyboard(*this);
    installLenses(*this, *lookSwitcher_);
    installViewing(*this);
    installEmptyOverlayButton(*this);
    installFeatures(*this);
    panes_->addDrawerPage(tr("Checks"), checkPages_);
    installHelp(*this);
    installPaneActions(*this, *panes_);
    menu(Menu::File).addSeparator();
    QAction* quit = closeup::addAction(menu(Menu::File), "quit", tr("&Quit"), {}, [this] { close(); });
    quit->setShortcuts({Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_W});
    for (QMenu* each : menus_) {
        each->setToolTipsVisible(true);
        each->menuAction()->setVisible(!each->isEmpty());
    }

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
    search_ = new SearchBox(workspace_, *map_);
    topBar_ = new TopBar(workspace_, search_);

    auto* mapArea = new QWidget;
    mapArea->setObjectName("mapArea");
    mapColumn_ = makeColumn(mapArea);
    mapColumn_->setSpacing(0);
    mapColumn_->addWidget(makeHeadline(workspace_));
    mapHeader_ = makeMapHeader(workspace_, *map_, lookSwitcher_);
    mapColumn_->addWidget(mapHeader_);
    mapColumn_->addWidget(map_, 1);
    panes_ = new Panes(mapArea);
    panes_->addBesideDrawerTabs(new Minimap(workspace_, *map_));
    loadPages_ = new PageList(*this, "loadPages", tr("Charts and tables"));
    panes_->addDrawerPage(tr("Load"), loadPages_);
    checkPages_ = new PageList(*this, "checkPages", tr("Checks"));

    setCentralWidget(new QWidget);
    QBoxLayout* whole = makeColumn(centralWidget());
    whole->setSpacing(0);
    whole->addWidget(topBar_);
    whole->addWidget(panes_, 1);
    setStatusBar(makeStatusLine(workspace_));
}

QMenu& MainWindow::addChooser(const QString& title, std::function<QString()> text) {
    return topBar_->addChooser(title, std::move(text));
}

void MainWindow::addSidePage(const QString& title, QWidget* page) {
    panes_->addSidePage(title, page);
}

void MainWindow::addDrawerPage(const QString& title, QWidget* page) {
    panes_->addDrawerPage(title, page);
}

bool MainWindow::isDrawerOpen() const {
    return panes_->isDrawerOpen();
}

void MainWindow::addMapControl(QWidget* control) {
    mapHeader_->layout()->addWidget(control);
}

void MainWindow::addMapStrip(QWidget* strip) {
    mapColumn_->addWidget(strip);
}

void MainWindow::showPage(QWidget* widget) {
    for (PageList* list : panes_->findChildren<PageList*>())
        list->choosePageHolding(*widget);
    panes_->showPage(widget);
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

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNeighbour(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    QStringList paths;
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (paths.isEmpty() || (paths.size() > 1 && offers().takeEvidenceFiles && offers().takeEvidenceFiles(paths)))
        return;
    files_->open(paths.front());
    if (urls.size() > 1)
        showProblem(this, tr("Closeup opens one file at a time, and took the first of these."));
}

} // namespace closeup
