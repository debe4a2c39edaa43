#include "ui/compare/comparison_tree.h"

#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <utility>

namespace closeup {
namespace {

constexpr Qt::Alignment figureAlignment = Qt::AlignRight | Qt::AlignVCenter;

/// Items are kept, so that the row under the pointer and the keys survives new figures.
void resizeChildren(QTreeWidgetItem& parent, std::size_t count) {
    while (std::cmp_greater(parent.childCount(), count))
        delete parent.takeChild(parent.childCount() - 1);
    while (std::cmp_less(parent.childCount(), count))
        parent.addChild(new QTreeWidgetItem);
}

} // namespace

QColor columnColor(const Theme& theme, std::size_t column) {
    return column == 0 ? theme.accent : column == 1 ? theme.warning : categoryColor(static_cast<int>(column));
}

ComparisonTree::ComparisonTree() {
    setObjectName("comparisonTree");
    setAccessibleName(tr("Measures"));
    setProperty("role", "list");
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemClicked, this, &ComparisonTree::choose);
}

void ComparisonTree::fill(QTreeWidgetItem& item, const ComparisonRow& row, const ComparisonSection* section,
                          const Theme& theme, bool isStale) const {
    const int noteColumn = columnCount() - 1;
    item.setText(0, row.title);
    item.setForeground(0, isStale ? theme.mutedText : theme.text);
    for (int column = 1; column < noteColumn; ++column) {
        const Figure cell = row.cells.empty() ? Figure() : row.cells[column - 1];
        const FigureChange change = row.cells.empty() ? FigureChange() : changeOf(cell, row.cells.front());
        const QString value = row.cells.empty()    ? QString()
                              : section != nullptr ? section->headlineOf(cell)
                                                   : formatValue(cell);
        item.setText(column, "  " + value + (change.text.isEmpty() ? QString() : " (" + change.text + ')'));
        item.setTextAlignment(column, figureAlignment);
        // Two values that read alike get no verdict.
        const bool shows = !row.cells.empty() && formatValue(cell) != formatValue(row.cells.front());
        const QColor& verdict = !shows            ? theme.text
                                : change.isWorse  ? theme.failure
                                : change.isBetter ? theme.good
                                                  : theme.text;
        item.setForeground(column, isStale ? theme.mutedText : verdict);
    }
    item.setText(noteColumn, "  " + row.notes().join("; "));
    item.setForeground(noteColumn, theme.mutedText);
}

void ComparisonTree::setSections(std::vector<ComparisonSection> sections, const QStringList& names, const Theme& theme,
                                 bool isStale) {
    const bool isNewList = sections.size() != sections_.size();
    sections_ = std::move(sections);
    setColumnCount(static_cast<int>(names.size()) + 2);
    setHeaderLabels(QStringList{tr("Measure")} + names + QStringList{"  " + tr("Note")});
    for (int column = 0; column < columnCount(); ++column) {
        const bool isScenario = column > 0 && column <= names.size();
        headerItem()->setTextAlignment(column, isScenario ? figureAlignment : Qt::AlignLeft | Qt::AlignVCenter);
    }
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(columnCount() - 1, QHeaderView::Fixed);
    header()->resizeSection(columnCount() - 1, header()->minimumSectionSize());
    resizeChildren(*invisibleRootItem(), sections_.size());
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const ComparisonSection& section = sections_[index];
        QTreeWidgetItem& top = *topLevelItem(index);
        const bool hasHeadline = !section.rows.empty();
        fill(top, hasHeadline ? section.rows.front() : ComparisonRow(), &section, theme, isStale);
        top.setText(0, section.title);
        top.setFont(0, uiFont(12, QFont::DemiBold));
        if (hasHeadline)
            top.setText(columnCount() - 1,
                        "  " + (QStringList{section.rows.front().title} + section.rows.front().notes()).join(" · "));
        resizeChildren(top, section.rows.size());
        for (int child = -1; child < top.childCount(); ++child) {
            QTreeWidgetItem& item = child < 0 ? top : *top.child(child);
            QStringList tip{section.definition};
            if (child >= 0) {
                fill(item, section.rows[child], nullptr, theme, isStale);
                tip << (section.rows[child].failure.valid() ? tr("Click to fail this switch.") : QString());
            }
            tip << item.text(columnCount() - 1).trimmed();
            tip.removeAll(QString());
            for (int column = 0; column < columnCount(); ++column)
                item.setToolTip(column, plainToolTip(tip.join("\n\n")));
        }
    }
    if (isNewList && !sections_.empty()) {
        collapseAll();
        setCurrentItem(topLevelItem(0));
    }
}

const ComparisonSection* ComparisonTree::currentSection() const {
    const QModelIndex index = currentIndex().parent().isValid() ? currentIndex().parent() : currentIndex();
    return index.isValid() && std::cmp_less(index.row(), sections_.size()) ? &sections_[index.row()] : nullptr;
}

void ComparisonTree::choose(QTreeWidgetItem* item) {
    if (item->parent() == nullptr) {
        item->setExpanded(!item->isExpanded());
        return;
    }
    const ComparisonSection& section = sections_[indexOfTopLevelItem(item->parent())];
    if (const NodeId failure = section.rows[item->parent()->indexOfChild(item)].failure; failure.valid())
        Q_EMIT failureChosen(failure);
}

void ComparisonTree::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        choose(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace closeup
