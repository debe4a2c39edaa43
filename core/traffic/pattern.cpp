#include "core/traffic/pattern.h"

#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/traffic/flow_limits.h"
#include "core/traffic/spec.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

std::vector<PatternKind> describePatterns() {
    constexpr double many = limits::endpoints;
    std::vector<PatternKind> kinds{
        {"permutation",
         Text::tr("Permutation"),
         Text::tr("Each endpoint sends to one other, drawn at random, and receives from one"),
         {{"flows", Text::tr("Flows per endpoint"), 1, 1, 4096}}},
        {"ring",
         Text::tr("Ring"),
         Text::tr("Each endpoint sends to the next; with a stride of a server's size, each rail is a ring"),
         {{"stride", Text::tr("Stride"), 1, 1, many}}},
        {"all-to-all", Text::tr("All-to-all"), Text::tr("Each endpoint sends to every other"), {}},
        {"incast",
         Text::tr("Incast"),
         Text::tr("Many endpoints of other servers send to one"),
         {{"senders", Text::tr("Senders"), 32, 1, many}, {"count", Text::tr("Incasts"), 1, 1, many}},
         true},
        {"hotspot",
         Text::tr("Hot spot"),
         Text::tr("A share of the endpoints send to a few hot ones, and the rest to each other"),
         {{"spots", Text::tr("Hot endpoints"), 8, 1, many},
          {"percent", Text::tr("Senders to them"), 10, 0, 100, false, "%"}},
         true},
        {"bisection",
         Text::tr("Across the bisection"),
         Text::tr("Each endpoint exchanges a flow with one in the other half of the healthy fabric"),
         {}},
    };
    for (PatternKind& kind : kinds) {
        kind.parameters.push_back({"gbps", Text::tr("Demand per flow"), unlimited, 0, limits::linkGbps, false, "Gb/s"});
        kind.parameters.push_back({"bytes", Text::tr("Size per flow"), unlimited, 1, limits::flowBytes, false, "B"});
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

const PatternParameter& parameterOf(const PatternKind& kind, const QString& key) {
    const auto found = std::ranges::find(kind.parameters, key, &PatternParameter::key);
    if (found != kind.parameters.end())
        return *found;
    QStringList keys;
    for (const PatternParameter& parameter : kind.parameters)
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
    return given != parameters.end() ? given->second : parameterOf(patternKind(name), key).defaultValue;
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
            pattern.parameters[key] =
                parameterOf(kind, key).unit == "B" ? specBytes(key, value) : specNumber(key, value);
    }
    validatePattern(pattern);
    return pattern;
}

QString patternText(const Fabric& fabric, const Pattern& pattern) {
    Spec spec{pattern.name, {}};
    for (const PatternParameter& parameter : patternKind(pattern.name).parameters) {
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
        const PatternParameter& parameter = parameterOf(kind, key);
        if (value != parameter.defaultValue)
            requireInRange(key, value, parameter.least, parameter.most, parameter.whole);
    }
    if (!pattern.target.empty() && !kind.takesTarget)
        throw InputError(Text::tr("%1 takes no target").arg(kind.name));
}

} // namespace closeup
