#include "ui/map/layout/short_names.h"

#include <algorithm>

namespace closeup {
namespace {

/// How many characters all the names share at their start, or at their end.
qsizetype sharedLength(const QStringList& names, bool atEnd) {
    const auto letter = [atEnd](const QString& name, qsizetype index) {
        return name[atEnd ? name.size() - 1 - index : index];
    };
    qsizetype length = 0;
    while (std::ranges::all_of(names, [&](const QString& name) {
        return length + 1 < name.size() && letter(name, length) == letter(names.front(), length);
    }))
        ++length;
    while (length > 0 &&
           (letter(names.front(), length - 1).isDigit() || letter(names.front(), length - 1).isSurrogate()))
        --length;
    return length;
}

} // namespace

QStringList withoutSharedParts(QStringList names) {
    if (names.isEmpty())
        return names;
    const qsizetype end = sharedLength(names, true);
    for (QString& name : names)
        name.chop(names.size() > 1 ? end : 0);
    const qsizetype start = sharedLength(names, false);
    for (QString& name : names)
        name.remove(0, start);
    return names;
}

} // namespace closeup
