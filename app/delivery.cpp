#include "app/delivery.h"

#include "app/console.h"
#include "app/input_notes.h"
#include "core/analysis/report/requirement.h"
#include "core/io/report/report_writers.h"
#include "core/io/text/input_files.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QDir>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <thread>

namespace closeup {
namespace {

std::atomic<bool> signalReceived = false;

/// Turns Ctrl-C and SIGTERM into a stop request, which a signal handler may not make itself.
class StopOnSignal {
public:
    StopOnSignal() : watcher_([this](const std::stop_token& over) { watch(over); }) {
        handleWith([](int) { signalReceived = true; });
    }
    ~StopOnSignal() { handleWith(SIG_DFL); }

    std::stop_token token() const { return source_.get_token(); }

private:
    static void handleWith(void (*handler)(int)) {
        std::signal(SIGINT, handler);
        std::signal(SIGTERM, handler);
    }

    /// The wait ends as soon as the work is over, so that a quick command is not kept waiting.
    void watch(const std::stop_token& over) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!over.stop_requested() && !signalReceived)
            never.wait_for(lock, over, std::chrono::milliseconds(20), [] { return false; });
        source_.request_stop();
    }

    std::stop_source source_;
    std::jthread watcher_;
};

/// A mistyped key should not cost an hour's run either.
void checkRequiredKeys(const Arguments& arguments, const Report& partial) {
    arguments.forEach("require", [&](const QString& text) {
        if (const Requirement requirement(text); findFigure(partial.figures, requirement.key()) == nullptr)
            requirement.valueIn(partial.figures);
    });
}

/// Whether --out is a folder in which a table could replace an input. The first partial report tells if one would.
bool holdsInputTable(const Arguments& arguments) {
    return arguments.has("out") && !arguments.has("overwrite") && !arguments.has("shard") &&
           std::ranges::any_of(QDir(arguments.text("out")).entryInfoList({"*.csv"}),
                               [](const QFileInfo& file) { return isInputFile(file.filePath()); });
}

} // namespace

Parameters reportOptions() {
    return {option("json", {}, Text::tr("Print the summary as one JSON object")),
            option("require", "'KEY>=VALUE'", Text::tr("Exit with 1 unless this holds for a key of the JSON"),
                   Use::Repeated)};
}

Parameter topOption() {
    return {.key = "top",
            .type = Parameter::Type::Whole,
            .max = INT32_MAX,
            .defaultValue = 20,
            .help = Text::tr("Print this many rows of each long table")};
}

int deliver(const Arguments& arguments, Report report, const std::vector<OutputFile>& files) {
    QStringList unmet;
    arguments.forEach("require", [&](const QString& text) {
        const Requirement requirement(text);
        if (!report.isComplete)
            return;
        if (const double value = requirement.valueIn(report.figures); !requirement.isMetBy(value))
            unmet << Text::tr("closeup: required %1, but it is %2").arg(requirement.text(), formatExact(value));
    });

    for (const OutputFile& file : files) {
        if (arguments.has("overwrite"))
            permitOverwrite(file.path);
    }
    writeFiles(files);
    tellUntakenOptions(arguments);
    if (arguments.has("overwrite") && files.empty())
        tellIdleOption("--overwrite", Text::tr("no file was written"));
    if (arguments.has("top") &&
        std::ranges::all_of(report.tables, [](const Table& table) { return table.title.isEmpty(); }))
        tellIdleOption("--top", Text::tr("no table is printed"));
    std::ranges::copy(inputFacts(), std::back_inserter(report.facts));
    const auto maxRows = Arguments({topOption()}, arguments.given()).as<std::size_t>("top");
    if (arguments.has("json"))
        printOut(QString::fromUtf8(formatJson(reportJson(report, maxRows))).trimmed());
    else if (const QString text = reportText(report, maxRows); !text.isEmpty())
        printOut(text);
    for (const OutputFile& file : files)
        printErr(Text::tr("Wrote %1").arg(file.path));
    for (const QString& line : unmet)
        printErr(line);
    return !report.isComplete ? exitInterrupted : unmet.isEmpty() ? exitDone : exitRequirementFailed;
}

Report runInTerminal(const Arguments& arguments, const std::function<Report(const RunControl&)>& run) {
    const StopOnSignal interruption;
    ProgressLine progress(Text::tr("Working…"));
    RunControl control{interruption.token(), [&](double fraction) { progress.report(fraction); }};
    const bool mayHitInput = holdsInputTable(arguments);
    if (arguments.has("require") || mayHitInput) {
        control.onPartial = [&](const Report& partial) {
            if (!partial.figures.empty())
                checkRequiredKeys(arguments, partial);
            for (const Table& table : partial.tables) {
                if (mayHitInput && !table.name.isEmpty())
                    requireNoInput(QDir(arguments.text("out")).filePath(table.name + ".csv"));
            }
        };
    }
    return run(control);
}

void checkOutSparesInputs(const Arguments& arguments) {
    if (!arguments.has("overwrite"))
        arguments.forEach("out", requireNoInput);
}

void checkWritable(const QString& folder) {
    QFileInfo existing(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    while (!existing.exists() && !existing.isRoot())
        existing.setFile(existing.path());
    if (!existing.isDir() || !existing.isWritable())
        throw InputError({folder}, Text::tr("%1 is no folder that can be written to").arg(existing.filePath()));
}

} // namespace closeup
