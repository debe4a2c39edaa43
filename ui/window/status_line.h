#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace closeup {

class Workspace;

/// Passing messages, and how far the work in the background has come.
class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusLine(Workspace& workspace, QWidget* parent = nullptr);

private:
    void showWork();

    Workspace& workspace_;
    QLabel* activity_;
    QProgressBar* progress_;
    QPushButton* stopOrResume_;
};

} // namespace closeup
