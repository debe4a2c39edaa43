#pragma once

#include "core/io/congestion/figure_table.h"
#include "ui/widgets/table_model.h"

#include <QTableWidget>

namespace closeup {

/// A few rows of figures, each over a bar that sets it against the largest of its column.
class BarTable : public QTableWidget {
public:
    explicit BarTable(const QString& name);

    void setFigures(const FigureTable& table, const QColor& barColor);

private:
    FigureTable figures_;
};

/// The columns that have a title, for a TableView.
Table tableOf(FigureTable figures, std::function<Elements(std::size_t row)> elementsOf);

/// Asks for a file and writes the table to it. Throws InputError.
void saveAsCsv(QWidget* parent, const FigureTable& table, const QString& suggestedName);

} // namespace closeup
