#pragma once

#include "core/model/scenario/congestion_settings.h"

#include <functional>

class QWidget;

/// The pieces that installCongestion puts into the window, each from a file of its own.
namespace closeup {

class Playback;
class Shell;
class Workspace;

/// Switches the simulation to PFC alone. It shows only while another control is on.
QWidget* makePfcAloneButton(Workspace& workspace);
QWidget* makePlayBar(Workspace& workspace, Playback& playback);
/// It brings itself forward when a paused link is picked on the PFC overlay.
QWidget* makePausesPage(Shell& shell);
QWidget* makeHistoryPage(Workspace& workspace, Playback& playback);
QWidget* makeCollisionsPage(Workspace& workspace, const std::function<void()>& tryQueuePairs);
QWidget* makeFlapPage(Workspace& workspace);

/// Edits the simulation's parameters and timed events, as one undoable step.
void editCongestionSettings(Workspace& workspace, QWidget* parent);
/// The same dialog at its events, with a name filled in.
void editTimedEvents(Workspace& workspace, QWidget* parent, const QString& name, TimedEvent::Kind kind);

} // namespace closeup
