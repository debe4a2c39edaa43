#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QMainWindow>

class QBoxLayout;

namespace closeup {

class Panes;
class SearchBox;
class TopBar;

/// The frame that holds the parts of the window together. What they do is in the features.
class MainWindow : public QMainWindow, public Shell {
    Q_OBJECT
public:
    /// `installFeatures` adds their pages and menu items. `path` is that of the scenario's file, if it has one.
    /// Changing the theme afterwards styles every widget again.
    MainWindow(const std::function<void(Shell&)>& installFeatures, const Scenario& scenario, const QString& path = {},
               const Theme& theme = Theme::dark());
    ~MainWindow() override;

    Panes& panes() { return *panes_; }

    Workspace& workspace() override { return workspace_; }
    QWidget& widget() override { return *this; }
    MapView& map() override { return *map_; }
    Files& files() override { return *files_; }
    Exports& exports() override { return *exports_; }
    ShellActions& shellActions() override { return shellActions_; }
    Offers& offers() override { return offers_; }
    QMenu& menu(Menu which) override { return *menus_[static_cast<std::size_t>(which)]; }
    QMenu& addChooser(const QString& title, std::function<QString()> text) override;
    void addContextItems(std::function<void(QMenu&)> add) override { contextItems_.push_back(std::move(add)); }
    void addSidePage(const QString& title, QWidget* page) override;
    void addDrawerPage(const QString& title, QWidget* page) override;
    bool isDrawerOpen() const override;
    PageList& loadPages() override { return *loadPages_; }
    PageList& checkPages() override { return *checkPages_; }
    void addMapControl(QWidget* control) override;
    void addMapStrip(QWidget* strip) override;
    void showPage(QWidget* widget) override;

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildLayout();
    void showTitle();
    void showContextMenu(QPoint globalPosition);

    Workspace workspace_;
    std::vector<QMenu*> menus_;
    std::vector<std::function<void(QMenu&)>> contextItems_;
    ShellActions shellActions_;
    Offers offers_;
    MapView* map_ = nullptr;
    SearchBox* search_ = nullptr;
    TopBar* topBar_ = nullptr;
    Panes* panes_ = nullptr;
    PageList* loadPages_ = nullptr;
    PageList* checkPages_ = nullptr;
    QWidget* lookSwitcher_ = new QWidget;
    QWidget* mapHeader_ = nullptr;
    QBoxLayout* mapColumn_ = nullptr;
    Files* files_ = nullptr;
    Exports* exports_ = nullptr;
};

} // namespace closeup
