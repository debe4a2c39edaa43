#pragma once

#include "ui/kit/widgets/table_model.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QTableView;

namespace closeup {

/// A table that sorts, filters, copies and exports as CSV. Every long table in the window is one of these.
class TableView : public QWidget {
    Q_OBJECT
public:
    /// `name` says what the rows are, as in "links": it names the exported file.
    explicit TableView(const QString& name, QWidget* parent = nullptr);

    void setTable(Table table, RowTest hides = {}) { model_.setTable(std::move(table), std::move(hides)); }
    /// Makes a column editable.
    void setEditor(const QString& columnKey, CellEditor editor) { model_.setEditor(columnKey, std::move(editor)); }
    /// Shown in place of the rows while there are none: say what to do.
    void setEmptyText(const QString& text);
    /// Greys the rows while they are not those of the scenario as it stands.
    void setStale(bool isStale);
    /// Hides the rows, their filter and their count, for an owner that shows something else under the controls.
    void setRowsVisible(bool areVisible);
    /// Puts a control in the line above the table, beside the filter.
    void addControl(QWidget* control);
    /// Has the Export button do this, instead of writing the rows as they are shown.
    void setExport(std::function<void()> action) { export_ = std::move(action); }
    /// As rows of the Table.
    std::vector<std::size_t> selectedRows() const;
    QWidget& controlBar() const { return *controlBar_; }
    QTableView& view() const { return *view_; }

Q_SIGNALS:
    /// The user chose rows; these are what they are about.
    void picked(const closeup::Elements& elements);
    /// The user clicked a row of the Table, or pressed Enter on it.
    void rowActivated(std::size_t row);

private:
    std::vector<int> selectedPlaces() const;
    void showNewRows();
    void widenColumns();
    void announceSelection();
    void addMenu(const QString& name);

    TableModel model_{this};
    QTableView* view_;
    QWidget* controlBar_ = new QWidget;
    QBoxLayout* controls_;
    QLineEdit* filter_;
    QLabel* count_;
    QLabel* emptyText_;
    std::function<void()> export_;
    int sizedColumns_ = 0;
};

} // namespace closeup
