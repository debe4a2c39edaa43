#pragma once

#include "core/scenario/findings.h"
#include "ui/document/background_job.h"
#include "ui/widgets/panel.h"

class QLabel;

namespace closeup {

/// In plain sentences, who is cut off and what changed against the baseline.
class FindingsView : public Panel {
    Q_OBJECT
public:
    explicit FindingsView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void showFindings(std::vector<Finding> findings);
    void followLink(const QString& link);

    QLabel* heading_;
    QLabel* text_;
    std::vector<Finding> findings_;
    std::vector<Finding> shown_;
    bool showsAll_ = false;
    BackgroundJob job_{this};
};

/// The scenario's own explanation, and the assumptions behind its result.
class NotesView : public Panel {
    Q_OBJECT
public:
    enum class Part { Explanation, Caveats };

    NotesView(Workspace& workspace, Part part, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    Part part_;
    QLabel* heading_;
    QLabel* text_;
};

} // namespace closeup
