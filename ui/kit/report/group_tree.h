#pragma once

#include "core/analysis/report/table.h"
#include "ui/kit/theme/theme.h"

#include <QTreeWidget>

namespace closeup {

/// A table whose rows are in groups: a line for each group, which opens into its rows.
class GroupTree : public QTreeWidget {
    Q_OBJECT
public:
    GroupTree();

    /// What is open, chosen and scrolled to stays so.
    void setTable(Table table, const Theme& theme, bool isStale);
    /// Null if there are no rows.
    const RowGroup* currentGroup() const;

Q_SIGNALS:
    /// The user clicked a row of the Table, or pressed Enter on it.
    void rowActivated(std::size_t row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(QTreeWidgetItem& item, const Row& row, const QStringList& tips, const Theme& theme, bool isStale) const;
    void choose(QTreeWidgetItem* item);

    Table table_;
};

} // namespace closeup
