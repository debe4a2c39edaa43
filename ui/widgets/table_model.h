#pragma once

#include "core/fabric/element.h"
#include "ui/document/background_job.h"

#include <QAbstractTableModel>

namespace closeup {

/// A column of text or of numbers. Its functions may be called on any thread, so they capture immutable values.
struct TableColumn {
    QString title;
    std::function<QString(std::size_t row)> text{};
    /// Infinity and NaN are blank cells, and sort last.
    std::function<double(std::size_t row)> number{};
    /// How a number is shown; copies and exports have it at full precision.
    std::function<QString(double)> format{};
    /// Makes the column editable. It may throw InputError.
    std::function<void(std::size_t row, const QString& text)> edit{};
    int widthPixels = 0;
    /// Holds status words, which are translated on the screen but not in copies and exports.
    bool isStatus = false;
};

TableColumn textColumn(const QString& title, std::function<QString(std::size_t)> text, int widthPixels = 190);
TableColumn asStatus(TableColumn column);
TableColumn numberColumn(const QString& title, std::function<double(std::size_t)> number,
                         std::function<QString(double)> format = {});

struct Table {
    std::size_t rowCount = 0;
    std::vector<TableColumn> columns{};
    /// What a row is about on the map; may be empty.
    std::function<Elements(std::size_t row)> elementsOf{};
    /// Rows to leave out whatever the filter's text; may be empty.
    std::function<bool(std::size_t row)> hides{};
};

/// Shows a Table of any length, sorted and filtered. Long ones are put in order in the background.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table);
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
    void arrange();
    void show(const std::shared_ptr<const Table>& table, std::vector<std::uint32_t> order);

    std::shared_ptr<const Table> wanted_ = std::make_shared<Table>();
    std::shared_ptr<const Table> shown_ = wanted_;
    std::vector<std::uint32_t> order_;
    QStringList filterWords_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    BackgroundJob arranging_{this};
};

} // namespace closeup
