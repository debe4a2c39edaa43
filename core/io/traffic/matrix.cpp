#include "core/io/text/table_reader.h"
#include "core/io/traffic/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace closeup {
namespace {

bool isNoTraffic(const QString& cell) {
    return cell.isEmpty() || cell == u"0" || cell == u"-" || cell == u"–";
}

bool isMostlyNumbers(const QStringList& cells) {
    const QStringList front = cells.mid(1, 100);
    const auto numbers = std::ranges::count_if(front, [](const QString& cell) { return looksLikeQuantity(cell); });
    const auto others = std::ranges::count_if(
        front, [](const QString& cell) { return !isNoTraffic(cell) && !looksLikeQuantity(cell); });
    return numbers > others || (others == 0 && cells.size() > 1 && looksLikeQuantity(cells.first()));
}

QStringList withoutBlankEnd(QStringList cells) {
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

bool nextRow(RowReader& rows) {
    while (rows.next()) {
        if (!rows.isComment() || isErrorCell(rows.cells().first()))
            return true;
    }
    return false;
}

/// The first row of numbers, and the text above it.
struct MatrixTop {
    RowReader beforeNumbers;
    QList<QStringList> above;
};

std::optional<MatrixTop> findTop(const TextFile& file) {
    constexpr int maxTitleRows = 20;
    RowReader rows(file, guessDelimiter(file));
    MatrixTop top{rows, {}};
    while (top.above.size() < maxTitleRows && rows.isNearTop() && rows.next()) {
        if (!rows.isComment() && isMostlyNumbers(rows.cells()))
            return top;
        top.above << withoutBlankEnd(rows.cells());
        top.beforeNumbers = rows;
    }
    return std::nullopt;
}

struct MatrixLayout {
    RowReader beforeBody;
    qsizetype size = 0;
    QStringList columnLabels{};
    Location labelsAt{};
    bool hasRowLabels = false;
    /// Titles and the corner cell, where a unit may stand.
    QString notes{};
};

/// Whether the first row of numbers numbers the columns: it has a corner that is no number, and the same labels run
/// down the first column or the corner is a word.
bool isNumberedHeader(const QStringList& first, const QStringList& firstColumn) {
    const QSet<QString> across(first.begin() + 1, first.end());
    if (looksLikeQuantity(first[0]) || first.size() != firstColumn.size() || across.size() != first.size() - 1)
        return false;
    return across == QSet<QString>(firstColumn.begin() + 1, firstColumn.end()) ||
           (!isNoTraffic(first[0]) && looksLikeQuantity(firstColumn.last()));
}

bool countsUp(const QStringList& cells) {
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (cells[index] != QString::number(index + (cells[0] == u"1" ? 1 : 0)))
            return false;
    }
    return true;
}

/// No more than there are: the cells that begin with a number above 0, less a row's label and its cell on the diagonal,
/// and less the first row, which may hold labels.
qint64 minFlowCount(const RowReader& beforeNumbers) {
    const QStringView text = beforeNumbers.textLeft();
    const QChar delimiter = beforeNumbers.delimiter();
    qint64 count = 0;
    bool isDecided = false;
    for (const QChar letter : text.sliced(text.indexOf(u'\n') + 1)) {
        if (letter == delimiter || letter == u'\n' || (letter == u'\t' && delimiter == u' ')) {
            count -= letter == u'\n' ? 2 : 0;
            isDecided = false;
        } else if (!isDecided && letter != u'0' && letter != u'.' && letter != u',' && letter != u' ' &&
                   letter != u'"') {
            count += letter >= u'1' && letter <= u'9' ? 1 : 0;
            isDecided = true;
        }
    }
    return count;
}

MatrixLayout findLayout(const TextFile& file) {
    MatrixTop top = *findTop(file);
    requireFlowCount(minFlowCount(top.beforeNumbers), file.at());
    RowReader rows = top.beforeNumbers;
    nextRow(rows);
    const RowReader atFirst = rows;
    const QStringList first = withoutBlankEnd(rows.cells());
    QStringList firstColumn{first[0]};
    qsizetype width = first.size();
    qsizetype cellCount = rows.cells().size();
    while (firstColumn.size() <= limits::endpoints && nextRow(rows)) {
        firstColumn << rows.cells().first();
        width = std::max(width, withoutBlankEnd(rows.cells()).size());
        cellCount = std::max(cellCount, rows.cells().size());
    }
    const qsizetype count = firstColumn.size();
    const QStringList header = top.above.isEmpty() ? QStringList() : top.above.last();
    const bool headerIsComment = header.value(0).startsWith(u'#');

    MatrixLayout layout{.beforeBody = top.beforeNumbers, .size = count, .labelsAt = top.beforeNumbers.where()};
    const bool namesRows = std::ranges::none_of(
        firstColumn, [](const QString& cell) { return isNoTraffic(cell) || looksLikeQuantity(cell); });
    if (!headerIsComment && count > 1 && (header.size() == count || header.size() == count + 1) &&
        (header.size() == count || width > count || cellCount > count)) {
        layout.columnLabels = header.last(count);
        layout.hasRowLabels = header.size() > count || width > count || namesRows;
        top.above.last() = header.first(header.size() - count);
    } else if (isNumberedHeader(first, firstColumn) || (first.size() == count - 1 && countsUp(first))) {
        layout = {atFirst, count - 1, first.last(count - 1), atFirst.where(), width == count || first.size() == count};
        top.above << first.first(first.size() - layout.size);
    } else {
        layout.hasRowLabels = namesRows;
    }
    const qsizetype labelColumns = layout.hasRowLabels ? 1 : 0;
    if (width - labelColumns > layout.size || cellCount - labelColumns < layout.size)
        throw InputError(atFirst.where(),
                         Text::tr("a matrix must be square, and this has %1 rows of %2 numbers. A list "
                                  "of flows needs a header such as src,dst,gbps")
                             .arg(layout.size)
                             .arg(width - labelColumns));
    for (const QStringList& row : top.above)
        layout.notes += row.join(u' ') + ' ';
    return layout;
}

struct CellUnit {
    Dimension dimension = Dimension::Rate;
    double scale = 1;
};

std::optional<CellUnit> cellUnitNamed(QStringView unit) {
    for (const Dimension dimension : {Dimension::Rate, Dimension::Size}) {
        if (const auto scale = unitScale(unit, dimension))
            return CellUnit{dimension, *scale};
    }
    return std::nullopt;
}

QString unitInNotes(const QString& notes) {
    static const QRegularExpression between(R"([\s()\[\]（）,:;=_]+)");
    for (const QString& word : notes.split(between, Qt::SkipEmptyParts)) {
        if (cellUnitNamed(word) && word.size() > 1)
            return word;
    }
    return {};
}

class MatrixReader {
public:
    MatrixReader(const TextFile& file, FlowCollector& flows) : file_(file), flows_(flows), layout_(findLayout(file)) {}

    void read(const QString& chosenUnit) {
        const QString unitName = chosenUnit.isEmpty() ? unitInNotes(layout_.notes) : chosenUnit;
        std::optional<CellUnit> unit = cellUnitNamed(unitName);
        if (!unit && !chosenUnit.isEmpty())
            throw InputError(Text::tr("%1 is no unit of rate or size, as Gb/s and MB are").arg(quoted(chosenUnit)));
        const std::vector<TrafficEnd> columns = columnEnds();
        if (!unit)
            unit = unitOfCells(columns);
        noteUnitInCapitals(unitName);
        accountForRows(chosenUnit.isEmpty() ? unitName : QString());
        std::set<TrafficEnd> sources;
        forEachRow([&](qsizetype row, const RowReader& rows) {
            const TrafficEnd source =
                layout_.hasRowLabels ? labelled(rows.cells().first(), rows.where()) : columns[row];
            if (!sources.insert(source).second)
                throw InputError(rows.where(), Text::tr("a second row for %1").arg(quoted(rows.cells().first())));
            forEachCell(rows, [&](qsizetype column, const QString& cell) {
                Flow flow;
                const double value = valueOf(cell, *unit, rows);
                flows_.traffic().takesMatrixUnit |= cell.back().isDigit();
                (unit->dimension == Dimension::Rate ? flow.demandGbps : flow.bytes) = value;
                if (value > 0)
                    flows_.add(source, columns[column], flow, rows.where());
            });
        });
    }

private:
    void noteUnitInCapitals(const QString& unit) {
        if (!hasUnitInCapitals(unit))
            return;
        flows_.assume(
            Text::tr("The traffic matrix's unit %1 is in capitals, so it could mean bits or bytes. It was read "
                     "as bytes per second; --matrix-unit says otherwise.")
                .arg(quoted(unit)));
        flows_.traffic().assumedUnit = unit.first(1) + "B/s";
    }

    /// The labels of the columns are the last row above the numbers, and a title that gave the unit was used.
    void accountForRows(const QString& unit) {
        const qint64 lastAbove = layout_.beforeBody.where().line;
        for (RowReader rows(file_, layout_.beforeBody.delimiter()); rows.next();) {
            const qint64 line = rows.where().line;
            if (line > lastAbove && !rows.isComment())
                continue;
            const QString text = withoutBlankEnd(rows.cells()).join(u' ');
            if (line > lastAbove)
                flows_.traffic().skip(rows.where(), Text::tr("Comments"), text);
            else if ((line < lastAbove || layout_.columnLabels.isEmpty()) && (unit.isEmpty() || !text.contains(unit)))
                flows_.traffic().skip(rows.where(), Text::tr("Rows above the numbers"), text);
        }
    }

    template <class Visit>
    void forEachRow(const Visit& visit) const {
        RowReader rows = layout_.beforeBody;
        for (qsizetype row = 0; nextRow(rows); ++row)
            visit(row, rows);
    }

    template <class Visit>
    void forEachCell(const RowReader& rows, const Visit& visit) const {
        const qsizetype first = layout_.hasRowLabels ? 1 : 0;
        if (rows.cells().size() < first + layout_.size)
            throw InputError(rows.where(), Text::tr("the row has %1 of the matrix's %2 numbers")
                                               .arg(rows.cells().size() - first)
                                               .arg(layout_.size));
        for (qsizetype column = 0; column < layout_.size; ++column) {
            if (const QString& cell = rows.cells()[first + column]; !isNoTraffic(cell))
                visit(column, cell);
        }
    }

    double valueOf(const QString& cell, const CellUnit& unit, const RowReader& rows) {
        if (!mark_ && needsDecimalMark(cell))
            mark_ = findDecimalMark(layout_.beforeBody);
        return atLocation(rows.where(), [&] {
            return parseQuantity(cell, unit.dimension, unit.scale, mark_.value_or(DecimalMark::Unknown));
        });
    }

    /// The unit of the first cell that has one; failing that, Gb/s unless a cell is too large for a rate.
    CellUnit unitOfCells(const std::vector<TrafficEnd>& columns) {
        std::optional<CellUnit> stated;
        std::optional<double> largestBare;
        forEachRow([&](qsizetype, const RowReader& rows) {
            forEachCell(rows, [&](qsizetype, const QString& cell) {
                const auto lastDigit =
                    std::find_if(cell.rbegin(), cell.rend(), [](QChar each) { return each.isDigit(); });
                if (lastDigit == cell.rbegin()) {
                    largestBare = std::max(largestBare.value_or(0), valueOf(cell, {}, rows));
                } else if (!stated) {
                    const QString unit = cell.right(lastDigit - cell.rbegin()).trimmed();
                    stated = cellUnitNamed(unit);
                    if (hasUnitInCapitals(unit))
                        flows_.warn(rows.where(), Text::tr("the unit of %1 is in capitals, and was read as bytes per "
                                                           "second. For bits, write it as in Gb/s")
                                                      .arg(quoted(cell)));
                }
            });
        });
        if (stated && largestBare.value_or(0) > 0)
            throw InputError(file_.at(), Text::tr("some cells of the matrix have a unit and others have none"));
        if (stated)
            return *stated;
        std::size_t largestEnd = 1;
        for (const TrafficEnd& column : columns)
            largestEnd = std::max(largestEnd, flows_.endpointsIn(column));
        const QString assumed =
            largestBare.value_or(0) > limits::linkGbps * static_cast<double>(largestEnd) ? "bytes" : "Gb/s";
        flows_.traffic().assumedUnit = assumed;
        flows_.assume(
            Text::tr("The traffic matrix states no unit. Each cell was read as %1 from its row to its column.")
                .arg(assumed));
        return *cellUnitNamed(assumed);
    }

    /// Labels are headings, so their case counts only where it tells two endpoints apart.
    TrafficEnd labelled(const QString& label, const Location& where) {
        const Fabric& fabric = flows_.fabric();
        if (!looksLikeQuantity(label) && fabric.nameIndex().nodes(label).empty()) {
            for (const NodeId node : byFoldedName_.isEmpty() ? fabric.endpoints() : IdRange<NodeId>())
                byFoldedName_.insert(fabric.node(node).name.toCaseFolded(), node);
            if (const QList<NodeId> found = byFoldedName_.values(label.toCaseFolded()); found.size() == 1)
                return {found.first()};
        }
        return flows_.end(countsFromOne_ ? QString::number(label.toLongLong() - 1) : label, where);
    }

    std::vector<TrafficEnd> columnEnds() {
        const Fabric& fabric = flows_.fabric();
        const auto endpoints = static_cast<qsizetype>(fabric.endpointCount());
        if (layout_.size > endpoints)
            throw InputError(
                file_.at(),
                Text::tr("the matrix has %1 rows, and the fabric only %2 endpoints").arg(layout_.size).arg(endpoints));
        const QStringList& labels = layout_.columnLabels;
        if (labels.value(0) == u"1" && countsUp(labels) && fabric.nameIndex().nodes(labels[0]).empty()) {
            countsFromOne_ = layout_.size == endpoints;
            flows_.assume(countsFromOne_ ? Text::tr("The matrix's labels count from 1: label 1 is the first endpoint.")
                                         : Text::tr("The matrix's labels were read as indices, which count from 0: "
                                                    "label 1 is the second endpoint."));
        }
        std::vector<TrafficEnd> columns;
        std::set<TrafficEnd> seen;
        for (const QString& label : labels) {
            columns.push_back(labelled(label, layout_.labelsAt));
            if (!seen.insert(columns.back()).second)
                throw InputError(layout_.labelsAt, Text::tr("a second column for %1").arg(quoted(label)));
        }
        if (labels.isEmpty())
            forEachRow([&](qsizetype row, const RowReader& rows) {
                columns.push_back(layout_.hasRowLabels ? labelled(rows.cells().first(), rows.where())
                                                       : TrafficEnd{NodeId(row)});
            });
        return columns;
    }

    const TextFile& file_;
    FlowCollector& flows_;
    MatrixLayout layout_;
    std::optional<DecimalMark> mark_;
    QMultiHash<QString, NodeId> byFoldedName_;
    bool countsFromOne_ = false;
};

} // namespace

bool isMatrix(const TextFile& file) {
    try {
        return findTop(file).has_value();
    } catch (const InputError&) {
        return false;
    }
}

void readMatrix(const TextFile& file, const QString& unit, FlowCollector& flows) {
    MatrixReader(file, flows).read(unit);
}

} // namespace closeup
