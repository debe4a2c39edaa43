#pragma once

#include <QFont>
#include <QStringList>

namespace closeup {

/// Labels for names that stand side by side, all worded alike and each within `width`. What the names share goes
/// first, so that what tells them apart stays. A label is empty where nothing of use fits.
QStringList fittingLabels(const QStringList& names, double width, int pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace closeup
