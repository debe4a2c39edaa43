#include "core/analysis/report/arguments.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

#include <algorithm>
#include <stdexcept>

namespace closeup {

void Arguments::set(const QString& key, const QStringList& values) {
    if (values.isEmpty())
        given_.remove(key);
    else
        given_[key] = values;
}

QString Arguments::text(const QString& key, const QString& otherwise) const {
    return has(key) ? values(key).last() : otherwise;
}

double Arguments::number(const QString& key, std::optional<double> otherwise) const {
    const Parameter& described = parameter(key);
    double value = otherwise.value_or(described.defaultValue.value_or(0));
    forEach(key, [&](const QString& written) { value = described.parse(written); });
    return value;
}

Elements Arguments::elements(const QString& key, const Fabric& fabric) const {
    Elements named;
    forEach(key, [&](const QString& name) { std::ranges::copy(resolveName(fabric, name), std::back_inserter(named)); });
    return named;
}

UnitId Arguments::container(const QString& key, const Fabric& fabric) const {
    const Elements named = elements(key, fabric);
    const auto* unit = named.size() == 1 ? std::get_if<UnitId>(&named.front()) : nullptr;
    if (!named.empty() && (unit == nullptr || fabric.unit(*unit).standsApart()))
        throw InputError(Text::tr("%1: name one pod, block, group or server").arg(nameOf(key)));
    return unit != nullptr ? *unit : UnitId();
}

void Arguments::forEach(const QString& key, const std::function<void(const QString&)>& use) const {
    for (const QString& written : values(key)) {
        try {
            use(written);
        } catch (const InputError& error) {
            if (!error.where().file.isEmpty())
                throw;
            throw InputError(nameOf(key) + ": " + error.cause());
        }
    }
}

QString Arguments::nameOf(const QString& key) const {
    const Parameter& described = parameter(key);
    return naming_ == Naming::Titles && !described.title.isEmpty() ? described.title : flagOf(described);
}

const Parameter& Arguments::parameter(const QString& key) const {
    const auto found = std::ranges::find(parameters_, key, &Parameter::key);
    if (found == parameters_.end())
        throw std::logic_error("no parameter has the key " + key.toStdString());
    return *found;
}

QString flagOf(const Parameter& parameter) {
    return parameter.isPositional ? parameter.key.toUpper() : "--" + QString(parameter.key).replace(u'_', u'-');
}

Parameters operator+(Parameters first, const Parameters& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace closeup
