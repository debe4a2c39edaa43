#include "core/io/text/xml_text.h"

namespace closeup {

QString xmlText(const QString& text) {
    constexpr char16_t firstNonCharacter = 0xfffe;
    return text.toHtmlEscaped().removeIf([](QChar letter) {
        return (letter.unicode() < u' ' && letter != u'\n' && letter != u'\t') || letter.unicode() >= firstNonCharacter;
    });
}

} // namespace closeup
