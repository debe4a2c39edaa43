#include "ui/kit/report/report_view.h"

#include "core/model/scenario/scenario.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/kit/report/group_tree.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>

namespace closeup {
namespace {

/// Of the width, beside a chart.
constexpr double tableShare = 0.66;

/// Keeps the choice while a report grows.
template <class Items>
void offerTitles(QComboBox& chooser, const Items& items) {
    QStringList titles;
    QStringList offered;
    for (const auto& item : items)
        titles << item.title;
    for (int index = 0; index < chooser.count(); ++index)
        offered << chooser.itemText(index);
    const QSignalBlocker blocker(chooser);
    if (titles != offered) {
        chooser.clear();
        chooser.addItems(titles);
    }
    chooser.setVisible(chooser.count() > 1);
}

} // namespace

ReportView::ReportView()
    : table_(new TableView(tr("study"))), tree_(new GroupTree), tableChooser_(new QComboBox), chartColumn_(new QWidget),
      definition_(makeParagraph({}, "muted")), chart_(new ChartView), chartChooser_(new QComboBox) {
    tableChooser_->setObjectName("tableChooser");
    tableChooser_->setAccessibleName(tr("Table"));
    tableChooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chartChooser_->setAccessibleName(tr("Chart"));
    chartChooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    definition_->setObjectName("measureDefinition");
    notes_ = makeButton(tr("Notes"), [this] {
        QMessageBox box(QMessageBox::NoIcon, tr("Notes"), caveatsOf(*report_).join("\n\n"), QMessageBox::Close, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    });
    table_->addControl(tableChooser_);
    showsChart_ = makeButton(tr("Chart"), [this] { showChart(); });
    showsChart_->setCheckable(true);
    table_->addControl(notes_);
    table_->addControl(showsChart_);
    table_->setExport([this] { Q_EMIT exportRequested(); });
    table_->layout()->addWidget(tree_);

    QBoxLayout* charts = makeColumn(chartColumn_);
    charts->addWidget(chartChooser_);
    charts->addWidget(definition_, 1);
    charts->addWidget(chart_, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(table_);
    splitter->addWidget(chartColumn_);
    splitter->setHandleWidth(10);
    splitter->setSizes({qRound(1e4 * tableShare), qRound(1e4 * (1 - tableShare))});
    makeColumn(this)->addWidget(splitter);

    connect(tableChooser_, &QComboBox::currentIndexChanged, this, [this] {
        activatedRows_.clear();
        table_->setTable({});
        table_->view().sortByColumn(-1, Qt::AscendingOrder);
        showTable();
    });
    connect(chartChooser_, &QComboBox::currentIndexChanged, this, &ReportView::showChart);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &ReportView::showChart);
    connect(table_, &TableView::picked, this, &ReportView::picked);
    connect(table_, &TableView::rowActivated, this, &ReportView::activate);
    connect(tree_, &GroupTree::rowActivated, this, &ReportView::activate);
    connect(chart_, &ChartView::rowPicked, this, [this](std::size_t row, bool extendsSelection) {
        selectRow(row, extendsSelection);
        activate(row);
    });
}

void ReportView::setReport(std::shared_ptr<const Report> report) {
    const bool isFirst = !report_;
    report_ = std::move(report);
    tables_.clear();
    if (report_) {
        std::ranges::copy_if(report_->tables, std::back_inserter(tables_),
                             [](const Table& table) { return !table.title.isEmpty(); });
        if (Table figures = figuresTable(*report_); figures.rowCount > 0)
            tables_.push_back(std::move(figures));
    } else {
        activatedRows_.clear();
        table_->view().sortByColumn(-1, Qt::AscendingOrder);
    }
    const QStringList caveats = report_ ? caveatsOf(*report_) : QStringList();
    notes_->setToolTip(plainToolTip(caveats.join("\n\n")));
    notes_->setVisible(!caveats.isEmpty());
    offerTitles(*tableChooser_, tables_);
    showTable();
    if (isFirst && report_) {
        // A table that is meant to be seen whole gets the room, if it needs it.
        // Grouped rows come in one by one, so their width is a guess.
        constexpr int groupedColumnWidth = 170;
        const Table* first = tables_.empty() ? nullptr : &tables_.front();
        const int width = first != nullptr && !first->groups.empty()
                              ? groupedColumnWidth * (static_cast<int>(first->shownColumns().size()) - 1)
                              : table_->view().horizontalHeader()->length();
        const bool needsRoom = first != nullptr && first->isWhole && width > tableShare * parentWidget()->width();
        showsChart_->setChecked(!needsRoom);
        showChart();
    }
}

void ReportView::setTheme(const Theme& theme) {
    theme_ = &theme;
    chart_->setTheme(theme);
    showTable();
}

void ReportView::setStale(bool isStale) {
    if (isStale_ == isStale)
        return;
    isStale_ = isStale;
    table_->setStale(isStale);
    chart_->setStale(isStale);
    showTable();
}

void ReportView::markCase(const Scenario& scenario) {
    const Table* table = chosenTable();
    if (table == nullptr || activatedRows_.empty() || !table->groups.empty())
        return;
    const auto isCase = [&](std::size_t row) {
        Scenario applied = scenario;
        if (row < table->rowCount)
            table->applyCase(row, applied);
        return row < table->rowCount && applied == scenario;
    };
    if (const std::vector<std::size_t> rows = table_->selectedRows(); rows.size() == 1 && isCase(rows.front()))
        return;
    table_->view().clearSelection();
    if (const auto chosen = std::ranges::find_if(activatedRows_, isCase); chosen != activatedRows_.end())
        selectRow(*chosen, false);
}

void ReportView::selectRow(std::size_t row, bool extendsSelection) {
    QTableView& view = table_->view();
    const auto* model = qobject_cast<const TableModel*>(view.model());
    for (int place = 0; place < model->rowCount(); ++place) {
        if (model->sourceRow(place) == row)
            view.selectionModel()->setCurrentIndex(
                model->index(place, 0),
                (extendsSelection ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect) |
                    QItemSelectionModel::Rows);
    }
}

std::vector<std::size_t> ReportView::selectedRows() const {
    return table_->selectedRows();
}

void ReportView::addControl(QWidget* control) {
    table_->addControl(control);
}

QWidget& ReportView::controlBar() const {
    return table_->controlBar();
}

const Table* ReportView::chosenTable() const {
    return tableChooser_->currentIndex() >= 0 ? &tables_[tableChooser_->currentIndex()] : nullptr;
}

void ReportView::activate(std::size_t row) {
    if (selectedRows() == std::vector{row})
        Q_EMIT rowChosen(row);
    const Table* chosen = chosenTable();
    if (chosen == nullptr || !chosen->applyCase || row >= chosen->rowCount)
        return;
    // Whoever hears of the case may replace the report.
    const Table table = *chosen;
    activatedRows_.push_back(row);
    if (const Elements subject = table.groups.empty() ? Elements() : table.subjectOf(row); !subject.empty())
        Q_EMIT picked(subject);
    Q_EMIT caseChosen([&](Scenario& scenario) { table.applyCase(row, scenario); });
}

void ReportView::showTable() {
    const Table table = chosenTable() != nullptr ? *chosenTable() : Table();
    const bool isGrouped = !table.groups.empty();
    table_->setTable(isGrouped ? Table() : table);
    table_->setRowsVisible(!isGrouped);
    tree_->setTable(isGrouped ? table : Table(), *theme_, isStale_);
    tree_->setVisible(isGrouped);
    showChart();
}

void ReportView::showChart() {
    const RowGroup* group = tree_->currentGroup();
    const std::vector<Chart> none;
    const std::vector<Chart>& charts = group != nullptr ? group->charts : report_ ? report_->charts : none;
    offerTitles(*chartChooser_, charts);
    const bool hasChart = group != nullptr || !charts.empty();
    showsChart_->setVisible(hasChart);
    chartColumn_->setVisible(hasChart && showsChart_->isChecked());
    chart_->setVisible(!charts.empty());
    chart_->setChart(charts.empty() ? Chart() : charts[chartChooser_->currentIndex()]);
    // Beside a chart there is no room for it, and it is a hover away.
    definition_->setVisible(charts.empty());
    definition_->setText(group != nullptr ? group->help : QString());
}

} // namespace closeup
