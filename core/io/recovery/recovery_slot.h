#pragma once

#include "core/model/scenario/scenario.h"

#include <QDateTime>
#include <QLockFile>

#include <mutex>
#include <stop_token>

namespace closeup {

/// What is known of unsaved work without reading all of it.
struct RecoveryLabel {
    QString title;
    /// The file that the work was a change to; empty if there was none.
    QString path;
    QDateTime writtenAt{};
};

/// One window's copy of its unsaved work, in a folder that all windows share. The copy is a line of JSON for its
/// label, and then a scenario file. A lock beside it says that its owner lives. Any thread may call any function.
class RecoverySlot {
public:
    /// Nothing is written until there is something to keep.
    explicit RecoverySlot(const QString& folder);

    /// Takes over the copies whose owners have died, newest first. No other window sees them until they are let go,
    /// and letting go does not remove them.
    static std::vector<std::shared_ptr<RecoverySlot>> claimAbandoned(const QString& folder);

    /// Replaces the copy in one step, unless asked to stop by then. Throws InputError, leaving the old copy whole.
    void write(const Scenario& scenario, const QString& path, const std::stop_token& stop = {});
    /// Removes the copy.
    void clear();

    /// Blank where the copy is damaged. Its path is also blank if that file has changed since, so that saving the
    /// recovered work cannot replace newer work unasked.
    RecoveryLabel label() const;
    /// Throws InputError.
    Scenario read() const;

private:
    RecoverySlot(const QString& folder, const QString& id);

    QString copyPath_;
    QLockFile lock_;
    std::mutex mutex_;
};

} // namespace closeup
