#pragma once

#include "core/studies/compare/comparison.h"
#include "ui/document/background_job.h"
#include "ui/widgets/panel.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace closeup {

class ComparisonChartView;
class ComparisonTree;

/// Scenarios side by side, with the definition and the charts of the chosen measure. While it is visible it follows
/// the open scenario by itself; figures that are out of date are grey.
class ComparisonPage : public Panel {
    Q_OBJECT
public:
    /// `fileName` is suggested for the CSV file.
    ComparisonPage(Workspace& workspace, bool withOverview, const QString& fileName);

    const Comparison& comparison() const { return comparison_; }
    /// Whether every figure is there, and is that of the scenario as it stands.
    bool isCurrent() const;

protected:
    using Contenders = std::function<std::vector<Contender>()>;

    /// Called on the GUI thread; what it returns, on another. If that is empty there is nothing to compare yet.
    virtual Contenders prepare() const = 0;
    /// What the status line says when all is well, or when there is nothing to compare.
    virtual QString idleText() const = 0;
    /// The page's own controls, at the left of its first line.
    QBoxLayout& controls() const { return *controls_; }
    ComparisonTree& tree() const { return *tree_; }
    /// Something that prepare() reads has changed.
    void invalidate();
    void showProblemInLine(const QString& message);

    void refresh() override;
    void hideEvent(QHideEvent* event) override;

Q_SIGNALS:
    void finished();

private:
    enum class Progress { Due, Running, Done, Stopped };

    QWidget* makeDetails();
    void start();
    void showFigures();
    void showDetails();
    void exportCsv(const QString& fileName);

    bool withOverview_;
    Progress progress_ = Progress::Due;
    Comparison comparison_;
    /// Whether `comparison_` is of an earlier scenario.
    bool isStale_ = false;
    QString problem_;
    QBoxLayout* controls_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* runOrCancel_;
    QPushButton* notes_;
    QPushButton* export_;
    QWidget* body_;
    ComparisonTree* tree_;
    QLabel* definition_ = nullptr;
    QComboBox* chartChoice_ = nullptr;
    ComparisonChartView* chart_ = nullptr;
    BackgroundJob job_{this};
};

} // namespace closeup
