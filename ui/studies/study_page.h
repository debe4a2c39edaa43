#pragma once

#include "core/studies/study_control.h"
#include "ui/document/background_job.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace closeup {

class ReportView;
class Workspace;
struct Scenario;

/// A study in the window: a line of settings, Run or Cancel, and the report, whose rows apply their cases to the map.
class StudyPage : public QWidget {
    Q_OBJECT
public:
    /// `introduction` stands in for the report until there is one.
    StudyPage(Workspace& workspace, const QString& introduction);
    ~StudyPage() override;

    /// Runs the study on the scenario as it stands. Throws InputError for settings that cannot be used.
    void run();
    bool isRunning() const { return job_.isRunning(); }
    /// Null until there is one.
    const std::shared_ptr<const StudyReport>& report() const { return report_; }
    /// The scenario that the report is of.
    const std::shared_ptr<const Scenario>& studied() const { return studied_; }
    /// Whether the scenario is neither the one studied nor one of that study's cases.
    bool isStale() const { return isStale_; }

Q_SIGNALS:
    void staleChanged();
    /// The report is gone: a new run has begun, or the fabric is another.
    void cleared();

protected:
    struct Outcome {
        StudyReport report;
        /// Called on the GUI thread when the report is shown; may be empty.
        std::function<void()> onShown{};
    };
    using Work = std::function<Outcome(const Scenario&, const StudyControl&)>;

    /// Reads the settings. The work runs on another thread.
    virtual Work prepare() = 0;
    /// Adds to the line of settings, after a label unless that is empty.
    void addSetting(const QString& label, QWidget* field, int stretch = 0);
    Workspace& workspace() const { return workspace_; }
    ReportView& reportView() const { return *view_; }

private:
    void showReport(StudyReport report);
    void showState();
    void clear();
    void applyCase(const Failures& failures);

    Workspace& workspace_;
    QString introduction_;
    QBoxLayout* settings_;
    QPushButton* runButton_;
    QPushButton* takeBack_;
    QProgressBar* progress_;
    QLabel* headline_;
    ReportView* view_;
    std::shared_ptr<const Scenario> studied_;
    std::shared_ptr<const StudyReport> report_;
    /// The cases of this report that the user has put on the map.
    std::vector<Failures> applied_;
    QString problem_;
    bool isStale_ = false;
    /// Ends the study but, unlike cancelling the job, lets its partial report arrive.
    std::stop_source finishEarly_;
    BackgroundJob job_{this};
};

} // namespace closeup
