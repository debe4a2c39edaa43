#include "ui/window/status_line.h"

#include "core/congestion/result.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace closeup {

StatusLine::StatusLine(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent), workspace_(workspace), activity_(makeLabel({}, "muted")), progress_(new QProgressBar) {
    constexpr int messageMs = 8000;
    Document& document = workspace.document();
    stopOrResume_ =
        makeButton({}, [&document] { document.isBusy() ? document.cancelEvaluation() : document.evaluateAgain(); });
    stopOrResume_->setObjectName("stopOrResume");
    stopOrResume_->setStyleSheet("padding: 1px 8px");
    progress_->setFixedWidth(120);
    progress_->setAccessibleName(tr("Progress of the simulation"));
    setSizeGripEnabled(false);
    setFixedHeight(28);
    setContentsMargins(8, 0, 8, 0);
    auto* hint = makeLabel(
        tr("Wheel zooms · drag pans · Shift-drag selects · double-click enters · F fails · R restores"), "muted");
    hint->setMinimumWidth(1);
    addWidget(hint, 1);
    // A message hides only those widgets that are already on screen, and one may come before the window opens.
    connect(this, &QStatusBar::messageChanged, hint, [hint, text = hint->text()](const QString& message) {
        hint->setText(message.isEmpty() ? text : QString());
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{activity_, progress_, stopOrResume_})
        addPermanentWidget(widget);
    connect(&document, &Document::resultChanged, this, &StatusLine::showWork);
    connect(&document, &Document::busyChanged, this, &StatusLine::showWork);
    connect(&workspace, &Workspace::announced, this,
            [this](const QString& message) { showMessage(message, messageMs); });
    showWork();
}

void StatusLine::showWork() {
    const Document& document = workspace_.document();
    const ResultPtr& result = document.result();
    const bool isUnfinished = !document.isCurrent() || result->pending.any();
    const bool isSimulating =
        document.isBusy() && document.isCurrent() && result->congestion && result->pending.simulation;
    QString text;
    if (!document.problem().isEmpty())
        text = tr("Not solved");
    else if (!document.isBusy())
        text = isUnfinished ? tr("Stopped before the end") : tr("Up to date");
    else if (!document.isCurrent())
        text = tr("Solving…");
    else if (result->pending.bisection)
        text = tr("Searching for the bisection…");
    else if (result->pending.completion)
        text = tr("Finding completion times…");
    else
        text = result->pending.simulation ? tr("Simulating…") : tr("Solving the healthy fabric to compare with…");
    activity_->setText(text);
    progress_->setVisible(isSimulating);
    progress_->setValue(isSimulating ? static_cast<int>(100 * result->congestion->progress()) : 0);
    stopOrResume_->setText(document.isBusy() ? tr("Stop") : tr("Resume"));
    stopOrResume_->setVisible(document.isBusy() || (isUnfinished && document.problem().isEmpty()));
}

} // namespace closeup
