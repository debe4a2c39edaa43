#pragma once

class QWidget;

namespace closeup {

/// Waits, behind a message, for the exports that a window is still writing. Returns whether it may close: not if one
/// of them failed, or if the user would rather go on working.
bool finishExports(QWidget& window);

} // namespace closeup
