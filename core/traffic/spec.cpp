#include "core/traffic/spec.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/fabric/names.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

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

double specNumber(const QString& key, const QString& value) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw InputError(Text::tr("%1 must be a number, not \"%2\"").arg(key, value));
    return zeroIfTiny(number);
}

double specBytes(const QString& key, const QString& value) {
    static const QRegularExpression sized("^(.*[0-9.])\\s*(?:([kKMGT])(i?))?B?$");
    const QRegularExpressionMatch match = sized.match(value);
    if (!match.hasMatch())
        throw InputError(Text::tr("%1 must be a size such as 4096, 100MB or 1GiB, not \"%2\"").arg(key, value));
    const qsizetype power = match.captured(2).isEmpty() ? 0 : QString("KMGT").indexOf(match.captured(2).toUpper()) + 1;
    return specNumber(key, match.captured(1)) * std::pow(match.captured(3).isEmpty() ? 1000 : 1024, power);
}

void requireInRange(const QString& key, double value, double least, double most, bool whole) {
    if (value >= least && value <= most && (!whole || value == std::floor(value)))
        return;
    const QString message = whole ? Text::tr("%1 must be a whole number from %2 to %3, not %4")
                                  : Text::tr("%1 must be from %2 to %3, not %4");
    throw InputError(message.arg(key, formatTrimmed(least, 6), formatTrimmed(most, 6), formatExact(value)));
}

Elements resolveEndpointsOrName(const Fabric& fabric, const QString& text) {
    bool isIndex = false;
    text.toLongLong(&isIndex);
    return isIndex ? Elements{resolveEndpoint(fabric, text)} : resolveName(fabric, text);
}

} // namespace closeup
