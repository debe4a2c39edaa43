#include "core/model/traffic/pattern.h"

#include "core/model/base/error.h"
#include "core/model/base/language.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/traffic/flow_limits.h"
#include "core/model/traffic/spec.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

std::vector<PatternKind> describePatterns() {
    using Type = Parameter::Type;
    constexpr double many = limits::endpoints;
    std::vector<PatternKind> kinds{
        {"permutation",
         Text::tr("Permutation"),
         Text::tr("Each endpoint sends to one other, drawn at random, and receives from one"),
         {{"flows", Text::tr("Flows per endpoint"), Type::Whole, 1, 4096, 1}}},
        {"ring",
         Text::tr("Ring"),
         Text::tr("Each endpoint sends to the next; with a stride of a server's size, each rail is a ring"),
         {{"stride", Text::tr("Stride"), Type::Whole, 1, many, 1}}},
        {"all-to-all", Text::tr("All-to-all"), Text::tr("Each endpoint sends to every other"), {}},
        {"incast",
         Text::tr("Incast"),
         Text::tr("Many endpoints of other servers send to one"),
         {{"senders", Text::tr("Senders"), Type::Whole, 1, many, 32},
          {"count", Text::tr("Incasts"), Type::Whole, 1, many, 1}},
         true},
        {"hotspot",
         Text::tr("Hot spot"),
         Text::tr("A share of the endpoints send to a few hot ones, and the rest to each other"),
         {{"spots", Text::tr("Hot endpoints"), Type::Whole, 1, many, 8},
          {"percent", Text::tr("Senders to them"), Type::Real, 0, 100, 10, "%"}},
         true},
        {"bisection",
         Text::tr("Across the bisection"),
         Text::tr("Each endpoint exchanges a flow with one in the other half of the healthy fabric"),
         {}},
    };
    Parameters ofEachFlow{{"gbps", Text::tr("Demand per flow"), Type::Real, 0, limits::linkGbps, {}, "Gb/s"},
                          {"bytes", Text::tr("Size per flow"), Type::Bytes, 1, limits::flowBytes}};
    for (Parameter& parameter : ofEachFlow) {
        parameter.blankMeans = Text::tr("No limit");
        for (PatternKind& kind : kinds)
            kind.parameters.push_back(parameter);
    }
    return kinds;
}

/// "all-to-all", "alltoall" and "All_To_All" are one name.
const PatternKind* findPatternKind(const QString& name) {
    const auto bare = [](QString text) { return text.remove('-').remove('_').remove(' ').toLower(); };
    const auto found =
        std::ranges::find(patternKinds(), bare(name), [&](const PatternKind& kind) { return bare(kind.name); });
    return found == patternKinds().end() ? nullptr : &*found;
}

const Parameter& parameterOf(const PatternKind& kind, const QString& key) {
    const auto found = std::ranges::find(kind.parameters, key, &Parameter::key);
    if (found != kind.parameters.end())
        return *found;
    QStringList keys;
    for (const Parameter& parameter : kind.parameters)
        keys << parameter.key;
    keys << "scope";
    if (kind.takesTarget)
        keys << "target";
    throw InputError(Text::tr("%1 has no parameter \"%2\"; it takes %3").arg(kind.name, key, keys.join(", ")));
}

} // namespace

const std::vector<PatternKind>& patternKinds() {
    return cachedByLanguage<describePatterns>();
}

const PatternKind& patternKind(const QString& name) {
    if (const PatternKind* kind = findPatternKind(name))
        return *kind;
    QStringList names;
    for (const PatternKind& kind : patternKinds())
        names << kind.name;
    throw InputError(
        Text::tr("there is no traffic pattern \"%1\"; the nearest is \"%2\"").arg(name, nearestText(name, names)));
}

double Pattern::value(const QString& key) const {
    const auto given = parameters.find(key);
    return given != parameters.end() ? given->second
                                     : parameterOf(patternKind(name), key).defaultValue.value_or(unlimited);
}

bool isPatternText(const QString& text) {
    return findPatternKind(text.section(':', 0, 0)) != nullptr;
}

Pattern parsePattern(const Fabric& fabric, const QString& text) {
    const Spec spec = parseSpec(text);
    const PatternKind& kind = patternKind(spec.name);
    Pattern pattern{kind.name};
    for (const auto& [key, value] : spec.settings) {
        if (key == "scope")
            pattern.scope = resolveName(fabric, value);
        else if (key == "target" && kind.takesTarget)
            pattern.target = resolveEndpointsOrName(fabric, value);
        else
            pattern.parameters[key] = parseNamed(parameterOf(kind, key), value);
    }
    validatePattern(pattern);
    return pattern;
}

QString patternText(const Fabric& fabric, const Pattern& pattern) {
    Spec spec{pattern.name, {}};
    for (const Parameter& parameter : patternKind(pattern.name).parameters) {
        if (pattern.parameters.contains(parameter.key) && std::isfinite(pattern.value(parameter.key)))
            spec.settings.emplace_back(parameter.key, formatExact(pattern.value(parameter.key)));
    }
    if (!pattern.target.empty())
        spec.settings.emplace_back("target", nameOf(fabric, pattern.target));
    if (!pattern.scope.empty())
        spec.settings.emplace_back("scope", nameOf(fabric, pattern.scope));
    return specText(spec);
}

void validatePattern(const Pattern& pattern) {
    const PatternKind& kind = patternKind(pattern.name);
    for (const auto& [key, value] : pattern.parameters) {
        const Parameter& parameter = parameterOf(kind, key);
        if (value != parameter.defaultValue.value_or(unlimited))
            checkNamed(parameter, value);
    }
    if (!pattern.target.empty() && !kind.takesTarget)
        throw InputError(Text::tr("%1 takes no target").arg(kind.name));
}

} // namespace closeup
