// Keeps a copy of unsaved work, and offers what a crash has left behind.

#include "core/io/recovery/recovery_slot.h"
#include "core/model/base/text.h"
#include "ui/features/home/home_parts.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/shell.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace closeup {
namespace {

/// A burst of edits, such as a drag, is written this often.
constexpr int copyDelayMs = 500;

using SlotPtr = std::shared_ptr<RecoverySlot>;

class Recovery : public QObject {
public:
    Recovery(Shell& shell, const QString& folder)
        : QObject(&shell.widget()), shell_(shell), document_(shell.workspace().document()), folder_(folder),
          slot_(std::make_shared<RecoverySlot>(folder)) {
        setUpDelay(delay_, copyDelayMs, [this] { writeCopy(); });
        connect(&document_, &Document::scenarioChanged, this, &Recovery::scheduleCopy);
        connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
            if (isClean)
                dropCopy();
            else
                scheduleCopy();
        });
        // Not in the destructor, which also runs when an exception ends the program.
        connect(&shell.files(), &Files::closing, this, &Recovery::dropCopy);
        connect(&writing_, &BackgroundJob::failed, this, [this](const QString& message) {
            shell_.workspace().announce(Text::tr("Unsaved work would not survive a crash: %1").arg(message));
        });
        explainFailures(reading_, shell.widget());
    }

    /// Asks about the newest copy that nobody owns. Returns whether there is one.
    bool offer() {
        const std::vector<SlotPtr> abandoned = RecoverySlot::claimAbandoned(folder_);
        if (abandoned.empty())
            return false;
        // The others are let go, for another window to offer.
        const SlotPtr& slot = abandoned.front();
        QMessageBox* box = makeQuestion(slot->label(), abandoned.size() - 1);
        QPushButton* recoverButton = box->addButton(Text::tr("&Recover"), QMessageBox::AcceptRole);
        const QPushButton* discardButton = box->addButton(Text::tr("&Discard"), QMessageBox::DestructiveRole);
        box->setEscapeButton(box->addButton(Text::tr("&Later"), QMessageBox::RejectRole));
        box->setDefaultButton(recoverButton);
        offered_ = slot;
        connect(box, &QDialog::finished, this, [=, this] {
            const SlotPtr answered = std::exchange(offered_, nullptr);
            if (box->clickedButton() == recoverButton) {
                recover(answered);
            } else if (box->clickedButton() == discardButton) {
                answered->clear();
                offer();
            }
        });
        box->open();
        return true;
    }

private:
    QMessageBox* makeQuestion(const RecoveryLabel& label, std::size_t othersCount) const {
        const QString name = label.path.isEmpty() ? label.title : QFileInfo(label.path).fileName();
        QStringList lines{Text::tr("Closeup ended without saving the changes to “%1”.").arg(name),
                          Text::tr("It kept a copy, from %1.").arg(label.writtenAt.toString("yyyy-MM-dd HH:mm"))};
        if (othersCount > 0)
            lines << Text::tr("Older copies, under File › Recover unsaved work: %1.").arg(othersCount);
        auto* box = new QMessageBox(QMessageBox::Question, Text::tr("Recover unsaved work"), lines.join('\n'), {},
                                    &shell_.widget());
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        return box;
    }

    void recover(const SlotPtr& slot) {
        reading_.start(
            [slot](const std::stop_token&) {
                const Scenario scenario = slot->read();
                return std::pair(scenario, mapModelOf(scenario.fabric));
            },
            [this, slot](const auto& laidOut) {
                if (!shell_.files().mayDiscardChanges())
                    return;
                document_.open(laidOut.first, slot->label().path);
                dropCopy();
                // The copy becomes this window's, so there is no moment without one.
                slot_ = slot;
                document_.undoStack().resetClean();
                shell_.workspace().announce(Text::tr("The work is recovered, and not yet saved."));
            });
    }

    void scheduleCopy() {
        if (!delay_.isActive())
            delay_.start();
    }

    void writeCopy() {
        // Starting again at each edit would never let a large scenario through.
        if (writing_.isRunning())
            scheduleCopy();
        else if (document_.isModified())
            writing_.start([slot = slot_, scenario = document_.scenario(), path = document_.path()](
                               const BackgroundJob::Context& context) { slot->write(scenario, path, context.stop); });
    }

    void dropCopy() {
        delay_.stop();
        writing_.cancel();
        slot_->clear();
    }

    Shell& shell_;
    Document& document_;
    QString folder_;
    SlotPtr slot_;
    SlotPtr offered_;
    QTimer delay_;
    BackgroundJob writing_{this};
    BackgroundJob reading_{this};
};

} // namespace

void installRecovery(Shell& shell, const QString& folder) {
    auto* recovery = new Recovery(shell, folder);
    QMenu& file = shell.menu(Menu::File);
    QAction* action = addAction(file, "recover", Text::tr("Recover &unsaved work…"), {}, [&shell, recovery] {
        if (!recovery->offer())
            shell.workspace().announce(Text::tr("There is no unsaved work to recover."));
    });
    file.insertAction(file.actions().value(file.actions().indexOf(shell.shellActions().examples) + 1), action);
    // Once the window is on screen.
    QTimer::singleShot(0, recovery, [recovery] { recovery->offer(); });
}

} // namespace closeup
