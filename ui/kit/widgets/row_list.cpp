#include "ui/kit/widgets/row_list.h"

#include "core/analysis/report/table.h"
#include "core/analysis/wording/glossary.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_csv.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace closeup {
namespace {

constexpr int listRowHeight = 23;

} // namespace

RowList::RowList(const QString& name, int maxRows, QWidget* parent) : QTreeWidget(parent), maxRows_(maxRows) {
    setAccessibleName(name);
    setProperty("role", "list");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    header()->setStretchLastSection(false);
    header()->setFixedHeight(listRowHeight);
    header()->setMinimumSectionSize(16);
    connect(this, &QTreeWidget::itemClicked, this, &RowList::pickCurrent);
    offerCsv(*this, name);
    hide();
}

void RowList::setRows(std::vector<Row> rows, const QStringList& headings) {
    // Results arrive several times a second during a simulation, and most leave a list as it is.
    const auto looksTheSame = [](const Row& left, const Row& right) {
        return left.cells == right.cells && left.color == right.color &&
               left.elements.empty() == right.elements.empty();
    };
    const bool isUnchanged =
        std::ranges::equal(rows, rows_, looksTheSame) && headerItem()->text(0) == headings.value(0) && !rows.empty();
    rows_ = std::move(rows);
    if (isUnchanged)
        return;
    const int count = static_cast<int>(rows_.size());
    int columns = static_cast<int>(headings.size());
    for (const Row& row : rows_)
        columns = std::max(columns, static_cast<int>(row.cells.size()));
    setColumnCount(std::max(columns, 1));
    setHeaderLabels(headings);
    setHeaderHidden(headings.isEmpty());
    // Columns that fit their contents would be measured afresh for every cell that is set.
    header()->setSectionResizeMode(QHeaderView::Fixed);
    // Items are kept, so that the row under the pointer and the keys survives a new result.
    while (topLevelItemCount() > count)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int index = 0; index < count; ++index) {
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        const Row& row = rows_[index];
        item->setFlags(row.elements.empty() ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setIcon(0, row.icon);
        if (item->text(0) != row.cells.value(0))
            item->setSelected(false);
        for (int column = 0; column < columns; ++column) {
            item->setText(column, row.cells.value(column));
            item->setToolTip(
                column, plainToolTip((QStringList(row.cells.value(column)) +
                                      (row.elements.empty() ? explainTerms(row.cells.value(column)) : QStringList()))
                                         .join(u'\n')));
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            item->setData(column, Qt::ForegroundRole,
                          row.color.isValid() && column + 1 == columns ? QVariant(row.color) : QVariant());
        }
    }
    for (int column = 0; column < columns; ++column) {
        header()->setSectionResizeMode(column, column == 0 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
        headerItem()->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }
    setVerticalScrollBarPolicy(count > maxRows_ ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(count, maxRows_) * std::max(listRowHeight, sizeHintForRow(0)) +
                   (headings.isEmpty() ? 0 : listRowHeight));
    setVisible(count > 0);
}

void RowList::setTable(const Table& table, const QStringList& keys) {
    constexpr std::size_t maxListed = 200;
    std::vector<Row> rows(std::min(table.rowCount, maxListed));
    QStringList headings;
    for (const QString& key : keys) {
        const auto column = std::ranges::find(table.columns, key, &Column::key);
        if (column->title.isEmpty())
            continue;
        headings << column->title;
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].cells << column->textOf(table.cell(row, column - table.columns.begin()));
    }
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row].elements = table.subjectOf(row);
    setRows(std::move(rows), headings);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* before = currentItem();
    QTreeWidget::keyPressEvent(event);
    if (currentItem() != before || event->key() == Qt::Key_Return || event->key() == Qt::Key_Space)
        pickCurrent();
}

void RowList::pickCurrent() {
    const int row = currentIndex().row();
    // A copy, since whoever hears of it may replace the rows.
    if (const Elements elements = row >= 0 ? rows_[row].elements : Elements(); !elements.empty())
        Q_EMIT picked(elements);
}

} // namespace closeup
