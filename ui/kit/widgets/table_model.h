#pragma once

#include "core/analysis/report/table.h"
#include "ui/kit/widgets/background_job.h"

#include <QAbstractTableModel>

#include <map>

namespace closeup {

/// Rows to leave out whatever the filter's text. It is called on any thread.
using RowTest = std::function<bool(std::size_t row)>;
/// Takes what the user typed into a cell. It may throw InputError.
using CellEditor = std::function<void(std::size_t row, const QString& text)>;

/// Shows a Table of any length, sorted and filtered. Long ones are put in order in the background.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table, RowTest hides = {});
    void setEditor(const QString& columnKey, CellEditor editor) { editors_[columnKey] = std::move(editor); }
    /// Keeps the rows in whose text columns every word occurs.
    void setFilter(const QString& words);
    const Table& table() const { return *shown_; }
    /// The table's row that is shown in a place.
    std::size_t sourceRow(int row) const { return order_[row]; }
    /// These shown rows, or all of them if there are none.
    QByteArray csv(const std::vector<int>& rows = {}) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    void editRefused(const QString& message);

private:
    const Column& columnAt(int place) const { return shown_->columns[columns_[place]]; }
    void arrange();
    void show(const std::shared_ptr<const Table>& table, std::vector<std::uint32_t> order);

    std::shared_ptr<const Table> wanted_ = std::make_shared<Table>();
    std::shared_ptr<const Table> shown_ = wanted_;
    std::vector<std::size_t> columns_;
    std::vector<std::uint32_t> order_;
    RowTest hides_;
    std::map<QString, CellEditor> editors_;
    QStringList filterWords_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    BackgroundJob arranging_{this};
};

} // namespace closeup
