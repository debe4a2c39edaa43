#include "ui/shell/window/exports.h"

#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"

#include <QMessageBox>
#include <QPushButton>

namespace closeup {

Exports::Exports(Workspace& workspace, QWidget& window) : QObject(&window), workspace_(workspace), window_(window) {}

void Exports::start(const QString& target, const std::function<void(const std::stop_token&)>& write) {
    auto* job = new BackgroundJob(this);
    connect(job, &BackgroundJob::failed, this, [this](const QString& message) {
        workspace_.announce({});
        showProblem(&window_, message);
    });
    workspace_.announce(tr("Writing %1…").arg(target));
    job->start([this, target, write](const BackgroundJob::Context& context) {
        write(context.stop);
        context.post([this, target] { workspace_.announce(tr("Wrote %1").arg(target)); });
    });
    running_.push_back(job);
    connect(job, &BackgroundJob::runningChanged, this, [this, job] {
        std::erase(running_, job);
        job->deleteLater();
    });
}

bool Exports::finish() {
    if (running_.empty())
        return true;
    QMessageBox box(QMessageBox::Information, "Closeup",
                    tr("An export is still being written. The window will close when it is done."), QMessageBox::Cancel,
                    &window_);
    const QPushButton* giveUp = box.addButton(tr("Close without it"), QMessageBox::DestructiveRole);
    bool isDone = false;
    bool hasFailed = false;
    for (const BackgroundJob* job : running_) {
        connect(job, &BackgroundJob::failed, &box, [&] { hasFailed = true; });
        // Queued, since a job tells of its failure after it has stopped running.
        connect(
            job, &BackgroundJob::runningChanged, &box,
            [&] {
                isDone = running_.empty();
                if (isDone || hasFailed)
                    box.hide();
            },
            Qt::QueuedConnection);
    }
    box.exec();
    return box.clickedButton() == giveUp || (isDone && !hasFailed);
}

} // namespace closeup
