#include "app/drain_options.h"

#include "app/study_delivery.h"
#include "core/base/text.h"

namespace closeup {
namespace {

DrainLimits drainLimitsFrom(const Arguments& arguments) {
    DrainLimits limits;
    const auto share = [&](const QString& option, double most, double otherwise) {
        return arguments.has(option) ? arguments.number(option, 0, most, 0) / 100 : otherwise;
    };
    limits.mostCutOff = arguments.number("--max-cut-off", 0, INT32_MAX, limits.mostCutOff);
    limits.mostJobsStopped = arguments.number("--max-stopped", 0, INT32_MAX, limits.mostJobsStopped);
    limits.leastBisectionShare = share("--min-bisection", 100, limits.leastBisectionShare);
    limits.leastDeliveredShare = share("--min-delivered", 100, limits.leastDeliveredShare);
    limits.mostSlowdown = 1 + share("--max-slowdown", 1e6, limits.mostSlowdown - 1);
    // What a script requires of the drain, it requires of every batch.
    const Summary ofEachCase = impactFigures({}, {});
    for (const QString& text : arguments.values("--require")) {
        if (const Requirement condition(text); findFigure(ofEachCase, condition.key()) != nullptr)
            limits.conditions.push_back(condition);
    }
    return limits;
}

} // namespace

Options drainOptions() {
    return {

        {"--take", "NAME", Text::tr("What to take out, named as for --fail"), Use::Repeated},
        {"--one-more", "KIND", Text::tr("The further failure to survive: none, switch, or link for both (switch)")},
        {"--min-bisection", "PERCENT", Text::tr("Of today's bisection, what must remain (70)")},
        {"--min-delivered", "PERCENT", Text::tr("Of today's delivered bandwidth, what must remain (70)")},
        {"--max-slowdown", "PERCENT", Text::tr("How much longer any job's step may take (10)")},
        {"--max-cut-off", "N", Text::tr("How many endpoints may be cut off (0)")},
        {"--max-stopped", "N", Text::tr("How many jobs may stop (0)")}};
}

DrainSettings drainSettingsFrom(const Arguments& arguments, const Fabric& fabric) {
    DrainSettings settings{
        elementsFrom(arguments, "--take", fabric), drainLimitsFrom(arguments),
        static_cast<OneMore>(arguments.choice("--one-more", oneMoreKeys(), static_cast<int>(OneMore::Switch)))};
    if (settings.takenOut.empty())
        throw InputError(Text::tr("say what to take out, as in --take 'plane0.*'"));
    return settings;
}

} // namespace closeup
