#pragma once

#include <cstddef>

class QWidget;

/// The undoable edits of views and notes. Those that take a widget ask for the words first.
namespace closeup {

class MapView;
class Presenter;

/// Saves what the map shows, after the current view.
void saveNewView(Presenter& presenter, MapView& map);
// These act on the current view, and do nothing if there is none.
void rewordView(Presenter& presenter, QWidget* parent);
void retakeView(Presenter& presenter, const MapView& map);
void moveView(Presenter& presenter, int steps);
void removeView(Presenter& presenter);
/// Adds makeTour's views after any others, and shows the first.
void addTour(Presenter& presenter, MapView& map);

/// Pins a note to the first of the selection.
void pinNewNote(Presenter& presenter, QWidget* parent);
// Notes are counted through those of the scenario, and on through the call-outs of the current view.
void rewordNote(Presenter& presenter, std::size_t index, QWidget* parent);
void removeNote(Presenter& presenter, std::size_t index);

} // namespace closeup
