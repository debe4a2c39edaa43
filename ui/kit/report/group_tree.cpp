#include "ui/kit/report/group_tree.h"

#include "core/io/report/report_writers.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_csv.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace closeup {
namespace {

/// Items are kept, so that the row under the pointer and the keys survives new figures.
void resizeChildren(QTreeWidgetItem& parent, std::size_t count) {
    while (std::cmp_greater(parent.childCount(), count))
        delete parent.takeChild(parent.childCount() - 1);
    while (std::cmp_less(parent.childCount(), count))
        parent.addChild(new QTreeWidgetItem);
}

Qt::Alignment alignmentOf(const Column& column) {
    return (column.quantity ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

/// Sets a column off from the one before.
QString padded(const QString& text, int place) {
    return place == 0 ? text : "  " + text;
}

} // namespace

GroupTree::GroupTree() {
    setAccessibleName(tr("Measures"));
    setProperty("role", "list");
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setSectionsMovable(false);
    offerCsv(*this, accessibleName(), [this] { return tableCsv(table_); });
    connect(this, &QTreeWidget::itemClicked, this, &GroupTree::choose);
}

void GroupTree::fill(QTreeWidgetItem& item, const Row& row, const QStringList& tips, const Theme& theme,
                     bool isStale) const {
    const std::vector<std::size_t> shown = table_.shownColumns();
    for (int place = 0; place < columnCount(); ++place) {
        const Column& column = table_.columns[shown[place]];
        const Cell cell = row.empty() ? Cell() : row[shown[place]];
        const std::array colors{theme.text, theme.mutedText, theme.text, theme.failure, theme.good, theme.text};
        item.setText(place, padded(column.textOf(cell), place));
        item.setTextAlignment(place, alignmentOf(column));
        item.setForeground(place, isStale ? theme.mutedText : colors[static_cast<int>(cell.tone)]);
    }
    // The last column is often cut off.
    QStringList tip = tips + QStringList{item.text(columnCount() - 1).trimmed()};
    tip.removeAll(QString());
    for (int place = 0; place < columnCount(); ++place)
        item.setToolTip(place, plainToolTip(tip.join("\n\n")));
}

void GroupTree::setTable(Table table, const Theme& theme, bool isStale) {
    const bool isNewList = table.groups.size() != table_.groups.size();
    table_ = std::move(table);
    const std::vector<std::size_t> shown = table_.shownColumns();
    setColumnCount(static_cast<int>(shown.size()));
    for (int place = 0; place < columnCount(); ++place) {
        const Column& column = table_.columns[shown[place]];
        headerItem()->setText(place, column.quantity ? column.title : padded(column.title, place));
        headerItem()->setTextAlignment(place, alignmentOf(column));
        headerItem()->setToolTip(place, plainToolTip(column.help));
        const bool isLast = place == columnCount() - 1;
        header()->setSectionResizeMode(place, isLast ? QHeaderView::Fixed : QHeaderView::ResizeToContents);
        if (isLast)
            header()->resizeSection(place, header()->minimumSectionSize());
    }

    resizeChildren(*invisibleRootItem(), table_.groups.size());
    for (std::size_t index = 0; index < table_.groups.size(); ++index) {
        const RowGroup& group = table_.groups[index];
        QTreeWidgetItem& top = *topLevelItem(static_cast<int>(index));
        fill(top, group.gist, {group.help}, theme, isStale);
        top.setText(0, group.title);
        top.setFont(0, uiFont(12, QFont::DemiBold));
        const std::size_t end = index + 1 < table_.groups.size() ? table_.groups[index + 1].firstRow : table_.rowCount;
        const bool wasEmpty = top.childCount() == 0;
        resizeChildren(top, end - group.firstRow);
        if (wasEmpty || isNewList)
            top.setExpanded(group.startsOpen);
        for (std::size_t row = group.firstRow; row < end; ++row) {
            const bool isCase = table_.applyCase && !table_.subjectOf(row).empty();
            fill(*top.child(static_cast<int>(row - group.firstRow)), table_.row(row),
                 {group.help, isCase ? tr("Click to see this case on the map.") : QString()}, theme, isStale);
        }
    }
    if (isNewList && !table_.groups.empty())
        setCurrentItem(topLevelItem(0));
}

const RowGroup* GroupTree::currentGroup() const {
    const QModelIndex index = currentIndex().parent().isValid() ? currentIndex().parent() : currentIndex();
    return index.isValid() && std::cmp_less(index.row(), table_.groups.size()) ? &table_.groups[index.row()] : nullptr;
}

void GroupTree::choose(QTreeWidgetItem* item) {
    if (QTreeWidgetItem* top = item->parent())
        Q_EMIT rowActivated(table_.groups[indexOfTopLevelItem(top)].firstRow + top->indexOfChild(item));
    else
        item->setExpanded(!item->isExpanded());
}

void GroupTree::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        choose(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace closeup
