#pragma once

#include <functional>

class QString;
class QWidget;

namespace closeup {

/// Runs work that cannot be given up on another thread, and returns when it is done, passing on what it throws. If that
/// takes more than a moment, the window goes on painting behind a modal notice, and other jobs' results arrive.
void runBehindNotice(QWidget& window, const QString& notice, const std::function<void()>& work);

} // namespace closeup
