#pragma once

#include "ui/map/overlays/overlay.h"
#include "ui/map/scene.h"
#include "ui/shell/document/document.h"
#include "ui/shell/document/map_subject.h"

namespace closeup {

class ChartFrame;

/// A document and the way it is being looked at: selection, overlay, lens, highlights and theme. None of these is in
/// the undo history. Panels talk to one another only through here.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(const Scenario& scenario, QObject* parent = nullptr);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const Fabric& fabric() const { return document_.fabric(); }

    const Elements& selection() const { return selection_; }
    /// Null unless one element is selected, and it is of this kind.
    template <class Id>
    const Id* onlySelected() const {
        return selection_.size() == 1 ? std::get_if<Id>(&selection_.front()) : nullptr;
    }
    void select(Elements elements);
    /// Adds them, or removes them if they are all selected already.
    void toggleSelected(const Elements& elements);
    /// Selects them, and moves the map if they are out of view.
    void reveal(const Elements& elements);
    /// Selects it, and zooms until it fills the map.
    void focus(const Element& element);

    const std::vector<Overlay>& overlays() const { return overlays_; }
    /// Adds an overlay, or replaces the one with its key. Call it again whenever what it shows has changed. Its
    /// colours may be worked out on another thread.
    void setOverlay(const Overlay& overlay);
    const Overlay& shownOverlay() const;
    /// An unknown key changes nothing.
    void showOverlay(const QString& key);

    /// The lens that was last asked for, which is what commands go by.
    const Lens& lens() const { return subject_.wanted().lens; }
    /// Leaves the schematic. A lens that needs a result takes effect once there is one; one that turns out to have
    /// nothing to show is dropped, and announced.
    void setLens(const Lens& lens) { subject_.show({.lens = lens}); }
    bool showsSchematic() const { return subject_.wanted().isSchematic; }
    /// What the map is drawing. On a large fabric that is, for a moment, what was asked for before.
    const MapSubject::Look& drawnLook() const { return subject_.shown(); }
    bool isLookDrawn() const { return subject_.shown() == subject_.wanted(); }
    /// Leaves any lens.
    void showSchematic() { subject_.show({.isSchematic = true}); }
    /// Runs `use` once the lens or schematic that was just asked for is shown, if `context` lives so long.
    void whenShown(const QObject* context, std::function<void()> use) { subject_.whenShown(context, std::move(use)); }
    /// Runs `use`, which is to put this fabric in the document, once it is laid out. The last to ask wins.
    void whenLaidOut(const FabricPtr& fabric, const std::function<void()>& use);
    /// Leaves the schematic, and any lens that shows none of these.
    void showOnMap(const Elements& elements);

    /// One panel at a time points things out; the last to ask wins.
    void setHighlights(const QObject* owner, std::vector<Highlight> highlights);
    /// Takes the highlights away if they are this owner's; whoever's they are, if it is null.
    void clearHighlights(const QObject* owner = nullptr);
    bool hasHighlights() const { return !highlights_.empty(); }

    /// The notes to draw on the map, with their figures filled in.
    void setNotes(std::vector<Note> notes);

    const Theme& theme() const { return *theme_; }
    void setTheme(const Theme& theme);
    /// Keeps a chart in the theme, and passes on what it announces.
    void adopt(ChartFrame& chart);

    /// What the map should show now.
    MapScene scene() const;
    /// Whether the scene's layout or colours are still to come.
    bool isSceneBehind() const { return subject_.isLayingOut() || layoutJob_.isRunning() || coloringJob_.isRunning(); }
    const std::shared_ptr<const MapModel>& mapModel() const { return subject_.model(); }

    /// A passing line in the status bar.
    void announce(const QString& message) { Q_EMIT announced(message); }

Q_SIGNALS:
    void selectionChanged();
    void overlayChanged();
    /// Another lens or none, or the schematic in place of the map.
    void lensChanged();
    /// The map has caught up with that.
    void drawnLookChanged();
    void themeChanged();
    /// Anything in scene() has changed.
    void sceneChanged();
    /// New colours, or a new layout of the lens.
    void lookRedone();
    void revealRequested(const closeup::Elements& elements);
    void focusRequested(const closeup::Element& element);
    void announced(const QString& message);

private:
    void recolor();
    /// Works out the colours of the scene as it is now, on any thread.
    std::function<std::shared_ptr<const Coloring>(const std::stop_token&)> colorer() const;

    Document document_;
    Elements selection_;
    std::vector<Overlay> overlays_ = standardOverlays();
    QString overlayKey_ = QStringLiteral("load");
    MapSubject subject_{document_, this};
    std::vector<Highlight> highlights_;
    const QObject* highlightOwner_ = nullptr;
    std::shared_ptr<const std::vector<Note>> notes_;
    const Theme* theme_;
    /// A small fabric's is made when first asked for, so that results that arrive between two frames cost nothing.
    mutable std::shared_ptr<const Coloring> coloring_;
    BackgroundJob layoutJob_{this};
    BackgroundJob coloringJob_{this};
};

} // namespace closeup
