#pragma once

#include <QObject>

#include <functional>
#include <stop_token>
#include <vector>

namespace closeup {

class BackgroundJob;
class Workspace;

/// The files that a window is writing in the background. A later export does not cancel an earlier one.
class Exports : public QObject {
    Q_OBJECT
public:
    Exports(Workspace& workspace, QWidget& window);

    /// Runs `write` off the GUI thread, and tells the user when `target` has been written, or why not.
    void start(const QString& target, const std::function<void(const std::stop_token&)>& write);
    /// Waits, behind a message, for those still being written. Returns whether the window may close: not if one of
    /// them failed, or if the user would rather go on working.
    bool finish();

private:
    Workspace& workspace_;
    QWidget& window_;
    std::vector<BackgroundJob*> running_;
};

} // namespace closeup
