#include "core/io/scenario/sections.h"

#include "core/fabric/names.h"
#include "core/io/congestion/congestion_fields.h"
#include "core/io/parts/parts_file.h"

namespace closeup {
namespace {

template <QString Scenario::* Member>
void describeWords(Fields& root, const QString& key, Scenario& scenario) {
    if (root.isReading() || !(scenario.*Member).isEmpty())
        root.text(key, scenario.*Member);
}

void describeRouting(Fields& root, const QString& key, Scenario& scenario) {
    RoutingSettings& routing = scenario.routing;
    root.object(key, [&](Fields& fields) {
        fields.choice("mode", routing.mode,
                      {routingModeKey(RoutingMode::Ecmp), routingModeKey(RoutingMode::Spray),
                       routingModeKey(RoutingMode::Adaptive)});
        fields.choice("hashing", routing.hashing, {hashingKey(Hashing::Resilient), hashingKey(Hashing::Modulo)});
        fields.whole("qps", routing.queuePairs, 1, mostQueuePairs);
        fields.flag("pxn", routing.pxn);
    });
}

void describeCongestionSection(Fields& root, const QString& key, Scenario& scenario) {
    root.object(key, [&](Fields& fields) { describeCongestion(fields, scenario.congestion, *scenario.fabric); });
}

void describePartsSection(Fields& root, const QString& key, Scenario& scenario) {
    if (root.isReading() || scenario.parts != Parts())
        root.object(key, [&](Fields& fields) { describeParts(fields, scenario.parts); });
}

void describeSeed(Fields& root, const QString& key, Scenario& scenario) {
    root.whole(key, scenario.seed, 0, mostSeed);
}

void describeInstant(Fields& root, const QString& key, Scenario& scenario) {
    constexpr double latestUs = 1e15;
    root.custom(
        key, [&] { return scenario.instantUs ? Json(*scenario.instantUs) : Json(); },
        [&](const Json& json) {
            scenario.instantUs = json.isNull() ? std::nullopt : std::optional(json.number(0, latestUs));
        });
}

void describeView(Fields& root, const QString& key, Scenario& scenario) {
    OpeningView& view = scenario.view;
    if (!root.isReading() && view == OpeningView())
        return;
    root.object(key, [&](Fields& fields) {
        fields.text("overlay", view.overlay);
        fields.custom(
            "focus", [&] { return view.focus.isEmpty() ? Json() : Json(view.focus); },
            [&](const Json& json) {
                view.focus = json.text();
                if (!view.focus.isEmpty())
                    resolveName(*scenario.fabric, view.focus);
            });
    });
}

} // namespace

const std::vector<Section>& scenarioSections() {
    static const std::vector<Section> sections{
        {"title", describeWords<&Scenario::title>},
        {"explanation", describeWords<&Scenario::explanation>},
        {"fabric", describeFabricSection},
        {"failures", describeFailuresSection},
        {"traffic", describeTrafficSection, true},
        {"jobs", describeJobsSection, true},
        {"phase", describePhaseSection, true},
        {"routing", describeRouting, true},
        {"congestion", describeCongestionSection, true},
        {"seed", describeSeed, true},
        {"instant_us", describeInstant, true},
        {"view", describeView},
        {"parts", describePartsSection},
        {"notes", describeNotesSection},
        {"views", describeViewsSection},
        {"set_aside", describeSetAsideSection},
    };
    return sections;
}

} // namespace closeup
