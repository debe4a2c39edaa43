// Edits that pass through the file's own description of a scenario, and so cover every section without knowing any.

#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/sections.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hardware.h"
#include "core/model/fabric/matching.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/scenario/found_in_file.h"

#include <algorithm>

namespace closeup {
namespace {

const QString fabricKey = QStringLiteral("fabric");

/// An object with the section as its only member, or with none.
Json writeSection(const Section& section, Scenario scenario) {
    return Fields::write([&](Fields& root) { section.describe(root, section.key, scenario); });
}

Scenario readSection(const Section& section, const Json& root, Scenario scenario) {
    Fields::read(root, [&](Fields& fields) { section.describe(fields, section.key, scenario); });
    return scenario;
}

const Section& sectionNamed(const QString& key) {
    QStringList keys;
    for (const Section& section : scenarioSections())
        keys << section.key;
    return scenarioSections()[Json(key).choice(keys)];
}

/// The index after the last adds an item to a list.
Json& stepInto(Json& parent, const QString& step) {
    if (!parent.isArray())
        return parent.member(step);
    bool isIndex = false;
    const std::size_t index = step.toUInt(&isIndex);
    Json::Array& items = parent.items();
    if (!isIndex || index > items.size())
        throw InputError(Text::tr("\"%1\" is not a place in this list: count from 0, or add to it with %2")
                             .arg(step, QString::number(items.size())));
    return index == items.size() ? items.emplace_back() : items[index];
}

Scenario withValue(Scenario scenario, const QStringList& path, Json value) {
    const Section& section = sectionNamed(path.first());
    // A preset that is changed becomes a fabric of its own, and so does a design unless one of its choices changes.
    if (section.key == fabricKey && path.size() > 1) {
        scenario.preset.clear();
        if (scenario.fabric->brief() != nullptr && path[1] != "design")
            scenario.fabric = std::make_shared<Fabric>(scenario.fabric->draft());
    }
    Json root = writeSection(section, scenario);
    Json* place = &root;
    for (const QString& step : path) {
        if (place->isNull() && step == "0")
            *place = Json::Array();
        place = &stepInto(*place, step);
    }
    *place = std::move(value);
    const Scenario changed = readSection(section, root, scenario);
    return changed.fabric == scenario.fabric ? changed : withFabric(scenario, changed.fabric, changed.preset);
}

Json::Array* listOf(Json& section) {
    if (section.isArray())
        return &section.items();
    if (!section.isObject())
        return nullptr;
    const auto list = std::ranges::find_if(section.members(), &Json::isArray, &Json::Object::value_type::second);
    return list == section.members().end() ? nullptr : &list->second.items();
}

/// Reads as much as fits: the entries of the section's list one by one, and failing that nothing.
Scenario readWhatFits(const Section& section, Json root, const Scenario& scenario, QStringList& dropped) {
    QStringList causes;
    const auto fits = [&] {
        try {
            readSection(section, root, scenario);
            return true;
        } catch (const InputError& error) {
            causes << error.cause();
            return false;
        }
    };
    if (Json::Array* list = root.members().empty() ? nullptr : listOf(root.member(section.key))) {
        Json::Array entries = std::move(*list);
        Json::Array kept;
        for (Json& entry : entries) {
            list->clear();
            list->push_back(std::move(entry));
            if (fits())
                kept.push_back(std::move(list->front()));
        }
        *list = std::move(kept);
    }
    Scenario read = fits() ? readSection(section, root, scenario) : scenario;
    if (causes.size() == 1)
        dropped << Text::tr("Left out, since it does not fit the new fabric: %1").arg(causes.front());
    else if (causes.size() > 1)
        dropped << Text::tr("%1 entries are left out, since they do not fit the new fabric. The first: %2")
                       .arg(QString::number(causes.size()), causes.front());
    return read;
}

/// A job whose listed servers the other fabric lacks is worth more packed than dropped.
Scenario withJobsFitFor(const Fabric& fabric, Scenario scenario, QStringList& notes) {
    QStringList packed;
    for (Job& job : scenario.workload.jobs) {
        try {
            Job moved = job;
            setPlacement(fabric, moved, placementText(*scenario.fabric, job));
        } catch (const InputError&) {
            setPlacement(fabric, job, "packed");
            packed << job.name;
        }
    }
    if (!packed.isEmpty())
        notes << Text::tr(
                     "The new fabric lacks the servers of these jobs, so they were moved to its first free ones: %1.")
                     .arg(formatList(packed, 8));
    return scenario;
}

} // namespace

Scenario withSetting(Scenario scenario, const QString& assignment) {
    const qsizetype equals = assignment.indexOf(u'=');
    const QStringList path = assignment.left(equals).trimmed().split(u'.');
    if (equals < 0 || path.contains(QString()) || path.size() > limits::nestingDepth)
        throw InputError(Text::tr("\"%1\" is not KEY=VALUE, such as routing.hashing=modulo").arg(assignment));
    const QString text = assignment.mid(equals + 1);
    Json value;
    try {
        value = parseJson(text.toUtf8());
    } catch (const InputError&) {
        if (text.startsWith(u'[') || text.startsWith(u'{'))
            throw;
        return withValue(std::move(scenario), path, text);
    }
    try {
        return withValue(scenario, path, std::move(value));
    } catch (const InputError& asJson) {
        // "title=2025" means the text; but where neither reading fits, the first one's error says more.
        try {
            return withValue(std::move(scenario), path, text);
        } catch (const InputError&) {
            throw asJson;
        }
    }
}

Scenario withFabric(const Scenario& scenario, FabricPtr fabric, const QString& preset, QStringList* dropped) {
    const Scenario source = withoutFound(dropped != nullptr ? withJobsFitFor(*fabric, scenario, *dropped) : scenario);
    Scenario moved{.fabric = std::move(fabric), .preset = preset};
    moved.rivals = scenario.rivals;
    for (const Section& section : scenarioSections()) {
        // Rivals have fabrics of their own.
        if (section.key == fabricKey || section.describe == describeRivalsSection)
            continue;
        Json root = writeSection(section, source);
        moved = dropped != nullptr ? readWhatFits(section, std::move(root), moved, *dropped)
                                   : readSection(section, root, moved);
    }
    if (dropped != nullptr)
        dropped->removeDuplicates();
    return withFoundCarried(std::move(moved), scenario);
}

Scenario withUpdatedFabric(const Scenario& scenario, FabricPtr fabric, const QString& preset, QStringList& notes) {
    if (preset.isEmpty() && fabric->traits().isGpuAssumed && hardwareOf(*scenario.fabric) != hardwareOf(*fabric))
        fabric = withHardware(*fabric, overruled(hardwareOf(*fabric), hardwareOf(*scenario.fabric)));
    Scenario renamed = scenario;
    renamed.fabric = withLaterNames(*scenario.fabric, *fabric);
    if (std::exchange(renamed.routing.tables, {}))
        notes << Text::tr("The forwarding tables were those of the earlier fabric, and are left out.");
    if (renamed.routing.mode == RoutingMode::Tables)
        renamed.routing.mode = RoutingMode::Destination;
    if (std::exchange(renamed.observed.ports, {}))
        notes << Text::tr("The counters were those of the earlier fabric, and are left out.");
    Scenario updated = withFabric(renamed, std::move(fabric), preset, &notes);
    updated.observed.earlierFabric = scenario.fabric;
    return updated;
}

} // namespace closeup
