#include "core/io/text/folder.h"

#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QDir>

namespace closeup {

QStringList folderEntries(const QString& path) {
    const QDir folder(path);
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
        if (names.size() > limits::endpoints + limits::switches)
            throw InputError({folder.path()}, Text::tr("the folder has more files than a fabric may have devices"));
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

} // namespace closeup
