#pragma once

#include "core/fabric/element.h"

#include <QTreeWidget>

namespace closeup {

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

    /// Past `mostRows`, it scrolls.
    explicit RowList(const QString& name, int mostRows = 12, QWidget* parent = nullptr);

    /// With no headings there is no header. With no rows the list hides.
    void setRows(std::vector<Row> rows, const QStringList& headings = {});

Q_SIGNALS:
    /// By a click or by the arrow keys.
    void picked(const closeup::Elements& elements);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pickCurrent();

    std::vector<Row> rows_;
    int mostRows_;
};

} // namespace closeup
