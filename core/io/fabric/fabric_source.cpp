#include "core/io/fabric/fabric_source.h"

#include "core/io/fabric/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QDir>

namespace closeup {
namespace {

/// The files in a folder and in its subfolders, and the folders below those, as relative paths.
QStringList folderEntries(const QDir& folder) {
    constexpr QDir::Filters listed = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot;
    QStringList names;
    qint64 bytes = 0;
    const auto add = [&](const QFileInfo& entry, const QString& prefix) {
        names << prefix + entry.fileName();
        bytes += entry.size();
        if (bytes > limits::fileBytes)
            throw InputError(
                {folder.path()},
                Text::tr("the folder's files are larger than the limit of %1").arg(formatBytes(limits::fileBytes)));
        atLocation({folder.path()}, [&] { FileWiring::requireDeviceCount(names.size()); });
    };
    for (const QFileInfo& entry : folder.entryInfoList(listed, QDir::Name)) {
        if (!entry.isDir()) {
            add(entry, {});
            continue;
        }
        for (const QFileInfo& inner : QDir(entry.filePath()).entryInfoList(listed, QDir::Name))
            add(inner, entry.fileName() + '/');
    }
    return names;
}

} // namespace

TextFile readFabricSource(const QString& path, const QString& encoding, const QString& sheet) {
    if (!QFileInfo(path).isDir())
        return readTextFile(path, encoding, sheet);
    const QDir folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    // The fabric is named after the folder, which "." and "lldp/" would not give.
    TextFile joined{QFileInfo(path).fileName() == folder.dirName() ? path : folder.path(), {}};
    QStringList others;
    for (const QString& name : folderEntries(folder)) {
        try {
            const TextFile file = readTextFile(QDir(joined.name).filePath(name), encoding);
            if (!isLldp(file)) {
                others << name;
                continue;
            }
            joined.text += "==> " + name + " <==\n" + file.text + (file.text.endsWith(u'\n') ? "" : "\n");
            joined.account.add(file.account);
        } catch (const InputError& error) {
            joined.account.warn(error.where(), Text::tr("not read: %1").arg(error.cause()));
        }
    }
    if (joined.text.isEmpty())
        throw InputError({path}, Text::tr("this is a folder, and none of its files is an LLDP output of Arista, "
                                          "Cumulus or SONiC. For any other format, open the file itself"));
    joined.account.skipNamed(joined.at(), Text::tr("Files that are no LLDP output"), others);
    return joined;
}

} // namespace closeup
