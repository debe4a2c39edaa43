#include "ui/widgets/table_view.h"

#include "core/base/text.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_csv.h"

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
    : QWidget(parent), view_(new QTableView), count_(makeLabel({}, "muted")), emptyText_(makeParagraph({}, "muted")) {
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(tr("Filter the table"));
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(240);
    connect(filter, &QLineEdit::textChanged, &model_, &TableModel::setFilter);
    controls_ = makeRow({filter, nullptr, count_});

    view_->setAccessibleName(name);
    view_->setModel(&model_);
    view_->setShowGrid(false);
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
    column->addLayout(controls_);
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
    if (std::exchange(sizedColumns_, model_.columnCount()) == model_.columnCount())
        return;
    for (int column = 0; column < model_.columnCount(); ++column)
        view_->setColumnWidth(column, std::max({table.columns[column].widthPixels,
                                                view_->horizontalHeader()->sectionSizeHint(column), 76}));
}

void TableView::announceSelection() {
    const std::vector<std::size_t> rows = selectedRows();
    if (!model_.table().elementsOf || rows.empty())
        return;
    Elements elements;
    std::set<Element> seen;
    for (const std::size_t row : rows)
        std::ranges::copy_if(model_.table().elementsOf(row), std::back_inserter(elements),
                             [&](const Element& each) { return seen.insert(each).second; });
    Q_EMIT picked(elements);
}

} // namespace closeup
