#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <map>
#include <optional>
#include <vector>

class QAction;
class QActionGroup;
class QMenu;
class QWidget;

namespace closeup {

class Exports;
class Files;
class MapView;
class PageList;
class Workspace;
enum class Lack;
struct ImportedFabric;
struct ImportOptions;
struct ReportedAnalysis;
struct Scenario;
struct TextFile;

/// The shell's own menu items that features show or trigger. All are there before any feature is installed.
struct ShellActions {
    QAction* open = nullptr;
    QAction* examples = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* fail = nullptr;
    QAction* restore = nullptr;
    QAction* restoreAll = nullptr;
    /// One item for each overlay, which shows it.
    QActionGroup* overlays = nullptr;
    /// Those that enter a lens or the schematic, or step from rail to rail.
    QList<QAction*> lenses;
};

/// What one feature does for another. Each member is set as its feature is installed, so read it only when the user
/// acts, and never while installing.
struct Offers {
    using UseScenario = std::function<void(const QString& name, const Scenario&)>;

    /// A button's text, and what it does.
    struct Fill {
        QString text;
        std::function<void()> run;
    };

    /// For an overlay that has nothing to show.
    std::map<Lack, Fill> fills;
    std::function<void()> designFabric;
    std::function<void()> changeHardware;
    std::function<void()> checkCabling;
    std::function<void()> tryQueuePairs;
    std::function<void()> takeTour;
    std::function<void()> showCompare;
    std::function<void()> exportDeck;
    /// Shows what a list of down and slow ports comes to, to be applied or corrected.
    std::function<void(const QString& text)> openDownList;
    /// These two take forwarding tables, counters, probes or running jobs, and return whether it was any of those.
    std::function<bool(const TextFile&)> takeEvidence;
    std::function<bool(const QStringList& paths)> takeEvidenceFiles;
    std::function<void()> askForTables;
    /// Adds the items that choose a second scenario: a design, a preset, an example or a file.
    std::function<void(QMenu&, const UseScenario&)> addScenarioChoices;
    /// Tells how a fabric was read before the window opened, for Fabric › Import summary.
    std::function<void(const QString& path, const ImportOptions&, const ImportedFabric&)> rememberImport;
    /// Each page of an analysis adds one, which gives its report if that is whole and of the scenario as it stands.
    std::vector<std::function<std::optional<ReportedAnalysis>()>> finishedAnalyses;
};

enum class Menu { File, Edit, View, Fabric, Traffic, Analyse, Present, Help };

/// The places in the window into which a feature puts its parts. Features know only this, and the main window knows
/// nothing of them.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Workspace& workspace() = 0;
    /// The parent for dialogs, and for any object that should live as long as the window.
    virtual QWidget& widget() = 0;
    virtual MapView& map() = 0;
    virtual Files& files() = 0;
    virtual Exports& exports() = 0;
    virtual ShellActions& shellActions() = 0;
    virtual Offers& offers() = 0;

    virtual QMenu& menu(Menu which) = 0;
    /// A button left of the overlays that opens the returned menu. `text` is asked again when the scenario changes.
    virtual QMenu& addChooser(const QString& title, std::function<QString()> text) = 0;
    /// `add` is called each time the map's context menu opens, with the selection already made.
    virtual void addContextItems(std::function<void(QMenu&)> add) = 0;

    /// A tab in the narrow column on the right, which scrolls.
    virtual void addSidePage(const QString& title, QWidget* page) = 0;
    /// A tab in the wide drawer under the map, which starts closed.
    virtual void addDrawerPage(const QString& title, QWidget* page) = 0;
    virtual bool isDrawerOpen() const = 0;
    /// The drawer's first tab, which holds the charts and tables of the load.
    virtual PageList& loadPages() = 0;
    /// Its last, which holds all that checks the model against the real cluster.
    virtual PageList& checkPages() = 0;
    /// A small control at the right of the map's legend. It shows and hides itself.
    virtual void addMapControl(QWidget* control) = 0;
    /// A thin strip directly under the map. It shows and hides itself.
    virtual void addMapStrip(QWidget* strip) = 0;
    /// Brings forward the page that holds a widget, opening the drawer if need be.
    virtual void showPage(QWidget* widget) = 0;
};

} // namespace closeup
