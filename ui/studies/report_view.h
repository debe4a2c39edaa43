#pragma once

#include "core/studies/study_report.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace closeup {

class StudyChartView;
class TableView;
class Workspace;

/// The tables, charts and notes of any study's report, one table and one chart at a time.
class ReportView : public QWidget {
    Q_OBJECT
public:
    explicit ReportView(Workspace& workspace);

    /// A later report of the same run keeps the chosen table and its order. Null ends the run.
    void setReport(std::shared_ptr<const StudyReport> report);
    void setStale(bool isStale);
    /// For its charts' pictures.
    void setCaption(const QString& caption);
    /// Highlights the row that was chosen to get these failures, or none.
    void markCase(const Failures& failures);
    /// Puts a control in the line above the table.
    void addControl(QWidget* control);

Q_SIGNALS:
    void caseChosen(const closeup::Failures& failures);

private:
    const StudyTable* chosenTable() const;
    void showTable();
    void showChart();
    void exportFiles();

    std::shared_ptr<const StudyReport> report_;
    /// Of the chosen table.
    std::vector<std::size_t> chosenRows_;
    TableView* table_;
    QComboBox* tableChooser_;
    QWidget* chartColumn_;
    StudyChartView* chart_;
    QComboBox* chartChooser_;
    QPushButton* notes_;
};

} // namespace closeup
