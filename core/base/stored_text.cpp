#include "core/base/stored_text.h"

#include "core/base/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace closeup {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression form(R"(%([1-9]))");
    return form;
}

/// `text` with what `fill` returns for the number of each placeholder, and what `keep` makes of the words between.
template <class Keep, class Fill>
QString fillPlaceholders(const QString& text, const Keep& keep, const Fill& fill) {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        filled += keep(text.sliced(done, match.capturedStart() - done)) + fill(match.captured(1));
        done = match.capturedEnd();
    }
    return filled + keep(text.sliced(done));
}

/// A stored text that takes arguments, and the expression that finds them again.
struct StoredForm {
    QString source;
    QRegularExpression filled;
};

std::vector<StoredForm> readStoredForms() {
    QFile file(":/translations/stored_forms.txt");
    file.open(QIODevice::ReadOnly);
    const QStringList sources = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
    std::vector<StoredForm> forms;
    forms.reserve(sources.size());
    for (const QString& source : sources) {
        const QString pattern = fillPlaceholders(
            source, [](const QString& words) { return QRegularExpression::escape(words); },
            [](const QString& number) { return "(?<arg" + number + ">.{1,200})"; });
        forms.push_back({source, QRegularExpression(QRegularExpression::anchoredPattern(pattern))});
    }
    return forms;
}

QString storedTranslation(const QString& source) {
    // Qt would cut a text short at a null character.
    return source.contains(QChar()) ? source : QCoreApplication::translate("stored", source.toUtf8());
}

} // namespace

QString shownText(const QString& stored) {
    if (stored.isEmpty() || currentLanguage() == languages().front().code)
        return stored;
    if (QString whole = storedTranslation(stored); whole != stored)
        return whole;
    static const std::vector<StoredForm> forms = readStoredForms();
    for (const StoredForm& form : forms) {
        if (const QRegularExpressionMatch match = form.filled.match(stored); match.hasMatch())
            return fillPlaceholders(storedTranslation(form.source), std::identity(), [&](const QString& number) {
                return storedTranslation(match.captured("arg" + number));
            });
    }
    return stored;
}

QStringList shownTexts(QStringList stored) {
    for (QString& text : stored)
        text = shownText(text);
    return stored;
}

} // namespace closeup
