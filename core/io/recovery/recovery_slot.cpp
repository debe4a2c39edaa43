#include "core/io/recovery/recovery_slot.h"

#include "core/io/scenario/scenario_file.h"
#include "core/io/text/input_files.h"
#include "core/io/text/output_file.h"
#include "core/model/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace closeup {
namespace {

constexpr qint64 longestLabelBytes = 1 << 20;

} // namespace

RecoverySlot::RecoverySlot(const QString& folder) : RecoverySlot(folder, QUuid::createUuid().toString(QUuid::Id128)) {}

// QLockFile calls an old lock stale, but removes it only if no process holds it open, so age alone frees nothing.
RecoverySlot::RecoverySlot(const QString& folder, const QString& id)
    : copyPath_(QDir(folder).filePath(id + ".recovery")), lock_(QDir(folder).filePath(id + ".lock")) {}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::claimAbandoned(const QString& folder) {
    std::vector<std::shared_ptr<RecoverySlot>> claimed;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time)) {
        std::shared_ptr<RecoverySlot> slot(new RecoverySlot(folder, file.completeBaseName()));
        // Its owner may have removed it, and let go, since the folder was listed.
        if (slot->lock_.tryLock() && QFileInfo::exists(slot->copyPath_))
            claimed.push_back(std::move(slot));
    }
    return claimed;
}

void RecoverySlot::write(const Scenario& scenario, const QString& path, const std::stop_token& stop) {
    const QJsonObject label{{"title", displayTitle(scenario)},
                            {"path", path.isEmpty() ? path : QFileInfo(path).absoluteFilePath()}};
    const QByteArray text = QJsonDocument(label).toJson(QJsonDocument::Compact) + '\n' + scenarioText(scenario);
    const std::scoped_lock guard(mutex_);
    if (stop.stop_requested())
        return;
    const QString folder = QFileInfo(copyPath_).path();
    // A cluster's wiring is not for other users of the machine to read.
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!lock_.isLocked() && !lock_.tryLock())
        throw InputError({folder}, Text::tr("the folder cannot be written to"));
    permitOverwrite(copyPath_);
    writeFile(copyPath_, text);
}

void RecoverySlot::clear() {
    const std::scoped_lock guard(mutex_);
    if (!lock_.isLocked())
        return;
    QFile::remove(copyPath_);
    lock_.unlock();
}

RecoveryLabel RecoverySlot::label() const {
    QFile file(copyPath_);
    const QJsonObject label =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readLine(longestLabelBytes) : QByteArray())
            .object();
    const QDateTime writtenAt = QFileInfo(copyPath_).lastModified();
    const QFileInfo original(label["path"].toString());
    const bool isOvertaken = original.exists() && original.lastModified() > writtenAt;
    return {label["title"].toString(), isOvertaken ? QString() : original.filePath(), writtenAt};
}

Scenario RecoverySlot::read() const {
    TextFile file = readTextFile(copyPath_);
    // The line's end stays, so that an error names the right line.
    file.text.remove(0, std::max<qsizetype>(0, file.text.indexOf(u'\n')));
    return readScenario(file);
}

} // namespace closeup
