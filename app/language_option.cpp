#include "app/language_option.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/io/json/json.h"

namespace closeup {

Option languageOption() {
    QStringList codes;
    for (const Language& language : languages())
        codes << language.code;
    codes << "system";
    return {"--language", "CODE",
            Text::tr("For messages and pictures: %1. Without it, commands speak English").arg(codes.join(", ")),
            Use::Optional, [codes](const QString& code) { static_cast<void>(Json(code).choice(codes)); }};
}

std::optional<QString> languageAmong(const QStringList& words) {
    std::optional<QString> code;
    for (qsizetype index = 0; index < words.size() && words[index] != "--"; ++index) {
        if (words[index] == "--language")
            code = words.value(index + 1);
        else if (words[index].startsWith("--language="))
            code = words[index].section(u'=', 1);
    }
    return code;
}

} // namespace closeup
