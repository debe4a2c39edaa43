#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace closeup {

class Shell;

/// Runs `write` off the GUI thread, and tells the user when `target` has been written, or why not.
void writeInBackground(Shell& shell, const QString& target, const std::function<void(const std::stop_token&)>& write);

} // namespace closeup
