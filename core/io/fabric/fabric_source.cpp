#include "core/io/fabric/fabric_source.h"

#include "core/io/fabric/formats.h"
#include "core/io/text/folder.h"
#include "core/model/base/text.h"

#include <QDir>

namespace closeup {

TextFile readFabricSource(const QString& path, const QString& encoding, const QString& sheet) {
    if (!QFileInfo(path).isDir())
        return readTextFile(path, encoding, sheet);
    const QDir folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    // The fabric is named after the folder, which "." and "lldp/" would not give.
    TextFile joined{QFileInfo(path).fileName() == folder.dirName() ? path : folder.path(), {}};
    QStringList others;
    for (const QString& name : folderEntries(folder.path())) {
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
