#include "core/model/fabric/brief_text.h"

#include "core/model/fabric/names.h"
#include "core/model/fabric/spelling.h"

#include <QRegularExpression>

namespace closeup {

QString withShortNames(const QString& text) {
    static const QRegularExpression description(R"re(("?)(MF0;[^:;"]{1,64}:[\w-]++(?:/\w+)?/U\d++)\1)re");
    if (!text.contains(u"MF0;"))
        return text;
    QString brief;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : description.globalMatch(text)) {
        brief += text.sliced(copied, match.capturedStart() - copied) + shortDeviceName(match.captured(2));
        copied = match.capturedEnd();
    }
    return brief + text.sliced(copied);
}

QString briefNameOf(const Fabric& fabric, const Element& element) {
    return withShortNames(nameOf(fabric, element));
}

QString briefNameOf(const Fabric& fabric, const Elements& elements) {
    return withShortNames(nameOf(fabric, elements));
}

} // namespace closeup
