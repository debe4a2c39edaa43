#pragma once

#include "core/analysis/report/chart.h"
#include "core/model/fabric/element.h"

#include <functional>
#include <variant>

namespace closeup {

struct Scenario;

/// A number, a text, or blank. A number that is not finite counts as blank, but for the slowdown of a stopped job.
struct Cell {

    /// What people see, where the column's own way of writing the value will not do.
    QString shown;
    Tone tone = Tone::Plain;

    Cell() = default;
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Cell(Number number) : holds_(Holds::Number), number_(static_cast<double>(number)) {}
    Cell(std::optional<double> number) : Cell(number ? Cell(*number) : Cell()) {}
    Cell(QString text) : holds_(Holds::Text), text_(std::move(text)) {}
    Cell(Cell plain, QString forPeople, Tone ownTone = Tone::Plain) : Cell(std::move(plain)) {
        shown = std::move(forPeople);
        tone = ownTone;
    }

    // What files and scripts get.
    std::optional<double> number() const { return holds_ == Holds::Number ? std::optional(number_) : std::nullopt; }
    bool isText() const { return holds_ == Holds::Text; }
    const QString& text() const { return text_; }
    bool operator==(const Cell&) const = default;

private:
    // No variant: GCC 12 takes one that holds a QString for uninitialised.
    enum class Holds { Nothing, Number, Text };
    Holds holds_ = Holds::Nothing;
    double number_ = 0;
    QString text_;
};

using Row = std::vector<Cell>;

struct Column {
    /// The heading in CSV and the key in JSON, with the unit at its end. Empty for a column that only people see.
    QString key;
    /// Empty for a column that only files and scripts get.
    QString title{};
    /// Missing for text.
    std::optional<Quantity> quantity{};
    /// Left empty where the table makes whole rows.
    std::function<Cell(std::size_t row)> cell{};
    /// Holds words such as "down", which people see translated.
    bool isStatus = false;
    /// The tool tip of its heading.
    QString help{};
    /// Holds flags of the command line with no text of the user's, which a script must get as they are.
    bool holdsFlags = false;

    /// A cell of this column, for people.
    QString textOf(const Cell& one) const;
};

/// A title, or none where the column would tell people nothing.
inline QString titleIf(bool isShown, const QString& title) {
    return isShown ? title : QString();
}

/// Rows that belong together, from `firstRow` up to the next group. The window folds them away.
struct RowGroup {
    QString title;
    QString help;
    std::size_t firstRow = 0;
    /// Stands for them all while they are folded; empty if there are none.
    Row gist{};
    std::vector<Chart> charts{};
    bool startsOpen = false;
};

/// Rows that read the same in the window, the terminal, CSV, JSON and HTML. There may be millions, so they are made
/// when asked for, and on any thread: the functions capture immutable values.
struct Table {
    /// The CSV file's name, less its extension. Without one there is no file.
    QString name{};
    /// Without one, only files get the table.
    QString title{};
    std::vector<Column> columns{};
    std::size_t rowCount = 0;
    /// Makes a row at once. Left empty where each column makes its own cells, which is quicker to sort.
    std::function<Row(std::size_t row)> makeRow{};
    /// What a row is about, to select on the map. May be empty.
    std::function<Elements(std::size_t row)> subjectOf{};

    /// Edits a scenario into a row's case, such as the failures of a sweep. Empty if the rows are no cases.
    std::function<void(std::size_t row, Scenario&)> applyCase{};
    /// Where the JSON holds all of its rows; see reportJson.
    QString jsonKey{};
    /// People are shown all of it, never just the first rows.
    bool isWhole = false;
    std::vector<RowGroup> groups{};
    /// Rows that only the CSV file has, under the rest: totals, caveats. They may lack their last cells.
    std::vector<Row> footer{};

    /// For a table that is short enough to make in advance.
    void setRows(std::vector<Row> rows);
    Row row(std::size_t index) const;
    Cell cell(std::size_t index, std::size_t column) const;
    /// Null if none does.
    const RowGroup* groupStartingAt(std::size_t index) const;
    /// The places of the columns that people see.
    std::vector<std::size_t> shownColumns() const;
};

} // namespace closeup
