#include "ui/window/closing.h"

#include "core/base/text.h"
#include "ui/document/background_job.h"

#include <QMessageBox>
#include <QPushButton>

namespace closeup {

bool finishExports(QWidget& window) {
    const auto isWriting = [&window] {
        return std::ranges::any_of(window.findChildren<BackgroundJob*>("export"), &BackgroundJob::isRunning);
    };
    if (!isWriting())
        return true;
    QMessageBox box(QMessageBox::Information, "Closeup",
                    Text::tr("An export is still being written. The window will close when it is done."),
                    QMessageBox::Cancel, &window);
    const QPushButton* giveUp = box.addButton(Text::tr("Close without it"), QMessageBox::DestructiveRole);
    bool isDone = false;
    bool hasFailed = false;
    for (const BackgroundJob* job : window.findChildren<BackgroundJob*>("export")) {
        QObject::connect(job, &BackgroundJob::failed, &box, [&] { hasFailed = true; });
        // Queued, since a job tells of its failure after it has stopped running.
        QObject::connect(
            job, &BackgroundJob::runningChanged, &box,
            [&] {
                isDone = !isWriting();
                if (isDone || hasFailed)
                    box.hide();
            },
            Qt::QueuedConnection);
    }
    box.exec();
    return box.clickedButton() == giveUp || (isDone && !hasFailed);
}

} // namespace closeup
