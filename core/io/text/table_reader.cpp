#include "core/io/text/table_reader.h"

#include "core/io/workbook/workbook.h"
#include "core/model/base/text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

constexpr int rowsSearched = 50;
constexpr qsizetype longestHeading = 80;
constexpr qsizetype maxHeadings = 1000;

/// What stands around a unit in a heading: "rate (Mb/s)", "size_in_MB".
QString bareUnit(QStringView text) {
    static const QRegularExpression around(R"(^[\s_(\[/,:-]*(?:in[\s_])?|[\s)\]]*$)");
    return text.toString().normalized(QString::NormalizationForm_KC).remove(around);
}

/// The second "Port" of a header becomes "Port 2", which is how a table with the same headings for both ends of a
/// cable tells them apart.
QStringList numberRepeats(QStringList headings) {
    QHash<QString, int> seen;
    for (QString& heading : headings) {
        if (heading.size() > longestHeading)
            continue;
        if (const int count = ++seen[foldedWord(heading)]; count > 1 && !heading.isEmpty())
            heading += ' ' + QString::number(count);
    }
    return headings;
}

/// Joins a row of group names, each standing over the columns up to the next, with the row of headings below it.
QStringList joinHeadings(const QStringList& groups, QStringList headings) {
    QString group;
    headings.resize(std::max(groups.size(), headings.size()));
    for (qsizetype index = 0; index < headings.size(); ++index) {
        if (!groups.value(index).isEmpty())
            group = groups[index];
        // A heading that is merged over both rows stands in each.
        if (headings[index] != groups.value(index))
            headings[index] = (group + ' ' + headings[index]).trimmed();
    }
    return headings;
}

struct Header {
    QStringList headings;
    std::vector<TableReader::Match> matches;
    /// How many columns were found; 0 unless all the required ones were.
    qsizetype found = 0;
};

class HeaderMatcher {
public:
    HeaderMatcher(const std::vector<ColumnSpec>& columns, const ColumnMap& chosen)
        : columns_(columns), chosen_(chosen), ranks_(columns.size()) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const QStringList& headings = columns[column].headings;
            for (qsizetype rank = headings.size() - 1; rank >= 0; --rank)
                ranks_[column].insert(foldedWord(headings[rank]), rank);
        }
    }

    bool hasChoices() const { return !chosen_.isEmpty(); }

    Header match(const QStringList& cells) const {
        if (cells.size() > maxHeadings)
            return {};
        Header header{numberRepeats(cells), std::vector<TableReader::Match>(columns_.size())};
        std::vector<bool> taken(cells.size());
        for (const bool chosenPass : {true, false}) {
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                const QString& key = columns_[column].headings.first();
                if (chosen_.contains(key) != chosenPass)
                    continue;
                TableReader::Match& match = header.matches[column];
                match = chosenPass ? chosenMatch(column, header.headings) : bestMatch(column, header.headings, taken);
                if (match.index >= 0) {
                    taken[match.index] = true;
                    ++header.found;
                } else if (columns_[column].required || !chosen_.value(key).isEmpty()) {
                    return {};
                }
            }
        }
        return header;
    }

private:
    TableReader::Match chosenMatch(std::size_t column, const QStringList& headings) const {
        const QString choice = chosen_[columns_[column].headings.first()];
        const auto named = std::ranges::find(headings, foldedWord(choice), [](auto& each) { return foldedWord(each); });
        const int number = choice.toInt();
        const auto index = number > 0 ? number - 1 : static_cast<int>(named - headings.begin());
        if (choice.isEmpty() || index >= headings.size() || (columns_[column].required && headings[index].isEmpty()))
            return {};
        const QString& heading = headings[index];
        for (qsizetype split = 0; split < std::min(heading.size(), longestHeading); ++split) {
            if (split > 0 && heading[split - 1].isLetterOrNumber())
                continue;
            if (const auto scale = unitScale(bareUnit(heading.sliced(split)), columns_[column].dimension))
                return {index, scale};
        }
        return {index};
    }

    TableReader::Match bestMatch(std::size_t column, const QStringList& headings,
                                 const std::vector<bool>& taken) const {
        TableReader::Match best;
        qsizetype bestRank = columns_[column].headings.size() + 1;
        for (int index = 0; index < headings.size(); ++index) {
            if (taken[index] || headings[index].isEmpty() || headings[index].size() > longestHeading)
                continue;
            const auto [rank, scale] = rankOf(column, headings[index]);
            if (rank >= 0 && rank < bestRank) {
                best = {index, scale};
                bestRank = rank;
            }
        }
        return best;
    }

    /// The place of a heading among a column's headings, or -1, and the unit that it ends in.
    std::pair<qsizetype, std::optional<double>> rankOf(std::size_t column, QStringView heading) const {
        const Dimension dimension = columns_[column].dimension;
        const qsizetype wholeRank = ranks_[column].value(foldedWord(heading), -1);
        for (qsizetype split = 0; dimension != Dimension::None && split < heading.size(); ++split) {
            const QString name = foldedWord(heading.first(split));
            if (!name.isEmpty() && !ranks_[column].contains(name))
                continue;
            const QString unit = bareUnit(heading.sliced(split));
            // A unit alone is a heading where it says what is measured: "Mbps" does, "s" and "M" do not.
            if (name.isEmpty() && !((dimension == Dimension::Rate && unit.size() >= 3) ||
                                    (dimension == Dimension::Size && unit.size() >= 2)))
                continue;
            if (const auto scale = unitScale(unit, dimension))
                return {wholeRank >= 0 ? wholeRank : ranks_[column].value(name, 0), scale};
        }
        return {wholeRank, std::nullopt};
    }

    const std::vector<ColumnSpec>& columns_;
    const ColumnMap& chosen_;
    std::vector<QHash<QString, qsizetype>> ranks_;
};

/// Whether a row has a number in it, or is echoed by another row near it.
template <class Echoes>
bool hasNumberOrEcho(RowReader rows, const Echoes& echoes) {
    const QStringList cells = rows.cells();
    if (std::ranges::any_of(cells, [](const QString& cell) { return looksLikeQuantity(cell); }))
        return true;
    for (int row = 0; row < rowsSearched && rows.isNearTop() && rows.next(); ++row) {
        if (rows.cells() != cells && echoes(rows.cells()))
            return true;
    }
    return false;
}

/// Whether a row holds values rather than headings: a number, or a text that comes again further down.
bool holdsValues(const RowReader& rows) {
    return hasNumberOrEcho(rows, [&](const QStringList& below) {
        return std::ranges::any_of(rows.cells(),
                                   [&](const QString& cell) { return !cell.isEmpty() && below.contains(cell); });
    });
}

/// Devices may be called "a" and "b", as columns may. A row of them matches nothing else, and has a number in it or
/// a name that comes again below.
bool matchesByChance(const RowReader& rows, const Header& header) {
    const auto echoes = [&](const QStringList& below) {
        return std::ranges::any_of(header.matches, [&](const TableReader::Match& match) {
            return match.index >= 0 && below.value(match.index) == rows.cells()[match.index];
        });
    };
    return header.found <= 2 && hasNumberOrEcho(rows, echoes);
}

QString rowText(const RowReader& rows) {
    QStringList cells = rows.cells();
    cells.removeAll(QString());
    return cells.join(rows.delimiter() == u' ' ? " " : ", ");
}

/// As a workbook stores it, or as Excel writes it to CSV: "1-Jan".
bool isDateCell(const QString& cell) {
    static const QRegularExpression written(
        R"(^\d\d?(?:-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|月\d\d?日)$)");
    return cell.startsWith(dateCellMark) ||
           (!cell.isEmpty() && cell.front().isDigit() && cell.back().isLetter() && cell.contains(written));
}

/// A line of dashes under headings, as terminals and Markdown have.
bool isRuleRow(const QStringList& cells) {
    const auto isDrawn = [](const QString& cell) {
        return std::ranges::all_of(cell, [](QChar letter) { return QStringView(u"-=:+| ─").contains(letter); });
    };
    return std::ranges::all_of(cells, isDrawn) &&
           std::ranges::any_of(cells, [](auto& cell) { return cell.size() > 2; });
}

/// Leaves `rows` before the first row of data, and the rows above the headings in `above`.
Header findHeader(RowReader& rows, const HeaderMatcher& matcher, bool mayBeAbsent, FileAccount& above) {
    RowReader before = rows;
    for (int row = 0; row < rowsSearched && rows.isNearTop() && rows.next(); ++row, before = rows) {
        if (row > 0 && !isRuleRow(before.cells()))
            above.skip(before.where(), Text::tr("Rows above the headings"), rowText(before));
        Header header = matcher.match(rows.cells());
        RowReader below = rows;
        if (rows.cells().contains(QString()) && below.next()) {
            Header joined = matcher.match(joinHeadings(rows.cells(), below.cells()));
            const qsizetype foundBelow = matcher.match(below.cells()).found;
            // Numbers match any row, so there a row of group names shows by being half blank over more headings.
            const bool isOverHeadings = mayBeAbsent && joined.found > 0 && !holdsValues(below) &&
                                        rows.cells().count(QString()) * 2 >= rows.cells().size();
            if (isOverHeadings || (joined.found > header.found && joined.found >= foundBelow)) {
                rows = below;
                return joined;
            }
            // "Source" and "Destination" may be group names even where the headings below do not join with them.
            if (foundBelow > header.found)
                continue;
        }
        if (header.found == 0 || (!matcher.hasChoices() && matchesByChance(rows, header)))
            continue;
        if (mayBeAbsent && holdsValues(rows)) {
            rows = before;
            for (qsizetype index = 0; index < header.headings.size(); ++index)
                header.headings[index] = QString::number(index + 1);
        }
        return header;
    }
    return {};
}

TableReader requireTable(const TextFile& file, const std::vector<ColumnSpec>& columns, const ColumnMap& chosen) {
    if (std::optional<TableReader> table = TableReader::find(file, columns, chosen))
        return std::move(*table);
    QStringList wanted;
    for (const ColumnSpec& column : columns) {
        const QString choice = chosen.value(column.headings.first());
        if (column.required || !choice.isEmpty())
            wanted << (choice.isEmpty() ? column.headings.first() : choice);
    }
    throw InputError(file.at(), Text::tr("no row near the top has the headings %1; the first row has %2")
                                    .arg(quotedList(wanted, 12), quotedList(previewTable(file, 0).headings, 12)));
}

} // namespace

QString foldedWord(QStringView text) {
    QString word = text.toString().normalized(QString::NormalizationForm_KC).toCaseFolded();
    word.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    return word;
}

bool hasUnitInCapitals(QStringView text) {
    static const QRegularExpression unit("(?<![A-Za-z])[KMGT]B[/_]S(?:EC)?(?![A-Za-z])");
    return text.contains(u'S') && text.contains(unit);
}

bool isErrorCell(QStringView cell) {
    if (cell.startsWith(dateCellMark))
        return true;
    // Excel's own, in English, German, French and Spanish, and LibreOffice's numbered ones.
    static const QRegularExpression error(
        R"(^(?:#(?:N/A|NV|N/D|GETTING_DATA|[¡¿]?[\p{Lu}/0_]{3,12}[!?]|#{3,})|Err:5\d\d)$)");
    return (cell.startsWith(u'#') || cell.startsWith(u"Err:")) && cell.contains(error);
}

bool isPlaceholder(QStringView cell) {
    static const QStringList words{"n/a", "n.a.", "<na>", "nan",     "null", "(null)", "none",
                                   "tbd", "tba",  "tbc",  "(blank)", "-",    "--",     "---",
                                   "–",   "—",    "?",    "??",      "???",  "无",     "待定"};
    constexpr qsizetype longest = 7;
    // Most names end in a digit, and tables have millions.
    return !cell.isEmpty() && cell.size() <= longest && !cell.back().isDigit() &&
           (cell == u"NA" || words.contains(cell, Qt::CaseInsensitive));
}

TableReader::TableReader(const TextFile& file, const std::vector<ColumnSpec>& columns, const ColumnMap& chosen)
    : TableReader(requireTable(file, columns, chosen)) {}

TableReader::TableReader(RowReader rows, std::vector<ColumnSpec> columns, QStringList headings,
                         std::vector<Match> matches, FileAccount above)
    : rows_(rows), start_(std::move(rows)), columns_(std::move(columns)), headings_(std::move(headings)),
      matches_(std::move(matches)), account_(std::move(above)) {
    takeUnitsRow();
}

std::optional<TableReader> TableReader::find(const TextFile& file, const std::vector<ColumnSpec>& columns,
                                             const ColumnMap& chosen) {
    QStringList keys;
    for (const ColumnSpec& column : columns)
        keys << column.headings.first();
    for (const QString& key : chosen.keys()) {
        if (!keys.contains(key))
            throw InputError(Text::tr("%1 is not a column; the columns are %2").arg(quoted(key), keys.join(", ")));
    }
    const HeaderMatcher matcher(columns, chosen);
    const bool byNumber =
        !chosen.isEmpty() && std::ranges::all_of(chosen, [](auto& each) { return each.isEmpty() || each.toInt() > 0; });
    for (const QChar delimiter : byNumber ? QString(guessDelimiter(file)) : tableDelimiters()) {
        RowReader rows(file, delimiter);
        Header header;
        FileAccount above;
        try {
            header = findHeader(rows, matcher, byNumber, above);
        } catch (const InputError&) {
            // Quotes that make no sense with one delimiter may with another.
            continue;
        }
        if (header.found > 0)
            return TableReader(rows, columns, std::move(header.headings), std::move(header.matches), std::move(above));
    }
    return std::nullopt;
}

/// Some tables give the units in a row of their own under the headings.
void TableReader::takeUnitsRow() {
    RowReader below = rows_;
    if (!below.next())
        return;
    std::vector<Match> withUnits = matches_;
    bool hasUnit = false;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const QString unit = bareUnit(below.cells().value(matches_[column].index));
        if (unit.isEmpty())
            continue;
        withUnits[column].scale = unitScale(unit, columns_[column].dimension);
        if (!withUnits[column].scale)
            return;
        hasUnit = true;
    }
    if (hasUnit) {
        matches_ = std::move(withUnits);
        rows_ = start_ = below;
    }
}

QStringList TableReader::unusedHeadings() const {
    QStringList unused;
    for (int index = 0; index < headings_.size(); ++index) {
        if (!headings_[index].isEmpty() && std::ranges::find(matches_, index, &Match::index) == matches_.end() &&
            !alsoUsed_.contains(index))
            unused << headings_[index];
    }
    return unused;
}

FileAccount TableReader::account() const {
    FileAccount all = account_;
    const Location file{where().file};
    all.skipNamed(file, Text::tr("Columns"), unusedHeadings());
    QStringList numbers;
    for (const int index : unheaded_) {
        if (!alsoUsed_.contains(index) && std::ranges::find(matches_, index, &Match::index) == matches_.end())
            numbers << QString::number(index + 1);
    }
    all.skipNamed(file, Text::tr("Columns with no heading, by number"), numbers);
    if (!unitInCapitals_.isEmpty())
        all.warn(
            file,
            Text::tr("the unit of %1 is in capitals, and was read as bytes per second. For bits, write it as in Gb/s")
                .arg(quoted(unitInCapitals_)));
    return all;
}

void TableReader::refuseUnused(const QString& words, const QString& advice) const {
    static const QRegularExpression camelCase(R"((?<=\p{Ll}{2})(?=\p{Lu}))");
    const QRegularExpression word("(?<![a-z])(?:" + words + ")(?![a-z])", QRegularExpression::CaseInsensitiveOption);
    for (const QString& unused : unusedHeadings()) {
        if (unused.left(longestHeading).replace(camelCase, " ").contains(word))
            throw InputError(start_.where(),
                             Text::tr("the column %1 could change the answer, and is not understood. %2. To go "
                                      "on without it, remove it or head it \"notes\"")
                                 .arg(quoted(unused), advice));
    }
}

void TableReader::skipRow(const QString& reason) {
    account_.skip(where(), reason, rowText(rows_));
}

TablePreview TableReader::preview(int maxRows) const {
    TablePreview top{headings_, {}};
    for (RowReader rows = start_; top.rows.size() < maxRows && rows.next();)
        top.rows << rows.cells();
    return top;
}

qint64 TableReader::countRowsLeft() const {
    qint64 count = 0;
    bool isDecided = false;
    for (const QChar letter : rows_.textLeft()) {
        if (letter == u'\n') {
            isDecided = false;
        } else if (!isDecided && (letter == u'#' || letter.isLetterOrNumber())) {
            count += letter == u'#' ? 0 : 1;
            isDecided = true;
        }
    }
    return count;
}

bool TableReader::isComment() const {
    const QStringList& cells = rows_.cells();
    const QString& first = cells.first();
    if (!rows_.isComment() || (isErrorCell(first) && (cells.size() > 1 || first[1] != u'#')))
        return false;
    if (cells.size() == 1 || first.size() == 1 || first[1].isSpace() || first[1] == u'#')
        return true;
    if (std::ranges::find(matches_, 0, &Match::index) == matches_.end() && first[1].isDigit())
        return false;
    throw InputError(where(), Text::tr("%1 could be a name or a comment. Put a name in double quotes, or a space "
                                       "after the # of a comment")
                                  .arg(quoted(first)));
}

/// A device may be called "total", but then its row names another.
bool TableReader::isTotal() const {
    static const QRegularExpression word(
        R"(^(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt|[合总小]计)(?:$|[ :：(])|. total$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString& label = *std::ranges::find_if_not(rows_.cells(), &QString::isEmpty);
    if ((label.back().isDigit() && !label.contains(u' ')) || !label.contains(word))
        return false;
    for (int column = 0; column < static_cast<int>(columns_.size()); ++column) {
        const QString& cell = text(column);
        if (columns_[column].required && !cell.isEmpty() && cell != label && !isPlaceholder(cell) &&
            !looksLikeQuantity(cell))
            return false;
    }
    return true;
}

bool TableReader::takeAsData() {
    const QStringList& cells = rows_.cells();
    if (isRuleRow(cells))
        return false;
    // Files that were joined repeat their header.
    if (cells.first() == headings_.first() && !looksLikeQuantity(cells.first()) &&
        cells.value(1) == headings_.value(1) && numberRepeats(cells) == headings_)
        skipRow(Text::tr("Repeated headings"));
    else if (isComment())
        skipRow(Text::tr("Comments"));
    else if (isTotal())
        skipRow(Text::tr("Rows of totals"));
    else
        return true;
    return false;
}

void TableReader::checkCell(int column) const {
    const QString& cell = text(column);
    if (isDateCell(cell))
        throw InputError(where(),
                         Text::tr("the column %1 holds the date or time %2, which is what a spreadsheet makes of "
                                  "entries such as 1/1. Format the column as text, and enter it again")
                             .arg(quoted(heading(column)), quoted(QString(cell).remove(dateCellMark.toString()))));
    if (cell == uncalculatedCell)
        throw InputError(where(), Text::tr("the column %1 holds a formula with no stored value. Open the workbook in a "
                                           "spreadsheet program, and save it")
                                      .arg(quoted(heading(column))));
    if (isErrorCell(cell))
        throw InputError(where(), Text::tr("the column %1 holds %2, the error of a spreadsheet's formula. Mend the "
                                           "formula, or remove the row")
                                      .arg(quoted(heading(column)), quoted(cell)));
    if (!columns_[column].required || columns_[column].mayBeBlank)
        return;
    if (cell.isEmpty())
        throw InputError(where(), Text::tr("the column %1 is blank in this row").arg(quoted(heading(column))));
    if (isPlaceholder(cell))
        throw InputError(where(),
                         Text::tr("the column %1 holds %2, which stands for no value. Fill it in, or remove the row")
                             .arg(quoted(heading(column)), quoted(cell)));
}

void TableReader::checkRow() {
    const QStringList& cells = rows_.cells();
    if (cells.size() > headings_.size() &&
        !std::all_of(cells.begin() + headings_.size(), cells.end(), [](auto& cell) { return cell.isEmpty(); }))
        throw InputError(where(), Text::tr("the row has %1 cells and the header %2. A name or number that holds the "
                                           "separator needs double quotes around it")
                                      .arg(cells.size())
                                      .arg(headings_.size()));
    const bool isShort = cells.size() < headings_.size();
    if (isShort && rows_.endsAbruptly() && fullRows_ > 0 && shortRows_ == 0)
        throw InputError(where(), Text::tr("the last row has %1 of %2 cells: the file looks cut off")
                                      .arg(cells.size())
                                      .arg(headings_.size()));
    ++(isShort ? shortRows_ : fullRows_);
    for (int column = 0; column < static_cast<int>(columns_.size()); ++column)
        checkCell(column);
    for (int index = 0; index < std::min(cells.size(), headings_.size()); ++index) {
        if (headings_[index].isEmpty() && !cells[index].isEmpty() && !unheaded_.contains(index))
            unheaded_ << index;
    }
}

bool TableReader::next() {
    while (rows_.next()) {
        if (takeAsData()) {
            checkRow();
            return true;
        }
    }
    return false;
}

const QString& TableReader::text(int column) const {
    static const QString blank;
    const int index = matches_[column].index;
    return index >= 0 && index < rows_.cells().size() ? rows_.cells()[index] : blank;
}

std::optional<double> TableReader::quantity(int column, double bareScale) const {
    const QString& cell = text(column);
    if (cell.isEmpty())
        return std::nullopt;
    if (const QString& withUnit = cell.back().isDigit() ? headings_[matches_[column].index] : cell;
        columns_[column].dimension == Dimension::Rate && unitInCapitals_.isEmpty() && hasUnitInCapitals(withUnit))
        unitInCapitals_ = withUnit;
    if (!mark_ && needsDecimalMark(cell)) {
        QList<int> numeric{matches_[column].index};
        for (std::size_t other = 0; other < columns_.size(); ++other) {
            if (columns_[other].dimension != Dimension::None)
                numeric << matches_[other].index;
        }
        mark_ = findDecimalMark(start_, numeric);
    }
    try {
        return parseQuantity(cell, columns_[column].dimension, matches_[column].scale.value_or(bareScale),
                             mark_.value_or(DecimalMark::Unknown));
    } catch (const InputError& error) {
        throw InputError(where(), Text::tr("in the column %1, %2").arg(quoted(heading(column)), error.cause()));
    }
}

TablePreview previewTable(const TextFile& file, int maxRows) {
    RowReader rows(file, guessDelimiter(file));
    QList<QStringList> top;
    qsizetype widest = 0;
    const auto filled = [](const QStringList& cells) { return cells.size() - cells.count(QString()); };
    while (top.size() < rowsSearched + maxRows && rows.isNearTop() && rows.next()) {
        if (rows.isComment())
            continue;
        top << rows.cells().mid(0, maxHeadings);
        widest = std::max(widest, filled(top.last()));
    }
    // Titles fill few of a table's columns.
    while (!top.isEmpty() && filled(top.first()) * 2 <= widest)
        top.removeFirst();
    return {numberRepeats(top.value(0)), top.mid(1, maxRows)};
}

} // namespace closeup
