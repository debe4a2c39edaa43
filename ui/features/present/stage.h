#pragma once

#include <cstddef>

class QWidget;

namespace closeup {

class Presenter;
class Shell;

/// The full-screen presentation: a live map of the open scenario, between a title and a caption in large type. When
/// it closes, the scenario goes back to what it was; Redo then retraces the talk. It deletes itself.
QWidget* openStage(Presenter& presenter, Shell& shell, std::size_t viewIndex);

} // namespace closeup
