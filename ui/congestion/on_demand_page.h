#pragma once

#include "core/io/congestion/figure_table.h"
#include "core/scenario/result.h"
#include "ui/document/background_job.h"
#include "ui/widgets/panel.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace closeup {

/// A page whose figures take seconds, and so are worked out when asked for. It has the button, the progress bar and the
/// export, and marks figures that an edit has put out of date.
class OnDemandPage : public Panel {
public:
    /// Starts as soon as the scenario's load is known.
    void run();

protected:
    using Progress = std::function<void(double share)>;
    /// Runs off the GUI thread, and returns what the GUI thread is to do with the outcome.
    using Work = std::function<std::function<void()>(const Result&, const Progress&, const std::stop_token&)>;

    OnDemandPage(Workspace& workspace, QString action, QString invitation, const QString& fileName);

    virtual Work work() = 0;
    /// Whether a change from one scenario to the other leaves the figures as they are.
    virtual bool givesSameFigures(const Scenario& then, const Scenario& now) const = 0;
    /// Draws figures(), which may have no rows; `isStale` if they are out of date.
    virtual void showFigures(bool isStale) = 0;

    void setFigures(FigureTable figures, const QString& caption);
    const FigureTable& figures() const { return figures_; }
    QBoxLayout& header() const { return *header_; }
    QBoxLayout& column() const { return *column_; }

private:
    void refresh() final;
    void startIfWanted();

    QString action_;
    QString invitation_;
    QString caption_;
    QString problem_;
    FigureTable figures_;
    std::shared_ptr<const Scenario> figuresOf_;
    bool isWanted_ = false;
    QPushButton* button_;
    QPushButton* export_;
    QProgressBar* progress_;
    QLabel* status_;
    QBoxLayout* header_;
    QBoxLayout* column_;
    BackgroundJob job_{this};
};

OnDemandPage* makeControlsPage(Workspace& workspace);
OnDemandPage* makeEcmpPage(Workspace& workspace);

} // namespace closeup
