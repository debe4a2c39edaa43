#include "core/model/traffic/spec.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <algorithm>

namespace closeup {
namespace {

QStringList splitAtCommas(const QString& text) {
    QStringList pieces{QString()};
    bool quoted = false;
    int brackets = 0;
    for (const QChar letter : text) {
        if (letter == '"')
            quoted = !quoted;
        else if (!quoted && (letter == '[' || letter == ']'))
            brackets = std::max(0, brackets + (letter == '[' ? 1 : -1));
        if (letter == ',' && !quoted && brackets == 0)
            pieces << QString();
        else
            pieces.last() += letter;
    }
    return pieces;
}

/// Protects a name's commas from being read as the end of its value.
QString protectedValue(const QString& value) {
    const bool isWhole = splitAtCommas(value + ',').size() == 2;
    return isWhole || value.contains('"') ? value : '"' + value.split(" + ").join("\" + \"") + '"';
}

} // namespace

Spec parseSpec(const QString& text) {
    Spec spec{text.section(':', 0, 0).trimmed(), {}};
    for (const QString& piece : splitAtCommas(text.section(':', 1))) {
        if (piece.trimmed().isEmpty())
            continue;
        if (!piece.contains('=')) {
            if (spec.settings.empty())
                throw InputError(Text::tr("\"%1\" is not of the form KEY=VALUE").arg(piece.trimmed()));
            spec.settings.back().second += ',' + piece;
            continue;
        }
        const QString key = piece.section('=', 0, 0).trimmed();
        const QString value = piece.section('=', 1).trimmed();
        if (value.isEmpty())
            throw InputError(Text::tr("%1 has no value").arg(key));
        if (std::ranges::any_of(spec.settings, [&](const auto& setting) { return setting.first == key; }))
            throw InputError(Text::tr("%1 is given twice").arg(key));
        spec.settings.emplace_back(key, value);
    }
    return spec;
}

QString specText(const Spec& spec) {
    QStringList settings;
    for (const auto& [key, value] : spec.settings)
        settings << key + '=' + protectedValue(value);
    return settings.isEmpty() ? spec.name : spec.name + ':' + settings.join(',');
}

Elements resolveEndpointsOrName(const Fabric& fabric, const QString& text) {
    bool isIndex = false;
    text.toLongLong(&isIndex);
    return isIndex ? Elements{resolveEndpoint(fabric, text)} : resolveName(fabric, text);
}

} // namespace closeup
