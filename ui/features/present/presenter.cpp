#include "ui/features/present/presenter.h"

#include "core/analysis/tours/captions.h"
#include "core/analysis/tours/views.h"
#include "core/model/base/words.h"
#include "ui/map/layout/places.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"

namespace closeup {
namespace {

/// Slow enough for a room to follow.
constexpr int viewFlightMs = 900;

} // namespace

Presenter::Presenter(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    const Document& document = workspace.document();
    connect(&document, &Document::opened, this, [this] { setCurrent(std::nullopt); });
    connect(&document, &Document::scenarioChanged, this, [this] {
        if (current_ && *current_ >= presentation().views.size())
            setCurrent(std::nullopt);
    });
    connect(&document, &Document::resultChanged, this, &Presenter::showNotes);
}

const Presentation& Presenter::presentation() const {
    return workspace_.document().scenario().presentation;
}

const SavedView* Presenter::currentView() const {
    return current_ && *current_ < presentation().views.size() ? &presentation().views[*current_] : nullptr;
}

ResultPair Presenter::results() const {
    const Document& document = workspace_.document();
    return document.isCurrent() ? ResultPair{document.result(), document.healthy()} : ResultPair();
}

void Presenter::show(std::size_t index, MapView& map) {
    const SavedView view = presentation().views.at(index);
    workspace_.document().edit(tr("Show the view \"%1\"").arg(shownText(view.title)),
                               [&](Scenario& scenario) { scenario = withView(scenario, view); });
    workspace_.clearHighlights();
    workspace_.showOverlay(overlayFor(view.overlay, workspace_.document().scenario()).key);
    workspace_.select(view.selection);
    view.isSchematic ? workspace_.showSchematic() : workspace_.setLens(view.lens);
    workspace_.whenShown(&map, [&map, view] { map.flyTo(cameraOf(map.projection(), view), viewFlightMs); });
    setCurrent(index);
}

void Presenter::step(int steps, MapView& map) {
    const std::ptrdiff_t index = current_ ? static_cast<std::ptrdiff_t>(*current_) + steps : 0;
    if (index >= 0 && index < std::ssize(presentation().views))
        show(index, map);
}

void Presenter::setCurrent(std::optional<std::size_t> index) {
    current_ = index;
    showNotes();
    Q_EMIT currentChanged();
}

SavedView Presenter::captured(SavedView view, const MapView& map) const {
    const Scenario& scenario = workspace_.document().scenario();
    view.camera = workspace_.isLookDrawn() ? mapPlaceOf(map.projection()) : MapPlace();
    view.overlay = overlayFor(workspace_.shownOverlay().key, scenario).key;
    view.lens = workspace_.lens();
    view.isSchematic = workspace_.showsSchematic();
    view.selection = workspace_.selection();
    view.failures = scenario.failures;
    // Without its own conditions it would bring back those that are set aside, and not show what is seen now.
    if (view.conditions || presentation().setAside)
        view.conditions = conditionsOf(scenario);
    return view;
}

void Presenter::edit(const QString& description, const std::function<void(Presentation&)>& change) {
    workspace_.document().edit(description, [&](Scenario& scenario) { change(scenario.presentation); });
}

void Presenter::setNotesShown(bool areShown) {
    notesAreShown_ = areShown;
    showNotes();
}

void Presenter::showNotes() {
    const SavedView* view = currentView();
    const bool isInView = view != nullptr && isAsInView(workspace_.document().scenario(), *view);
    workspace_.setNotes(notesAreShown_ ? notesToShow(presentation(), isInView ? view : nullptr, results()) : Notes());
}

} // namespace closeup
