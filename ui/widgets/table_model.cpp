#include "ui/widgets/table_model.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/text/csv_writer.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

constexpr std::size_t mostRowsArrangedAtOnce = 4000;

QString shownCell(const TableColumn& column, std::size_t row) {
    return column.isStatus ? wordTitle(column.text(row)) : column.text(row);
}

template <class Key, class Less>
void sortRows(std::vector<std::uint32_t>& rows, const std::function<Key(std::size_t)>& keyOf, const Less& less) {
    std::vector<std::pair<Key, std::uint32_t>> keyed;
    keyed.reserve(rows.size());
    for (const std::uint32_t row : rows)
        keyed.emplace_back(keyOf(row), row);
    std::stable_sort(keyed.begin(), keyed.end(),
                     [&](const auto& left, const auto& right) { return less(left.first, right.first); });
    std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; });
}

std::vector<std::uint32_t> arrangedRows(const Table& table, const QStringList& words, int sortColumn, bool ascending,
                                        const std::stop_token& stop) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < table.rowCount; ++row) {
        throwIfCancelled(stop);
        const auto occurs = [&](const QString& word) {
            return std::ranges::any_of(table.columns, [&](const TableColumn& column) {
                return column.text && shownCell(column, row).contains(word, Qt::CaseInsensitive);
            });
        };
        if (!(table.hides && table.hides(row)) && std::ranges::all_of(words, occurs))
            rows.push_back(row);
    }
    if (sortColumn < 0 || sortColumn >= std::ssize(table.columns))
        return rows;
    const TableColumn& column = table.columns[sortColumn];
    if (column.text) {
        sortRows(rows, column.text, [&](const QString& left, const QString& right) {
            return ascending ? naturalLess(left, right) : naturalLess(right, left);
        });
    } else {
        sortRows(rows, column.number, [&](double left, double right) {
            return std::isfinite(left) && (!std::isfinite(right) || (ascending ? left < right : right < left));
        });
    }
    return rows;
}

QStringList titlesOf(const Table& table) {
    QStringList titles;
    for (const TableColumn& column : table.columns)
        titles << column.title;
    return titles;
}

} // namespace

TableColumn textColumn(const QString& title, std::function<QString(std::size_t)> text, int widthPixels) {
    return {.title = title, .text = std::move(text), .widthPixels = widthPixels};
}

TableColumn asStatus(TableColumn column) {
    column.isStatus = true;
    return column;
}

TableColumn numberColumn(const QString& title, std::function<double(std::size_t)> number,
                         std::function<QString(double)> format) {
    return {.title = title, .number = std::move(number), .format = std::move(format)};
}

void TableModel::setTable(Table table) {
    wanted_ = std::make_shared<Table>(std::move(table));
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
    const auto work = [table = wanted_, words = filterWords_, column = sortColumn_,
                       ascending = sortOrder_ == Qt::AscendingOrder](const std::stop_token& stop) {
        return arrangedRows(*table, words, column, ascending, stop);
    };
    if (wanted_->rowCount > mostRowsArrangedAtOnce) {
        arranging_.start(work,
                         [this, table = wanted_](const std::vector<std::uint32_t>& order) { show(table, order); });
    } else {
        arranging_.cancel();
        show(wanted_, work({}));
    }
}

void TableModel::show(const std::shared_ptr<const Table>& table, std::vector<std::uint32_t> order) {
    // New figures in the same rows keep the selection, the scroll position and any open editor.
    if (order == order_ && !order.empty() && titlesOf(*table) == titlesOf(*shown_)) {
        shown_ = table;
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    shown_ = table;
    order_ = std::move(order);
    endResetModel();
}

QByteArray TableModel::csv(const std::vector<int>& rows) const {
    CsvWriter writer(titlesOf(*shown_));
    for (std::size_t place = 0; place < (rows.empty() ? order_.size() : rows.size()); ++place) {
        const std::size_t row = order_[rows.empty() ? place : rows[place]];
        for (const TableColumn& column : shown_->columns)
            column.text ? writer.text(column.text(row)) : writer.number(column.number(row));
        writer.endRow();
    }
    return writer.bytes();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_->columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TableColumn& column = shown_->columns[index.column()];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((column.text ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (column.text)
        return shownCell(column, order_[index.row()]);
    const double value = column.number(order_[index.row()]);
    if (!std::isfinite(value))
        return QString();
    return role == Qt::EditRole ? formatExact(value) : column.format ? column.format(value) : formatTrimmed(value);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const TableColumn& column = shown_->columns[section];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((column.text ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? column.title : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && shown_->columns[index.column()].edit);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const std::shared_ptr<const Table> table = shown_;
    const auto failure =
        failureOf([&] { table->columns[index.column()].edit(order_[index.row()], value.toString().trimmed()); });
    if (failure)
        Q_EMIT editRefused(*failure);
    return !failure;
}

} // namespace closeup
