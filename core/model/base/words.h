#pragma once

#include <QString>
#include <QStringList>

namespace closeup {

/// How to show people a word that files and scripts get in English, such as a status: "down", "pass", "Healthy".
/// Any other text is returned as it is.
QString wordTitle(const QString& word);

/// The translation of a text that is stored in English: the words of a bundled preset or example, or a text marked
/// `QT_TRANSLATE_NOOP("stored", ...)`. Any other is returned as it is. A text that Closeup makes and stores, such as
/// what an import had to assume, is worded when it is made, in the language of that moment.
QString shownText(const QString& stored);
QStringList shownTexts(QStringList stored);

} // namespace closeup
