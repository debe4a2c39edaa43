#include "app/commands.h"
#include "app/study_delivery.h"
#include "core/base/text.h"
#include "core/io/studies/shard_file.h"

#include <QDir>

namespace closeup {
namespace {

int runMerge(const Arguments& arguments) {
    std::vector<TextFile> files;
    for (const QString& path : arguments.values("SHARDS")) {
        const QDir folder(path);
        const QStringList names = folder.entryList({"shard-*-of-*.json"}, QDir::Files, QDir::Name);
        if (folder.exists() && names.isEmpty())
            throw InputError({path}, Text::tr("there is no shard file in this folder"));
        if (!folder.exists())
            files.push_back(readTextFile(path));
        for (const QString& name : names)
            files.push_back(readTextFile(folder.filePath(name)));
    }
    if (files.empty())
        throw InputError(Text::tr("name the shard files, or their folder"));
    return deliverStudy(arguments, {},
                        [&](const StudyControl&, Report&) { return monteCarloReport(mergeShardFiles(files)); });
}

} // namespace

Command mergeCommand() {
    const Option shards{"SHARDS", {}, Text::tr("Shard files, or folders that hold them"), Use::Repeated};
    return {"merge", Text::tr("Join the shards of a Monte Carlo study into the result of one whole run"),
            Options{shards} + studyOptions("statistics.csv or curve.csv, samples.csv"), runMerge};
}

} // namespace closeup
