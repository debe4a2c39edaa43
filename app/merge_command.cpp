#include "app/command.h"
#include "app/delivery.h"
#include "core/io/report/report_writers.h"
#include "core/io/studies/shard_file.h"
#include "core/io/text/text_file.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QDir>

namespace closeup {
namespace {

int runMerge(const Arguments& arguments) {
    std::vector<TextFile> files;
    for (const QString& path : arguments.values("shards")) {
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
    const Report report = monteCarloReport(mergeShardFiles(files));
    return deliver(arguments, report,
                   arguments.has("out") ? csvFiles(arguments.text("out"), report) : std::vector<OutputFile>());
}

} // namespace

Command mergeCommand() {
    const Parameters own{{.key = "shards",
                          .help = Text::tr("Shard files, or folders that hold them"),
                          .use = Use::Repeated,
                          .isPositional = true},
                         option("out", "DIR", Text::tr("Write each table, and summary.csv, as CSV")),
                         topOption()};
    return {"merge", Text::tr("Join the shards of a Monte Carlo study into the result of one whole run"),
            own + reportOptions(), runMerge};
}

} // namespace closeup
