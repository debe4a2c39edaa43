#include "core/model/fabric/spelling.h"

#include <QRegularExpression>

namespace closeup {

QString shortDeviceName(const QString& name) {
    static const QRegularExpression form(R"(\AMF0;([^:;]+):[\w-]+(/[LS]\d+\w?)?(/U\d+)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (!name.startsWith(u"MF0;", Qt::CaseInsensitive))
        return name;
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return name;
    // Only a board's further chips need telling apart.
    return match.captured(1) + match.captured(2) + (match.capturedView(3).sliced(2) == u"1" ? "" : match.captured(3));
}

std::optional<quint64> parseGuid(const QString& text) {
    // Without a mark, only length tells a GUID from a name such as "b12" or "h-1".
    static const QRegularExpression form(R"(\A(?|0x0*([\da-f]{1,16})|[SHR]-(?:0x)?([\da-f]{4,16})|([\da-f]{12,16}))"
                                         R"(|([\da-f]{4}(?::[\da-f]{4}){3})|([\da-f]{2}(?::[\da-f]{2}){7}))\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).remove(u':').toULongLong(nullptr, 16)) : std::nullopt;
}

bool hasDomain(const QString& name) {
    static const QRegularExpression form(R"(\A[^\s.]+(?:\.[\w-]+){0,8}\.[A-Za-z][A-Za-z-]+\.?(?:\z| ))");
    return name.contains(u'.') && name.contains(form);
}

QString withoutDomain(const QString& name) {
    if (!hasDomain(name))
        return name;
    const qsizetype space = name.indexOf(u' ');
    return name.first(name.indexOf(u'.')) + (space < 0 ? QString() : name.sliced(space));
}

} // namespace closeup
