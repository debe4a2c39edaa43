#include "ui/kit/widgets/table_view.h"

#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_csv.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

#include <set>

namespace closeup {

TableView::TableView(const QString& name, QWidget* parent)
    : QWidget(parent), view_(new QTableView), filter_(new QLineEdit), count_(makeLabel({}, "muted")),
      emptyText_(makeParagraph({}, "muted")) {

    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the table"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(240);
    connect(filter_, &QLineEdit::textChanged, &model_, &TableModel::setFilter);
    controls_ = makeRow({filter_, nullptr, count_});

    view_->setAccessibleName(name);
    view_->setModel(&model_);
    view_->setShowGrid(false);
    view_->setStyleSheet("QTableView::item { padding: 0 4px; }");
    view_->setWordWrap(false);
    view_->setAlternatingRowColors(true);
    view_->setTabKeyNavigation(false);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(23);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    emptyText_->setAlignment(Qt::AlignCenter);
    emptyText_->setText(tr("Nothing to show."));
    makeColumn(view_->viewport(), 12)->addWidget(emptyText_);

    QBoxLayout* column = makeColumn(this);
    controlBar_->setLayout(controls_);
    column->addWidget(controlBar_);
    column->addWidget(view_);
    addMenu(name);

    connect(&model_, &TableModel::modelReset, this, &TableView::showNewRows);
    connect(
        &model_, &TableModel::editRefused, this, [this](const QString& message) { showProblem(window(), message); },
        Qt::QueuedConnection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::announceSelection);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(view_, signal, this,
                [this](const QModelIndex& index) { Q_EMIT rowActivated(model_.sourceRow(index.row())); });
}

void TableView::addMenu(const QString& name) {
    const auto allRows = [this] { return model_.csv(); };
    controls_->addWidget(
        makeButton(tr("Export…"), [=, this] { export_ ? export_() : exportTable(*this, name, allRows); }));
    offerCsv(*view_, name, allRows, [this] { return model_.csv(selectedPlaces()); });
}

void TableView::setEmptyText(const QString& text) {
    emptyText_->setText(text);
}

void TableView::setStale(bool isStale) {
    setRole(*view_, isStale ? "stale" : "");
}

void TableView::setRowsVisible(bool areVisible) {
    for (QWidget* part : std::initializer_list<QWidget*>{filter_, count_, view_})
        part->setVisible(areVisible);
}

void TableView::addControl(QWidget* control) {
    constexpr int itemsOnTheRight = 3;
    controls_->insertWidget(controls_->count() - itemsOnTheRight, control);
}

std::vector<int> TableView::selectedPlaces() const {
    std::vector<int> places;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int place = range.top(); place <= range.bottom(); ++place)
            places.push_back(place);
    }
    std::ranges::sort(places);
    return places;
}

std::vector<std::size_t> TableView::selectedRows() const {
    std::vector<std::size_t> rows;
    for (const int place : selectedPlaces())
        rows.push_back(model_.sourceRow(place));
    return rows;
}

void TableView::showNewRows() {
    const Table& table = model_.table();
    const QString all = formatCount(static_cast<double>(table.rowCount), tr("%1 row"), tr("%1 rows"));
    count_->setText(static_cast<std::size_t>(model_.rowCount()) == table.rowCount
                        ? all
                        : tr("%1 of %2").arg(formatNumber(model_.rowCount()), all));
    emptyText_->setVisible(model_.rowCount() == 0);
    widenColumns();
}

/// To fit the first rows. While the columns stay the same they only grow, so that a user's wider one is kept.
void TableView::widenColumns() {
    constexpr int measuredRows = 30;
    constexpr int narrowest = 64;
    constexpr int widest = 360;
    constexpr int padding = 22;
    const bool areNew = std::exchange(sizedColumns_, model_.columnCount()) != model_.columnCount();
    for (int column = 0; column < model_.columnCount(); ++column) {
        int width = std::max(areNew ? narrowest : view_->columnWidth(column),
                             view_->fontMetrics().horizontalAdvance(
                                 model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                 padding);
        for (int row = 0; row < std::min(measuredRows, model_.rowCount()); ++row) {
            const QString text = model_.index(row, column).data().toString().left(widest);
            width = std::max(width, std::min(view_->fontMetrics().horizontalAdvance(text) + padding, widest));
        }
        view_->setColumnWidth(column, width);
    }
    // A list of sentences needs all the room that there is.
    view_->horizontalHeader()->setStretchLastSection(model_.columnCount() <= 2);
}

void TableView::announceSelection() {
    const std::vector<std::size_t> rows = selectedRows();
    if (!model_.table().subjectOf || rows.empty())
        return;
    Elements elements;
    std::set<Element> seen;
    for (const std::size_t row : rows)
        std::ranges::copy_if(model_.table().subjectOf(row), std::back_inserter(elements),
                             [&](const Element& each) { return seen.insert(each).second; });
    Q_EMIT picked(elements);
}

} // namespace closeup
