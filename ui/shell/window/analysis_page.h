#pragma once

#include "core/analysis/report/analysis.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/shell/document/panel.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace closeup {

class ChartFrame;
class ParameterField;
class ParametersDialog;
class ReportView;
class Shell;

/// Any analysis in the window: a line of settings, Run or Cancel, and the report, whose rows apply their cases to the
/// map. It says when the report is out of date, and offers a current one to File › Report.
class AnalysisPage : public Panel {
    Q_OBJECT
public:
    AnalysisPage(Shell& shell, Analysis analysis);

    /// Runs it on the scenario as it stands. Throws InputError for settings that cannot be used.
    void run();
    /// From now on it runs by itself, while it is visible, whenever its report is out of date.
    void followScenario();
    /// For a page whose added controls leave it no room beside them.
    void giveHeadlineItsOwnLine();
    bool isRunning() const { return job_.isRunning(); }
    /// Null until there is one.
    const std::shared_ptr<const Report>& report() const { return report_; }
    /// Whether a field has changed, or the scenario is neither the one analysed nor one of the report's cases.
    bool isStale() const { return isStale_; }
    /// Whether the report is whole, and not out of date.
    bool isCurrent() const { return report_ && report_->isComplete && !isStale_; }

Q_SIGNALS:
    /// Another report, or none, or a change in isStale.
    void reportChanged();
    void caseApplied();

protected:
    /// Adds what the fields do not hold. Returns false if there is nothing to run yet.
    virtual bool prepare(Arguments& /*arguments*/) { return true; }
    /// Something that `prepare` reads has changed, on a page that follows the scenario.
    void invalidate();
    /// Adds to the line of settings, after the field of a parameter if one is named.
    void addSetting(QWidget* control, const QString& afterKey = {});
    /// Returns a button that opens a dialog, whose fields then count as the page's own.
    QPushButton* adoptDialog(const QString& buttonText, ParametersDialog& dialog);
    ParameterField& field(const QString& key) const { return *fields_.at(key); }
    /// Shows a field with its label, or hides both. A hidden one gives no argument.
    void setFieldVisible(const QString& key, bool isVisible);
    /// Fills a field of names with the selection.
    void takeSelection(const QString& key);
    ReportView& reportView() const { return *view_; }

private:
    void addField(const Parameter& parameter);
    void addMoreButton();
    QMap<QString, QString> fieldTexts() const;
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showReport(Report report, const Scenario& analysed);
    void showState();
    void clear();
    void applyCase(const std::function<void(Scenario&)>& apply);
    void exportFiles();

    Analysis analysis_;
    std::map<QString, ParameterField*> fields_;
    ParametersDialog* more_ = nullptr;
    QBoxLayout* top_;
    QBoxLayout* settings_;
    QPushButton* runButton_;
    QPushButton* takeBack_;
    QProgressBar* progress_;
    QLabel* headline_;
    ReportView* view_;

    std::shared_ptr<const Report> report_;
    /// The last report of a page that follows the scenario, for the next run to take finished work from.
    std::shared_ptr<const Report> previous_;
    /// The inputs that the report is of, then those of its cases that the user has put on the map.
    std::vector<Scenario> currentFor_;
    QMap<QString, QString> textsOfRun_;
    /// The inputs of the latest run, of a page that follows the scenario.
    std::optional<Scenario> lastRunOn_;
    QString problem_;
    bool followsScenario_ = false;
    bool isStale_ = false;
    /// Ends the run but, unlike cancelling the job, lets its partial report arrive.
    std::stop_source finishEarly_;
    BackgroundJob job_{this};
};

} // namespace closeup
