#include "ui/congestion/on_demand_page.h"

#include "core/base/text.h"
#include "core/solver/solution.h"
#include "ui/congestion/figure_views.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace closeup {

OnDemandPage::OnDemandPage(Workspace& workspace, QString action, QString invitation, const QString& fileName)
    : Panel(workspace), action_(std::move(action)), invitation_(std::move(invitation)),
      button_(makeButton(
          action_, [this] { job_.isRunning() ? job_.cancel() : run(); }, "primary")),
      export_(makeButton(Text::tr("Export CSV…"), [this, fileName] { saveAsCsv(this, figures_, fileName); })),
      progress_(new QProgressBar), status_(makeParagraph()), header_(makeRow({button_, progress_})),
      column_(makeColumn(this)) {
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    status_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    status_->setObjectName("onDemandStatus");
    header_->addWidget(status_, 1);
    header_->addWidget(export_);
    column_->addLayout(header_);

    Document& document = workspace.document();
    connect(&job_, &BackgroundJob::runningChanged, this, &Panel::scheduleRefresh);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) { problem_ = message; });
    connect(&document, &Document::resultChanged, this, &OnDemandPage::startIfWanted);
    connect(&document, &Document::scenarioChanged, this, [this] { problem_.clear(); });
    const auto forget = [this] {
        job_.cancel();
        figuresOf_.reset();
        setFigures({}, {});
    };
    connect(&document, &Document::fabricChanged, this, forget);
    connect(&document, &Document::opened, this, forget);
}

void OnDemandPage::run() {
    isWanted_ = true;
    startIfWanted();
}

void OnDemandPage::startIfWanted() {
    const ResultPtr result = workspace().document().result();
    if (!isWanted_ || !result || !workspace().document().isCurrent())
        return;
    isWanted_ = false;
    scheduleRefresh();
    problem_ =
        result->solution->routes->traffic->isEmpty() ? Text::tr("There is no traffic. Add some first.") : QString();
    if (!problem_.isEmpty())
        return;
    progress_->setValue(0);
    job_.start([this, result, task = work()](const BackgroundJob::Context& context) {
        const Progress progress = [&](double share) {
            context.post([this, share] { progress_->setValue(static_cast<int>(100 * share)); });
        };
        context.post([this, result, use = task(*result, progress, context.stop)] {
            figuresOf_ = result->scenario;
            use();
        });
    });
}

void OnDemandPage::setFigures(FigureTable figures, const QString& caption) {
    figures_ = std::move(figures);
    caption_ = caption;
    scheduleRefresh();
}

void OnDemandPage::refresh() {
    const bool isStale = figuresOf_ && !givesSameFigures(*figuresOf_, workspace().document().scenario());
    button_->setText(job_.isRunning() ? Text::tr("Cancel") : action_);
    progress_->setVisible(job_.isRunning());
    export_->setEnabled(figuresOf_ && !isStale);
    setRole(*status_, !problem_.isEmpty() ? "alarm" : isStale ? "warning" : "muted");
    status_->setText(!problem_.isEmpty() ? problem_
                     : isStale           ? Text::tr("Out of date: the scenario has changed since.")
                     : figuresOf_        ? caption_
                                         : invitation_);
    showFigures(isStale);
}

} // namespace closeup
