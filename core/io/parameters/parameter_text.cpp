#include "core/io/parameters/parameter_text.h"

#include "core/io/text/quantity.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

/// Large limits are powers of ten, which read better than a row of zeros.
QString referenceNumber(double value) {
    const QString scientific = QString::number(value, 'g', 1).remove('+').replace("e0", "e");
    return value >= 1e6 && scientific.toDouble() == value ? scientific : formatExact(value);
}

QString meaningCell(const Parameter& parameter) {
    QString meaning = parameter.help.isEmpty() ? parameter.title : parameter.help;
    if (!parameter.zeroMeans.isEmpty())
        meaning += ". 0: " + parameter.zeroMeans;
    return meaning;
}

QString rangeCell(const Parameter& parameter) {
    if (parameter.type == Parameter::Type::Flag)
        return "`false`, `true`";
    if (parameter.type == Parameter::Type::Choice)
        return '`' + parameter.choices.join("`, `") + '`';
    if (!parameter.isNumeric())
        return {};
    return referenceNumber(parameter.min) + " to " + referenceNumber(parameter.max) +
           (parameter.type == Parameter::Type::Whole ? ", whole" : "");
}

QString defaultCell(const Parameter& parameter) {
    if (!parameter.defaultValue)
        return parameter.blankMeans;
    const bool isWord = parameter.type == Parameter::Type::Flag || parameter.type == Parameter::Type::Choice;
    return isWord ? '`' + parameter.format(*parameter.defaultValue) + '`' : referenceNumber(*parameter.defaultValue);
}

} // namespace

double parseQuantityOf(const Parameter& parameter, const QString& text, double bareScale) {
    if (parameter.unit == ratioUnit)
        return parseRatio(text);
    if (parameter.type == Parameter::Type::Bytes)
        return parseQuantity(text, Dimension::Size, bareScale);
    return parseQuantity(text, parameter.unit == "Gb/s" ? Dimension::Rate : Dimension::None, bareScale);
}

double parseHardware(const Parameter& parameter, const QString& text) {
    return parameter.unit.isEmpty() ? parameter.parse(text.toLower()) : parseQuantityOf(parameter, text);
}

QString parameterTable(const Parameters& parameters) {
    QString table = "| Key | Meaning | Unit | Range | Default |\n|---|---|---|---|---|\n";
    for (const Parameter& parameter : parameters) {
        const QString unit = parameter.type == Parameter::Type::Bytes ? "bytes" : parameter.unit;
        QStringList cells{'`' + parameter.key + '`', meaningCell(parameter), unit, rangeCell(parameter),
                          defaultCell(parameter)};
        table += "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
    }
    return table;
}

} // namespace closeup
