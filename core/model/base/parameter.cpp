#include "core/model/base/parameter.h"

#include "core/model/base/error.h"
#include "core/model/base/numbers.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace closeup {
namespace {

[[noreturn]] void refuseValue(const Parameter& parameter, const QString& found) {
    const QString expected =
        parameter.type == Parameter::Type::Whole
            ? Text::tr("a whole number from %1 to %2").arg(formatNumber(parameter.min), formatNumber(parameter.max))
            : Text::tr("a number from %1 to %2").arg(formatExact(parameter.min), formatExact(parameter.max));
    throw InputError(Text::tr("expected %1, and found %2").arg(expected, found));
}

double placeAmong(const QStringList& choices, const QString& text) {
    if (!choices.contains(text))
        throw InputError(Text::tr("\"%1\" is not one of %2; the nearest is \"%3\"")
                             .arg(text, choices.join(", "), nearestText(text, choices)));
    return static_cast<double>(choices.indexOf(text));
}

double flagIn(const QString& text) {
    const qsizetype place = QStringList{"off", "on", "false", "true", "0", "1", "no", "yes"}.indexOf(text.toLower());
    if (place < 0)
        throw InputError(Text::tr("expected on or off, and found \"%1\"").arg(text));
    return static_cast<double>(place % 2);
}

} // namespace

double Parameter::parse(const QString& text) const {
    if (type == Type::Flag)
        return flagIn(text);
    if (type == Type::Choice)
        return placeAmong(choices, text);

    static const QRegularExpression sized("^(.*[0-9.])\\s*(?:([kKMGT])(i?))?B?$");
    const QRegularExpressionMatch size = type == Type::Bytes ? sized.match(text) : QRegularExpressionMatch();
    bool isNumber = false;
    double value = zeroIfTiny((size.hasMatch() ? size.captured(1) : text).toDouble(&isNumber));
    if (!isNumber && type == Type::Bytes)
        throw InputError(Text::tr("expected a size such as 4096, 100MB or 1GiB, and found \"%1\"").arg(text));
    if (!isNumber || !std::isfinite(value))
        refuseValue(*this, Text::tr("the text \"%1\"").arg(text));
    if (const QString prefix = size.captured(2).toUpper(); !prefix.isEmpty())
        value *= std::pow(size.captured(3).isEmpty() ? 1000 : 1024, QString("KMGT").indexOf(prefix) + 1);
    check(value);
    return value;
}

QString Parameter::format(double value) const {
    if (type == Type::Flag)
        return value != 0 ? "true" : "false";
    if (type == Type::Choice)
        return choices.value(static_cast<qsizetype>(value));
    return type == Type::Whole ? QString::number(static_cast<qint64>(value)) : formatExact(value);
}

void Parameter::check(double value) const {
    if (type == Type::Flag || type == Type::Choice)
        return;
    if (!(value >= min && value <= max) || (type == Type::Whole && value != std::floor(value)))
        refuseValue(*this, formatExact(value));
}

double parseNamed(const Parameter& parameter, const QString& text) {
    try {
        return parameter.parse(text);
    } catch (const InputError& error) {
        throw InputError(parameter.key + ": " + error.cause());
    }
}

void checkNamed(const Parameter& parameter, double value, const QString& prefix) {
    try {
        parameter.check(value);
    } catch (const InputError& error) {
        throw InputError(prefix + parameter.key + ": " + error.cause());
    }
}

} // namespace closeup
