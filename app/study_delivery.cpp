#include "app/study_delivery.h"

#include "app/console.h"
#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/studies/study_files.h"
#include "core/scenario/requirement.h"

#include <QDir>

#include <atomic>
#include <cmath>
#include <csignal>
#include <thread>

namespace closeup {
namespace {

std::atomic<bool> signalReceived = false;

/// Turns Ctrl-C and SIGTERM into a stop request, which a signal handler may not make itself.
class StopOnSignal {
public:
    StopOnSignal()
        : watcher_([this](const std::stop_token& over) {
              while (!over.stop_requested() && !signalReceived)
                  std::this_thread::sleep_for(std::chrono::milliseconds(20));
              source_.request_stop();
          }) {
        handleWith([](int) { signalReceived = true; });
    }
    ~StopOnSignal() { handleWith(SIG_DFL); }

    std::stop_token token() const { return source_.get_token(); }

private:
    static void handleWith(void (*handler)(int)) {
        std::signal(SIGINT, handler);
        std::signal(SIGTERM, handler);
    }

    std::stop_source source_;
    std::jthread watcher_;
};

QString studyTableText(const StudyTable& table, std::size_t mostRows) {
    constexpr qsizetype widestCell = 90;
    QList<QStringList> lines(1 + static_cast<qsizetype>(std::min(mostRows, table.rowCount)));
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const StudyRow cells = line > 0 ? table.row(line - 1) : StudyRow();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const QString text = line > 0 ? table.text(cells, line - 1, column) : table.columns[column].title;
            if (table.columns[column].isShown)
                lines[line] << (text.size() > widestCell ? text.first(widestCell) + u'…' : text);
        }
    }
    const QString title = table.rowCount <= mostRows
                              ? table.title
                              : Text::tr("%1: the first %2 of %3")
                                    .arg(table.title, formatNumber(static_cast<double>(mostRows)),
                                         formatNumber(static_cast<double>(table.rowCount)));
    return title + '\n' + formatColumns(lines);
}

Json studyTableJson(const StudyTable& table, std::size_t mostRows) {
    Json::Array rows;
    for (std::size_t row = 0; row < std::min(mostRows, table.rowCount); ++row) {
        Json::Object members;
        for (const StudyCell& cell : table.row(row)) {
            const StudyColumn& column = table.columns[members.size()];
            members.emplace_back(column.key, column.quantity ? Json(cell.number.value_or(NAN)) : Json(cell.text));
        }
        rows.emplace_back(std::move(members));
    }
    return rows;
}

/// A mistyped folder should not cost an hour's run.
void checkWritable(const QString& folder) {
    QFileInfo existing(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    while (!existing.exists() && !existing.isRoot())
        existing.setFile(existing.path());
    if (!existing.isDir() || !existing.isWritable())
        throw InputError({folder}, Text::tr("%1 is no folder that can be written to").arg(existing.filePath()));
}

/// Nor should a mistyped key.
void checkRequiredKeys(const Arguments& arguments, const StudyReport& partial) {
    arguments.forEach("--require", [&](const QString& text) {
        if (const Requirement requirement(text); findFigure(partial.figures, requirement.key()) == nullptr)
            requirement.valueIn(partial.figures);
    });
}

} // namespace

Options studyOptions(const QString& files) {
    return Options{{"--out", "DIR", Text::tr("Write %1 and summary.csv").arg(files)},
                   {"--top", "N", Text::tr("Print this many rows of each table (20)")}} +
           reportOptions();
}

int deliverStudy(const Arguments& arguments, Report report,
                 const std::function<StudyReport(const StudyControl&, Report&)>& run) {
    const auto mostRows = static_cast<std::size_t>(arguments.whole("--top", 0, INT32_MAX, 20));
    arguments.forEach("--out", checkWritable);
    StudyReport study;
    try {
        const StopOnSignal interruption;
        ProgressLine progress(Text::tr("Studying"));
        StudyControl control{interruption.token(), [&](double fraction) { progress.report(fraction); }};
        if (arguments.has("--require"))
            control.onPartial = [&](const StudyReport& partial) { checkRequiredKeys(arguments, partial); };
        study = run(control, report);
    } catch (const Cancelled&) {
        printErr(Text::tr("closeup: stopped before there was any result"));
        return exitInterrupted;
    }
    report.figures = study.figures;
    report.hidesFigures = true;
    report.paragraphs << study.headline;
    report.caveats = caveatsOf(study);
    report.details.insert(report.details.end(), {{"headline", study.headline}, {"complete", study.isComplete}});
    for (const StudyTable& table : study.tables) {
        if (table.rowCount > 0 && mostRows > 0)
            report.paragraphs << studyTableText(table, mostRows);
        report.details.emplace_back("tables." + table.name, studyTableJson(table, mostRows));
    }
    if (arguments.has("--out") && report.files.empty())
        report.files = studyFiles(arguments.value("--out"), study);
    if (study.isComplete)
        return deliver(arguments, report);
    QMap<QString, QStringList> withoutRequirements;
    if (arguments.has("--json"))
        withoutRequirements["--json"] = {};
    deliver(Arguments(withoutRequirements), report);
    return exitInterrupted;
}

Elements elementsFrom(const Arguments& arguments, const QString& option, const Fabric& fabric) {
    Elements elements;
    arguments.forEach(option, [&](const QString& text) {
        std::ranges::copy(resolveName(fabric, text), std::back_inserter(elements));
    });
    return elements;
}

} // namespace closeup
