#pragma once

#include <QStringList>

namespace closeup {

/// Closeup's own words inside a scenario, such as what an import had to assume. They are stored in English, so that a
/// file is the same in every language and each reader sees it in their own: `StoredText::tr("Imported: %1")` only
/// marks a text for translation, and `shownText` translates it.
struct StoredText {
    static QString tr(const char* source) { return QString::fromUtf8(source); }
};

/// The translation of a StoredText, with its arguments filled in, or of the words of a bundled preset or example. Any
/// other text is the user's own, and is returned as it is.
QString shownText(const QString& stored);
QStringList shownTexts(QStringList stored);

} // namespace closeup
