#pragma once

#include "core/analysis/report/chart.h"
#include "core/analysis/report/table.h"

#include <QSize>

#include <any>
#include <variant>

namespace closeup {

struct Paragraph {
    QString text;
    Tone tone = Tone::Plain;

    Paragraph(QString words, Tone ownTone = Tone::Plain) : text(std::move(words)), tone(ownTone) {}
};

struct ReportPicture {
    QString caption;
    QByteArray png;
    QSize pixels;
};

/// A member of the JSON that is no figure. Dots in its key nest it.
struct Fact {
    QString key;
    std::variant<bool, double, QString, QStringList, std::monostate> value;
};

/// What an analysis has found, as plain text and numbers with no markup. The terminal, JSON, CSV, HTML and the window
/// each have one writer of it.
struct Report {
    /// The answer, in a sentence or two.
    QString headline{};
    /// For --require and the JSON. People see those that have a title, if `showsFigures` is set.
    Summary figures{};
    /// The main one first.
    std::vector<Table> tables{};
    std::vector<Chart> charts{};
    /// Assumptions and approximations.
    QStringList caveats{};
    /// False while it runs, and if it was cancelled.
    bool isComplete = true;
    /// Cleared where the headline and the tables say it all.
    bool showsFigures = true;
    /// Where it has a figure of the same key, people see the change beside the value.
    Summary baseline{};
    /// What it is of.
    QString title{};
    std::vector<Paragraph> paragraphs{};
    /// Findings, as a list.
    std::vector<Paragraph> points{};
    std::vector<Fact> facts{};
    /// These two are for HTML and PDF.
    std::vector<ReportPicture> pictures{};
    std::vector<Report> sections{};
    /// The typed result behind it, for a caller that has a use of its own, as the map has for a sweep's.
    std::any outcome{};
    /// Any but Plain makes the title a verdict, which HTML and PDF show as a banner.
    Tone titleTone = Tone::Plain;
};

/// Its caveats, led by a warning if it is incomplete.
QStringList caveatsOf(const Report& report);
/// The figures that people see, beside their baseline and the change if the report has one.
Table figuresTable(const Report& report);
/// summary.csv: a row for each figure, then one for each caveat.
Table summaryTable(const Report& report);
/// Green or red for a change that is good or bad news.
Tone toneOf(const FigureChange& change);
/// A table's title, which says so if only its first rows are shown.
QString titleOfFirst(const Table& table, std::size_t shownRows);

} // namespace closeup
