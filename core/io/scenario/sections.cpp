#include "core/io/scenario/sections.h"

#include "core/engine/workload/layout.h"
#include "core/io/parts/parts_file.h"
#include "core/io/scenario/congestion_fields.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/scenario/scenario_parameters.h"
#include "core/model/scenario/validation.h"

#include <map>

namespace closeup {
namespace {

template <QString Scenario::* Member>
void describeWords(Fields& root, const QString& key, Scenario& scenario) {
    root.optionalText(key, scenario.*Member);
}

void describeRouting(Fields& root, const QString& key, Scenario& scenario) {
    root.object(key, [&](Fields& fields) {
        fields.settings(routingParameters(), scenario.routing);
        describeTables(fields, *scenario.fabric, scenario.routing.tables);
        validateRouting(scenario.routing);
    });
}

void describeCongestionSection(Fields& root, const QString& key, Scenario& scenario) {
    root.object(key, [&](Fields& fields) { describeCongestion(fields, scenario.congestion, *scenario.fabric); });
}

void describePartsSection(Fields& root, const QString& key, Scenario& scenario) {
    if (root.isReading() || scenario.parts != Parts())
        root.object(key, [&](Fields& fields) { describeParts(fields, scenario.parts); });
}

void describeSeed(Fields& root, const QString& /*key*/, Scenario& scenario) {
    root.setting(seedParameter(), scenario);
}

void describeDraws(Fields& root, const QString& key, Scenario& scenario) {
    HashDraws& draws = scenario.draws;
    if (!root.isReading() && draws == HashDraws())
        return;
    root.object(key, [&](Fields& fields) {
        fields.optionalWhole("hash_seed", draws.seed, 0, maxSeed);
        fields.optionalWhole("count", draws.count, 1, maxDraws);
        fields.whole("shown", draws.shown, 0, maxDraws - 1);
    });
}

void describeInstant(Fields& root, const QString& key, Scenario& scenario) {
    constexpr double latestUs = 1e15;
    root.optionalNumber(key, scenario.instantUs, 0, latestUs);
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

/// A preset, and the fields that differ from it.
void describeJobFields(Fields& fields, Job& job, const Fabric& fabric) {
    fields.require("preset");
    fields.custom(
        "preset", [&] { return Json(job.preset); }, [&](const Json& json) { job = jobPreset(json.text()).job; });
    fields.text("name", job.name);
    Job baseline = jobPreset(job.preset).job;
    // The size is always written.
    baseline.gpus = 0;
    fields.settings(jobParameters(), job, &baseline);
    fields.custom(
        "placement", [&] { return Json(placementText(fabric, job)); },
        [&](const Json& json) { setPlacement(fabric, job, json.text()); });
}

Json failureJson(const Fabric& fabric, const Failure& failure) {
    const QString name = nameOf(fabric, failure.element);
    if (failure.isFound)
        return Json(Json::Object{{"found_in_file", name}});
    return failure.isDegradation() ? Json(Json::Object{{"link", name}, {"gbps", failure.degradedGbps}}) : Json(name);
}

/// One entry of the file may name many elements.
Failures readFailureEntry(const Fabric& fabric, const std::map<Element, Failure>& found, const Json& entry) {
    if (!entry.isObject())
        return withFailed({}, resolveName(fabric, entry.text()));
    QString name;
    if (entry.find("found_in_file") != nullptr) {
        Fields::read(entry, [&](Fields& fields) { fields.text("found_in_file", name); });
        Failures named;
        for (const Element& element : resolveName(fabric, name)) {
            if (const auto failure = found.find(element); failure != found.end())
                named.push_back(failure->second);
        }
        if (named.empty())
            throw InputError(Text::tr("no damage was found in the file at \"%1\"").arg(name));
        return named;
    }
    double gbps = 0;
    Fields::read(entry, [&](Fields& fields) {
        fields.require("link");
        fields.text("link", name);
        fields.require("gbps");
        fields.number("gbps", gbps, 0, limits::linkGbps);
    });
    return withDegraded(fabric, {}, resolveName(fabric, name), gbps);
}

Failures readFailures(const Fabric& fabric, const Json& list) {
    Failures failures;
    std::map<Element, Failure> found;
    for (const Failure& failure : foundFailures(fabric))
        found.emplace(failure.element, failure);
    std::map<std::pair<Element, bool>, std::size_t> places;
    for (const Json& entry : list.items()) {
        for (const Failure& failure :
             atLocation(entry.where(), [&] { return readFailureEntry(fabric, found, entry); })) {
            const auto [place, isNew] = places.try_emplace({failure.element, failure.isFound}, failures.size());
            if (isNew)
                failures.push_back(failure);
            else if (failure.degradedGbps < failures[place->second].degradedGbps)
                failures[place->second] = failure;
        }
    }
    return failures;
}

void describeJobsSection(Fields& root, const QString& key, Scenario& scenario) {
    std::vector<Job>& jobs = scenario.workload.jobs;
    const Fabric& fabric = *scenario.fabric;
    const auto write = [&] {
        Json::Array records;
        for (Job& job : jobs)
            records.push_back(Fields::write([&](Fields& fields) { describeJobFields(fields, job, fabric); }));
        return records.empty() ? Json() : Json(std::move(records));
    };
    root.custom(key, write, [&](const Json& json) {
        jobs.clear();
        for (const Json& record : json.items()) {
            Job& job = jobs.emplace_back();
            Fields::read(record, [&](Fields& fields) { describeJobFields(fields, job, fabric); });
            atLocation(record.where(), [&] { validateJob(job); });
        }
        validateJobs(fabric, jobs, scenario.seed);
    });
}

void describePhaseSection(Fields& root, const QString& key, Scenario& scenario) {
    if (root.isReading() || scenario.workload != Workload())
        root.choice(key, scenario.workload.phase, shownPhaseKeys());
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
        {"draws", describeDraws, true},
        {"instant_us", describeInstant, true},
        {"view", describeView},
        {"parts", describePartsSection},
        {"counters", describeCountersSection},
        {"prometheus", describeServerSection},
        {"probes", describeProbesSection},
        {"nccl_tests", describeRunsSection},
        {"notes", describeNotesSection},
        {"views", describeViewsSection},
        {"set_aside", describeSetAsideSection},
        {"compare", describeRivalsSection},
    };
    return sections;
}

void describeFailuresSection(Fields& root, const QString& key, Scenario& scenario) {
    const Fabric& fabric = *scenario.fabric;
    const auto write = [&] {
        Json::Array entries;
        for (const Failure& failure : scenario.failures)
            entries.push_back(failureJson(fabric, failure));
        return Json(std::move(entries));
    };
    root.custom(key, write, [&](const Json& json) { scenario.failures = readFailures(fabric, json); });
}

} // namespace closeup
