#pragma once

#include "core/scenario/figure.h"

#include <QStringList>

#include <variant>

namespace closeup {

class Json;

/// Rows of names and figures, which read the same on the screen, in CSV and in JSON.
struct FigureTable {
    struct Column {
        /// For scripts, with the unit at its end.
        QString key;
        /// Empty for a column that only scripts see.
        QString title;
        Quantity quantity = Quantity::Count;
        /// Holds status words, which are translated for people.
        bool isStatus = false;
    };
    /// A number that is not finite stands for a missing one.
    using Cell = std::variant<QString, double>;

    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows{};

    /// For people.
    QString text(std::size_t row, std::size_t column) const;
    /// The titles, and then up to `mostRows` rows, for formatColumns.
    QList<QStringList> textRows(std::size_t mostRows = SIZE_MAX) const;
    QByteArray csv() const;
    /// A list of objects.
    Json json() const;
};

} // namespace closeup
