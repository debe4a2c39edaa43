#include "ui/studies/report_view.h"

#include "core/io/studies/study_files.h"
#include "ui/document/workspace.h"
#include "ui/studies/study_chart.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// The shown columns, as wide as the first rows need. `source` keeps its report alive.
Table shownColumnsOf(const std::shared_ptr<const StudyTable>& source, const QFontMetrics& font) {
    constexpr std::size_t measuredRows = 30;
    constexpr int widestColumn = 360;
    Table table{source->rowCount, {}, source->subjectOf};
    for (std::size_t column = 0; column < source->columns.size(); ++column) {
        const StudyColumn& described = source->columns[column];
        if (!described.isShown)
            continue;
        const auto text = [source, column](std::size_t row) { return source->text(source->row(row), row, column); };
        const auto number = [source, column](std::size_t row) { return source->row(row)[column].number.value_or(NAN); };
        const auto format = [quantity = described.quantity](double value) { return formatSigned(*quantity, value); };
        table.columns.push_back(described.quantity && !source->quantityOf
                                    ? numberColumn(described.title, number, format)
                                    : textColumn(described.title, text));
        int widest = 0;
        for (std::size_t row = 0; row < std::min(measuredRows, source->rowCount); ++row)
            widest = std::max(widest, font.horizontalAdvance(text(row).left(widestColumn)));
        table.columns.back().widthPixels = std::min(widest + 22, widestColumn);
    }
    return table;
}

/// Keeps the choice while a report grows.
template <class Items>
void offerTitles(QComboBox& chooser, const Items& items) {
    const QSignalBlocker blocker(chooser);

    if (chooser.count() != std::ssize(items)) {
        chooser.clear();
        for (const auto& item : items)
            chooser.addItem(item.title);
    }
    chooser.setVisible(chooser.count() > 1);
}

} // namespace

ReportView::ReportView(Workspace& workspace)
    : table_(new TableView(tr("study"))), tableChooser_(new QComboBox), chartColumn_(new QWidget),
      chart_(new StudyChartView(workspace)), chartChooser_(new QComboBox) {
    tableChooser_->setObjectName("tableChooser");
    tableChooser_->setAccessibleName(tr("Table"));
    tableChooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chartChooser_->setAccessibleName(tr("Chart"));
    notes_ = makeButton(tr("Notes"), [this] {
        QToolTip::showText(notes_->mapToGlobal(notes_->rect().bottomLeft()), notes_->toolTip(), notes_);
    });
    table_->view().setStyleSheet("QTableView::item { padding: 0 4px; }");
    table_->addControl(tableChooser_);
    table_->addControl(notes_);
    table_->setExport([this] { exportFiles(); });
    QBoxLayout* charts = makeColumn(chartColumn_);
    charts->addWidget(chartChooser_);
    charts->addWidget(chart_, 1);

    auto* splitter = new QSplitter;
    splitter->addWidget(table_);
    splitter->addWidget(chartColumn_);
    splitter->setHandleWidth(10);
    splitter->setSizes({7200, 2800});
    makeColumn(this)->addWidget(splitter);

    connect(tableChooser_, &QComboBox::currentIndexChanged, this, [this] {
        chosenRows_.clear();
        table_->setTable({});
        table_->view().sortByColumn(-1, Qt::AscendingOrder);
        showTable();
    });
    connect(chartChooser_, &QComboBox::currentIndexChanged, this, &ReportView::showChart);
    connect(table_, &TableView::picked, &workspace, &Workspace::reveal);
    connect(table_, &TableView::rowActivated, this, [this](std::size_t row) {
        if (const StudyTable* table = chosenTable(); table != nullptr && table->failuresOf && row < table->rowCount) {
            chosenRows_.push_back(row);
            Q_EMIT caseChosen(table->failuresOf(row));
        }
    });
}

void ReportView::setReport(std::shared_ptr<const StudyReport> report) {
    report_ = std::move(report);
    const StudyReport& shown = report_ ? *report_ : StudyReport();
    offerTitles(*tableChooser_, shown.tables);
    offerTitles(*chartChooser_, shown.charts);
    notes_->setToolTip(plainToolTip(caveatsOf(shown).join("\n\n")));
    if (!report_) {
        chosenRows_.clear();
        table_->view().sortByColumn(-1, Qt::AscendingOrder);
    }
    showTable();
    showChart();
}

void ReportView::setStale(bool isStale) {
    table_->setStale(isStale);
    chart_->setStale(isStale);
}

void ReportView::setCaption(const QString& caption) {
    chart_->setCaption(caption);
}

void ReportView::markCase(const Failures& failures) {
    const StudyTable* table = chosenTable();
    if (table == nullptr || chosenRows_.empty())
        return;
    const auto isCase = [&](std::size_t row) { return row < table->rowCount && table->failuresOf(row) == failures; };
    if (const std::vector<std::size_t> rows = table_->selectedRows(); rows.size() == 1 && isCase(rows.front()))
        return;
    QTableView& view = table_->view();
    view.clearSelection();
    const auto chosen = std::ranges::find_if(chosenRows_, isCase);
    const auto* model = qobject_cast<const TableModel*>(view.model());
    for (int place = 0; chosen != chosenRows_.end() && place < model->rowCount(); ++place) {
        if (model->sourceRow(place) == *chosen)
            view.selectRow(place);
    }
}

void ReportView::addControl(QWidget* control) {
    table_->addControl(control);
}

const StudyTable* ReportView::chosenTable() const {
    return report_ && tableChooser_->currentIndex() >= 0 ? &report_->tables[tableChooser_->currentIndex()] : nullptr;
}

void ReportView::showTable() {
    const StudyTable* table = chosenTable();
    const Table shown = table != nullptr ? shownColumnsOf({report_, table}, fontMetrics()) : Table();
    table_->setTable(shown);
    // Later rows of a growing report may need more room than the first.
    QTableView& view = table_->view();
    for (int column = 0; column < std::ssize(shown.columns); ++column)
        view.setColumnWidth(column, std::max(view.columnWidth(column), shown.columns[column].widthPixels));
}

void ReportView::showChart() {
    const int chosen = chartChooser_->currentIndex();
    chartColumn_->setVisible(chosen >= 0);
    chart_->setChart(chosen >= 0 ? report_->charts[chosen] : StudyChart());
}

void ReportView::exportFiles() {
    const std::shared_ptr<const StudyReport> report = report_;
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder for the CSV files"));
    if (report && !folder.isEmpty())
        writeFiles(studyFiles(folder, *report));
}

} // namespace closeup
