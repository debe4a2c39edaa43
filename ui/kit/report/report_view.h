#pragma once

#include "core/analysis/report/report.h"
#include "ui/kit/theme/theme.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace closeup {

class ChartView;
class GroupTree;
class TableView;

/// The tables, charts and notes of any report, one table and one chart at a time.
class ReportView : public QWidget {
    Q_OBJECT
public:
    ReportView();

    /// A later report of the same run keeps the chosen table and its order. Null ends the run.
    void setReport(std::shared_ptr<const Report> report);
    void setTheme(const Theme& theme);
    void setStale(bool isStale);
    /// Of the rows that were activated, highlights the one whose case this scenario shows, or none.
    void markCase(const Scenario& scenario);
    /// Puts a control in the line above the table.
    void addControl(QWidget* control);
    /// That line, which an owner may move into one of its own.
    QWidget& controlBar() const;
    ChartView& chartView() const { return *chart_; }
    std::vector<std::size_t> selectedRows() const;

Q_SIGNALS:
    void picked(const closeup::Elements& elements);
    /// The user chose a row whose table has cases.
    void caseChosen(const std::function<void(closeup::Scenario&)>& apply);
    /// The user clicked a row, or its point in the chart, and left it the only one selected.
    void rowChosen(std::size_t row);
    void exportRequested();

private:
    const Table* chosenTable() const;
    void activate(std::size_t row);
    void selectRow(std::size_t row, bool extendsSelection);
    void showTable();
    void showChart();

    std::shared_ptr<const Report> report_;
    /// Those of the report that people see.
    std::vector<Table> tables_;
    /// Of the chosen table.
    std::vector<std::size_t> activatedRows_;
    const Theme* theme_ = &Theme::light();
    bool isStale_ = false;
    TableView* table_;
    GroupTree* tree_;
    QComboBox* tableChooser_;
    QWidget* chartColumn_;
    QLabel* definition_;
    ChartView* chart_;
    QComboBox* chartChooser_;
    QPushButton* notes_;
    QPushButton* showsChart_;
};

} // namespace closeup
