#include "core/io/scenario/sections.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

namespace closeup {
namespace {

constexpr double deepestMapLevel = 4;
constexpr double deepestMapBand = 1000;

void describeElements(Fields& fields, const QString& key, const Fabric& fabric, Elements& elements) {
    fields.custom(
        key, [&] { return elements.empty() ? Json() : Json(nameOf(fabric, elements)); },
        [&](const Json& json) { elements = json.text().isEmpty() ? Elements() : resolveName(fabric, json.text()); });
}

void describeNotes(Fields& parent, const QString& key, const Fabric& fabric, Notes& notes) {
    if (!parent.isReading() && notes.empty())
        return;
    parent.list(key, notes, [&](Fields& fields, Note& note) {
        fields.require("at");
        fields.custom(
            "at", [&] { return Json(nameOf(fabric, note.element)); },
            [&](const Json& json) {
                const Elements named = resolveName(fabric, json.text());
                if (named.size() != 1)
                    throw InputError(Text::tr("a note is pinned to one element, and \"%1\" names %2")
                                         .arg(json.text(), formatNumber(static_cast<double>(named.size()))));
                note.element = named.front();
            });
        fields.require("text");
        fields.text("text", note.text);
    });
}

/// An object that is left out of the file if the value is missing.
template <class Value, class Describe>
void describeIfPresent(Fields& parent, const QString& key, std::optional<Value>& value, const Describe& describe) {
    const auto describeValue = [&](Fields& fields) { describe(fields, *value); };
    parent.custom(
        key, [&] { return value ? Fields::write(describeValue) : Json(); },
        [&](const Json& json) {
            value.emplace();
            Fields::read(json, describeValue);
        });
}

/// They are written as the scenario's own are.
void describeConditions(Fields& parent, const QString& key, const FabricPtr& fabric, std::optional<Conditions>& value) {
    describeIfPresent(parent, key, value, [&](Fields& fields, Conditions& conditions) {
        Scenario holder = withConditions({.fabric = fabric}, conditions);
        for (const Section& section : scenarioSections()) {
            if (section.isCondition)
                section.describe(fields, section.key, holder);
        }
        conditions = conditionsOf(holder);
    });
}

void describeSavedView(Fields& fields, const FabricPtr& fabric, SavedView& view) {
    fields.text("title", view.title);
    fields.optionalText("caption", view.caption);
    fields.optionalText("overlay", view.overlay);
    if (fields.isReading() || view.isSchematic)
        fields.flag("schematic", view.isSchematic);
    fields.custom(
        "only", [&] { return view.lens ? Json(lensText(*fabric, view.lens)) : Json(); },
        [&](const Json& json) { view.lens = parseLens(*fabric, json.text()); });
    describeIfPresent(fields, "camera", view.camera, [](Fields& camera, MapPlace& place) {
        camera.number("level", place.level, 0, deepestMapLevel);
        camera.number("across", place.across, 0, 1);
        camera.number("depth", place.depth, -deepestMapBand, deepestMapBand);
    });
    describeElements(fields, "focus", *fabric, view.focus);
    describeElements(fields, "selection", *fabric, view.selection);
    if (fields.isReading() || !view.failures.empty()) {
        Scenario holder{.fabric = fabric, .failures = view.failures};
        describeFailuresSection(fields, "failures", holder);
        view.failures = holder.failures;
    }
    describeNotes(fields, "notes", *fabric, view.notes);
    describeConditions(fields, "conditions", fabric, view.conditions);
}

} // namespace

void describeNotesSection(Fields& root, const QString& key, Scenario& scenario) {
    describeNotes(root, key, *scenario.fabric, scenario.presentation.notes);
}

void describeViewsSection(Fields& root, const QString& key, Scenario& scenario) {
    if (root.isReading() || !scenario.presentation.views.empty())
        root.list(key, scenario.presentation.views,
                  [&](Fields& fields, SavedView& view) { describeSavedView(fields, scenario.fabric, view); });
}

void describeSetAsideSection(Fields& root, const QString& key, Scenario& scenario) {
    describeConditions(root, key, scenario.fabric, scenario.presentation.setAside);
}

} // namespace closeup
