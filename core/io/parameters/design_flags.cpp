#include "core/io/parameters/design_flags.h"

#include "core/io/parameters/parameter_text.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

namespace closeup {
namespace {

bool isRateOrRatio(const Parameter& parameter) {
    return parameter.unit == "Gb/s" || parameter.unit == ratioUnit;
}

double flagValue(const Parameter& parameter, const QString& text) {
    try {
        const double value =
            isRateOrRatio(parameter) ? parseQuantityOf(parameter, text) : parameter.parse(text.toLower());
        parameter.check(value);
        return value;
    } catch (const InputError& error) {
        throw InputError("--" + QString(parameter.key).replace('_', '-') + ": " + error.cause());
    }
}

} // namespace

Parameters designFlags() {
    Parameters flags(designParameters().begin(), designParameters().end());
    for (Parameter& flag : flags) {
        if (flag.help.isEmpty())
            flag.help = flag.title;
        if (isRateOrRatio(flag)) {
            flag.type = Parameter::Type::Text;
            flag.valueName = flag.unit == ratioUnit ? "RATIO" : "GBPS";
        }
    }
    flags.push_back({.key = "name", .help = Text::tr("What to call the design"), .valueName = "TEXT"});
    return flags;
}

DesignBrief briefFrom(const QMap<QString, QStringList>& given, const std::optional<DesignBrief>& start) {
    DesignChoices values;
    for (const Parameter& parameter : designParameters()) {
        for (const QString& text : given.value(parameter.key))
            values[parameter.key] = flagValue(parameter, text);
    }
    DesignBrief brief = start ? briefWith(values, *start) : briefWith(values);
    for (const QString& name : given.value("name"))
        brief.name = name;
    return brief;
}

} // namespace closeup
