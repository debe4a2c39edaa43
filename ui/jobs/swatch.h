#pragma once

#include <QIcon>
#include <QPixmap>

namespace closeup {

/// A square of colour that keeps its colour in a selected row.
inline QIcon swatchIcon(const QColor& color) {
    QPixmap square(10, 10);
    square.fill(color);
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

} // namespace closeup
