#include "ui/present/view_edits.h"

#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/present/captions.h"
#include "core/present/tour.h"
#include "core/present/views.h"
#include "ui/document/workspace.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/map_view.h"
#include "ui/map/read_out.h"
#include "ui/present/presenter.h"
#include "ui/present/words_dialog.h"

namespace closeup {
namespace {

std::optional<SavedView> askViewWords(const Presenter& presenter, const QString& heading, SavedView view,
                                      QWidget* parent) {
    const std::optional<Words> words = askWords(
        parent, presenter, {heading, subjectOf(view), Text::tr("Keep the traffic, jobs and settings in this view too")},
        {shownText(view.title), shownText(view.caption), view.conditions.has_value()});
    if (!words)
        return std::nullopt;
    view.title = *words->title;
    view.caption = words->text;
    if (words->isChosen != view.conditions.has_value())
        view.conditions =
            words->isChosen ? std::optional(conditionsOf(presenter.workspace().document().scenario())) : std::nullopt;
    return view;
}

void replaceCurrentView(Presenter& presenter, const QString& description, const SavedView& view) {
    if (const std::optional<std::size_t> index = presenter.currentIndex())
        presenter.edit(description, [&](Presentation& presentation) { presentation.views[*index] = view; });
}

/// The list that holds a note, and its place in it.
std::pair<Notes*, std::size_t> placeOfNote(Presentation& presentation, std::optional<std::size_t> view,
                                           std::size_t index) {
    if (index < presentation.notes.size() || !view)
        return {&presentation.notes, index};
    return {&presentation.views[*view].notes, index - presentation.notes.size()};
}

/// `index` is missing for a new note.
void askAndPin(Presenter& presenter, const Note& note, std::optional<std::size_t> index, QWidget* parent) {
    const SavedView* view = presenter.currentView();
    const bool wasCallOut = index && *index >= presenter.presentation().notes.size();
    const bool offersCallOut =
        view != nullptr && (wasCallOut || isAsInView(presenter.workspace().document().scenario(), *view));
    const std::optional<Words> words =
        askWords(parent, presenter,
                 {Text::tr("Note on %1").arg(titleOf(presenter.workspace().fabric(), {note.element})),
                  {note.element},
                  offersCallOut ? Text::tr("Show it only in the view \"%1\"").arg(shownText(view->title)) : QString()},
                 {.text = shownText(note.text), .isChosen = wasCallOut});
    if (!words)
        return;
    presenter.edit(index ? Text::tr("Edit a note") : Text::tr("Pin a note"), [&](Presentation& presentation) {
        const std::optional<std::size_t> current = presenter.currentIndex();
        Notes& target = words->isChosen && current ? presentation.views[*current].notes : presentation.notes;
        if (index) {
            const auto [notes, place] = placeOfNote(presentation, current, *index);
            if (notes == &target) {
                notes->at(place).text = words->text;
                return;
            }
            notes->erase(notes->begin() + static_cast<std::ptrdiff_t>(place));
        }
        target.push_back({note.element, words->text});
    });
}

} // namespace

void saveNewView(Presenter& presenter, MapView& map) {
    const Workspace& workspace = presenter.workspace();
    const Elements trail = viewTrail(map.projection());
    const QString place =
        trail.empty() ? workspace.fabric().traits().name : titleOf(workspace.fabric(), {trail.back()});
    const SavedView suggested = presenter.captured({.title = workspace.shownOverlay().title + ": " + place}, map);
    const std::optional<SavedView> view = askViewWords(presenter, Text::tr("Save this view"), suggested, map.window());
    if (!view)
        return;
    const std::size_t index =
        presenter.currentIndex() ? *presenter.currentIndex() + 1 : presenter.presentation().views.size();
    presenter.edit(Text::tr("Save a view"), [&](Presentation& presentation) {
        presentation.views.insert(presentation.views.begin() + static_cast<std::ptrdiff_t>(index), *view);
    });
    presenter.setCurrent(index);
    if (view->overlay != workspace.shownOverlay().key)
        presenter.workspace().announce(Text::tr("A study's overlay is not saved, so the view shows the usual one."));
}

void rewordView(Presenter& presenter, QWidget* parent) {
    if (presenter.currentView() == nullptr)
        return;
    if (const auto view = askViewWords(presenter, Text::tr("Edit the view"), *presenter.currentView(), parent))
        replaceCurrentView(presenter, Text::tr("Edit a view"), *view);
}

void retakeView(Presenter& presenter, const MapView& map) {
    if (const SavedView* view = presenter.currentView())
        replaceCurrentView(presenter, Text::tr("Update a view"), presenter.captured(*view, map));
}

void moveView(Presenter& presenter, int steps) {
    const std::optional<std::size_t> from = presenter.currentIndex();
    const std::ptrdiff_t to = static_cast<std::ptrdiff_t>(from.value_or(0)) + steps;
    if (!from || to < 0 || to >= std::ssize(presenter.presentation().views))
        return;
    presenter.edit(Text::tr("Move a view"),
                   [&](Presentation& presentation) { std::swap(presentation.views[*from], presentation.views[to]); });
    presenter.setCurrent(to);
}

void removeView(Presenter& presenter) {
    const std::optional<std::size_t> index = presenter.currentIndex();
    if (!index)
        return;
    presenter.setCurrent(std::nullopt);
    presenter.workspace().document().edit(Text::tr("Remove a view"), [&](Scenario& scenario) {
        std::vector<SavedView>& views = scenario.presentation.views;
        views.erase(views.begin() + static_cast<std::ptrdiff_t>(*index));
        // No view may be left that would bring the scenario's own traffic back.
        scenario = withView(scenario, {.failures = scenario.failures});
    });
}

void addTour(Presenter& presenter, MapView& map) {
    const std::size_t first = presenter.presentation().views.size();
    const std::vector<SavedView> tour = makeTour(presenter.workspace().document().scenario());
    presenter.edit(Text::tr("Make a tour"), [&](Presentation& presentation) {
        presentation.views.insert(presentation.views.end(), tour.begin(), tour.end());
    });
    presenter.show(first, map);
}

void pinNewNote(Presenter& presenter, QWidget* parent) {
    if (const Elements& selection = presenter.workspace().selection(); !selection.empty())
        askAndPin(presenter, {selection.front(), {}}, std::nullopt, parent);
}

void rewordNote(Presenter& presenter, std::size_t index, QWidget* parent) {
    Presentation copy = presenter.presentation();
    if (const auto [notes, place] = placeOfNote(copy, presenter.currentIndex(), index); place < notes->size())
        askAndPin(presenter, (*notes)[place], index, parent);
}

void removeNote(Presenter& presenter, std::size_t index) {
    presenter.edit(Text::tr("Remove a note"), [&](Presentation& presentation) {
        if (const auto [notes, place] = placeOfNote(presentation, presenter.currentIndex(), index);
            place < notes->size())
            notes->erase(notes->begin() + static_cast<std::ptrdiff_t>(place));
    });
}

} // namespace closeup
