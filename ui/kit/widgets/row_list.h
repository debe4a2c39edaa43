#pragma once

#include "core/model/fabric/element.h"

#include <QTreeWidget>

namespace closeup {

struct Table;

/// A short list or table for a side panel, exactly as tall as its rows. The first column takes the spare width.
class RowList : public QTreeWidget {
    Q_OBJECT
public:
    struct Row {
        QStringList cells;
        /// What a click on the row is about. A row with none is a plain fact.
        Elements elements{};
        /// Of the last cell.
        QColor color{};
        QIcon icon{};
    };

    /// Past `maxRows`, it scrolls.
    explicit RowList(const QString& name, int maxRows = 12, QWidget* parent = nullptr);

    /// With no headings there is no header. With no rows the list hides.
    void setRows(std::vector<Row> rows, const QStringList& headings = {});

    /// Shows the columns with these keys.
    void setTable(const Table& table, const QStringList& keys);

Q_SIGNALS:
    /// By a click or by the arrow keys.
    void picked(const closeup::Elements& elements);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pickCurrent();

    std::vector<Row> rows_;
    int maxRows_;
};

} // namespace closeup
