#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace closeup {

class Files;
class MapView;
class Workspace;

enum class Menu { File, Edit, View, Fabric, Traffic, Analyse, Present, Help };

/// The places in the window into which a feature puts its parts. Features know only this, and the main window knows
/// nothing of them: see features.h.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Workspace& workspace() = 0;
    /// The parent for dialogs, and for any object that should live as long as the window.
    virtual QWidget& widget() = 0;
    virtual MapView& map() = 0;
    virtual Files& files() = 0;

    virtual QMenu& menu(Menu which) = 0;
    /// A button left of the overlays that opens the returned menu. `text` is asked again when the scenario changes.
    virtual QMenu& addChooser(const QString& title, std::function<QString()> text) = 0;
    /// `add` is called each time the map's context menu opens, with the selection already made.
    virtual void addContextItems(std::function<void(QMenu&)> add) = 0;

    /// A tab in the narrow column on the right, which scrolls.
    virtual void addSidePage(const QString& title, QWidget* page) = 0;
    /// A tab in the wide drawer under the map, which starts closed.
    virtual void addDrawerPage(const QString& title, QWidget* page) = 0;
    /// A thin strip directly under the map. It shows and hides itself.
    virtual void addMapStrip(QWidget* strip) = 0;
    /// Brings forward the page that holds a widget, opening the drawer if need be.
    virtual void showPage(QWidget* widget) = 0;
};

} // namespace closeup
