#include "ui/kit/widgets/table_model.h"

#include "core/analysis/wording/glossary.h"
#include "core/io/report/report_writers.h"
#include "core/model/base/cancel.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr std::size_t maxRowsArrangedAtOnce = 4000;

template <class KeyOf, class Less>
void sortRows(std::vector<std::uint32_t>& rows, const KeyOf& keyOf, const Less& less) {
    std::vector<std::pair<decltype(keyOf(0)), std::uint32_t>> keyed;
    keyed.reserve(rows.size());
    for (const std::uint32_t row : rows)
        keyed.emplace_back(keyOf(row), row);
    std::stable_sort(keyed.begin(), keyed.end(),
                     [&](const auto& left, const auto& right) { return less(left.first, right.first); });
    std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; });
}

std::vector<std::uint32_t> arrangedRows(const Table& table, const RowTest& hides, const QStringList& words,
                                        int sortPlace, bool ascending, const std::stop_token& stop) {
    const std::vector<std::size_t> shown = table.shownColumns();
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < table.rowCount; ++row) {
        throwIfCancelled(stop);
        const auto occurs = [&](const QString& word) {
            return std::ranges::any_of(shown, [&](std::size_t place) {
                const Column& column = table.columns[place];
                return !column.quantity && column.textOf(table.cell(row, place)).contains(word, Qt::CaseInsensitive);
            });
        };
        if (!(hides && hides(row)) && std::ranges::all_of(words, occurs))
            rows.push_back(row);
    }
    if (sortPlace < 0 || sortPlace >= std::ssize(shown))
        return rows;

    const Column& column = table.columns[shown[sortPlace]];
    const auto cellOf = [&](std::size_t row) { return table.cell(row, shown[sortPlace]); };
    if (column.quantity) {
        const auto numberOf = [&](std::size_t row) {
            const double number = cellOf(row).number().value_or(NAN);
            return std::isinf(number) && column.quantity != Quantity::Slowdown ? NAN : number;
        };
        // Blank cells come last either way.
        sortRows(rows, numberOf, [&](double left, double right) {
            return !std::isnan(left) && (std::isnan(right) || (ascending ? left < right : right < left));
        });
    } else {
        sortRows(
            rows, [&](std::size_t row) { return cellOf(row).text(); },
            [&](const QString& left, const QString& right) {
                return ascending ? naturalLess(left, right) : naturalLess(right, left);
            });
    }
    return rows;
}

int alignmentOf(const Column& column) {
    return static_cast<int>((column.quantity ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

void TableModel::setTable(Table table, RowTest hides) {
    wanted_ = std::make_shared<Table>(std::move(table));
    hides_ = std::move(hides);
    arrange();
}

void TableModel::setFilter(const QString& words) {
    filterWords_ = words.split(' ', Qt::SkipEmptyParts);
    arrange();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
}

void TableModel::arrange() {
    const auto work = [table = wanted_, hides = hides_, words = filterWords_, column = sortColumn_,
                       ascending = sortOrder_ == Qt::AscendingOrder](const std::stop_token& stop) {
        return arrangedRows(*table, hides, words, column, ascending, stop);
    };
    if (wanted_->rowCount > maxRowsArrangedAtOnce) {
        arranging_.start(work,
                         [this, table = wanted_](const std::vector<std::uint32_t>& order) { show(table, order); });
    } else {
        arranging_.cancel();
        show(wanted_, work({}));
    }
}

void TableModel::show(const std::shared_ptr<const Table>& table, std::vector<std::uint32_t> order) {
    // New figures in the same rows keep the selection, the scroll position and any open editor.
    if (order == order_ && !order.empty() &&
        std::ranges::equal(table->columns, shown_->columns, {}, &Column::title, &Column::title)) {
        shown_ = table;
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    shown_ = table;
    columns_ = table->shownColumns();
    order_ = std::move(order);
    endResetModel();
}

QByteArray TableModel::csv(const std::vector<int>& rows) const {
    const auto makeRow = [&](std::size_t place) { return shown_->row(order_[rows.empty() ? place : rows[place]]); };
    return tableCsv(
        {.columns = shown_->columns, .rowCount = rows.empty() ? order_.size() : rows.size(), .makeRow = makeRow});
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Column& column = columnAt(index.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const Cell cell = shown_->cell(order_[index.row()], columns_[index.column()]);
    const bool isExact = role == Qt::EditRole && std::isfinite(cell.number().value_or(NAN));
    return isExact ? formatExact(*cell.number()) : column.textOf(cell);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = columnAt(section);
    if (role == Qt::ToolTipRole)
        return plainToolTip((QStringList(column.help) + explainTerms(column.title)).join(u'\n').trimmed());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    return role == Qt::DisplayRole ? column.title : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, index.isValid() && editors_.contains(columnAt(index.column()).key));
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const CellEditor edit = editors_.at(columnAt(index.column()).key);
    const auto failure = failureOf([&] { edit(order_[index.row()], value.toString().trimmed()); });
    if (failure)
        Q_EMIT editRefused(*failure);
    return !failure;
}

} // namespace closeup
