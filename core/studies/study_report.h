#pragma once

#include "core/fabric/failures.h"
#include "core/studies/impact.h"

#include <functional>

namespace closeup {

/// A number, a text, or blank.
struct StudyCell {
    std::optional<double> number;
    QString text;
    /// What people see, where files and scripts get the text in English.
    QString title;

    StudyCell() = default;
    StudyCell(double value) : number(value) {}
    StudyCell(QString words) : text(std::move(words)) {}
    StudyCell(QString english, QString shown) : text(std::move(english)), title(std::move(shown)) {}
    bool operator==(const StudyCell&) const = default;
};

/// A word such as "pass".
StudyCell statusCell(const QString& word);

using StudyRow = std::vector<StudyCell>;

struct StudyColumn {
    /// The heading in CSV and the key in JSON.
    QString key;
    QString title;
    /// Missing for text.
    std::optional<Quantity> quantity{};
    /// False where it would tell people nothing, such as job figures with no jobs. Files have every column.
    bool isShown = true;
};

/// Rows are made when asked for: a sweep may have hundreds of thousands.
struct StudyTable {
    /// The CSV file's name, less its extension.
    QString name;
    QString title;
    std::vector<StudyColumn> columns;
    std::size_t rowCount = 0;
    std::function<StudyRow(std::size_t row)> row{};
    /// The scenario's whole list of failures in a row's case. Empty if the rows are no cases.
    std::function<Failures(std::size_t row)> failuresOf{};
    /// What a row is about, to select on the map. May be empty.
    std::function<Elements(std::size_t row)> subjectOf{};
    /// Set where each row has a unit of its own, which then holds for all its numbers.
    std::function<Quantity(std::size_t row)> quantityOf{};

    /// A cell of a row that has been made, for people.
    QString text(const StudyRow& cells, std::size_t rowIndex, std::size_t column) const;
};

/// Points on a line, or bars, with a band of uncertainty where `low` is below `high`.
struct StudySeries {
    struct Point {
        double x = 0;
        double y = 0;
        double low = 0;
        double high = 0;
    };
    QString name;
    std::vector<Point> points{};
};

struct StudyChart {
    enum class Shape { Line, Steps, Bars };

    QString title{};
    QString xTitle{};
    QString yTitle{};
    Shape shape = Shape::Line;
    std::vector<StudySeries> series{};
};

/// What a study has found. The window, the terminal, the JSON and the CSV files all read this.
struct StudyReport {
    /// The answer, in a sentence or two.
    QString headline{};
    /// For --require and the JSON.
    Summary figures{};
    /// The main one first.
    std::vector<StudyTable> tables{};
    std::vector<StudyChart> charts{};
    QStringList caveats{};
    /// False while it runs, and if it was cancelled.
    bool isComplete = true;
};

/// As formatQuantity, for a value that may be below zero.
QString formatSigned(Quantity quantity, double value);

/// Its caveats, led by a warning if it is incomplete.
QStringList caveatsOf(const StudyReport& report);

/// Appends a column, or a cell, for each of impactFigures.
void addImpactColumns(std::vector<StudyColumn>& columns, const Yardstick& yardstick);
void addImpactCells(StudyRow& row, const Yardstick& yardstick, const Impact& impact);

/// The sentence that every study with a bisection column owes its reader.
QString bisectionCaveat();

} // namespace closeup
