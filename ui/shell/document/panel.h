#pragma once

#include <QTimer>
#include <QWidget>

namespace closeup {

class Workspace;

/// A part of the window that shows the workspace. It is refreshed only while visible, once for a burst of changes,
/// and after the map has been painted.
class Panel : public QWidget {
    Q_OBJECT
public:
    /// It follows the document's scenario and result, and the theme.
    explicit Panel(Workspace& workspace, QWidget* parent = nullptr);

    void scheduleRefresh();
    /// Whether it is visible and about to change.
    bool isRefreshing() const { return isVisible() && isDue_; }

protected:
    /// The document's result may be null.
    virtual void refresh() = 0;
    /// Also refreshes when the selection changes.
    void followSelection();
    Workspace& workspace() const { return workspace_; }

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfDue();

    Workspace& workspace_;
    QTimer delay_;
    bool isDue_ = true;
};

} // namespace closeup
