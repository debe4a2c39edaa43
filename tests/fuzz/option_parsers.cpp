#include "core/analysis/report/requirement.h"
#include "core/engine/workload/layout.h"
#include "core/io/parameters/design_flags.h"
#include "core/io/scenario/cabling_edits.h"
#include "core/io/scenario/congestion_fields.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/text/quantity.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "core/model/scenario/congestion_parameters.h"
#include "core/model/scenario/lens.h"
#include "tests/fuzz/parsers.h"

#include <cmath>

namespace closeup::fuzz {
namespace {

void checkHostlist(const QString& text) {
    const QStringList names = expandHostlist(text);
    require(names.size() <= countHostlist(text), "a hostlist has no more names than were counted");
    requireNoRefusal("a compressed hostlist",
                     [&] { require(expandHostlist(compressHostlist(names)) == names, "a hostlist reads back"); });
}

void checkLens(const QString& text) {
    const Fabric& fabric = *smallScenario().fabric;
    const Lens lens = parseLens(fabric, text);
    requireNoRefusal("a lens",
                     [&] { require(parseLens(fabric, lensText(fabric, lens)) == lens, "a lens leads back"); });
}

void checkName(const QString& text) {
    const Fabric& fabric = *smallScenario().fabric;
    searchNames(fabric, text, 5);
    const Elements elements = resolveName(fabric, text);
    requireNoRefusal("a name", [&] {
        require(!elements.empty() && resolveName(fabric, nameOf(fabric, elements)) == elements, "a name leads back");
    });
}

/// The first character picks what is measured, and a ratio if it is ":".
void checkQuantity(const QString& text) {
    const qsizetype kind = std::max<qsizetype>(QString("nrstwp:").indexOf(text.left(1)), 0);
    const QString written = text.mid(1);
    decimalMarkOf(written);
    needsDecimalMark(written);
    const double value = kind == 6 ? parseRatio(written) : parseQuantity(written, static_cast<Dimension>(kind));
    require(std::isfinite(value) && value >= 0, "a quantity is finite and not negative");
    requireNoRefusal("a number as it is written to files", [&] {
        require(parseQuantity(formatExact(value), Dimension::None) == value, "a number reads back");
    });
}

void checkScenarioOption(const Scenario& scenario) {
    requireSavable(scenario);
    requireSoundFigures(scenario);
}

void checkPattern(const QString& text) {
    Scenario scenario = smallScenario();
    const Pattern pattern = parsePattern(*scenario.fabric, text);
    scenario.traffic.parts.push_back({pattern});
    checkScenarioOption(scenario);
}

void checkJob(const QString& text) {
    Scenario scenario = smallScenario();
    scenario.workload = withJob({}, parseJob(*scenario.fabric, text));
    // A job that does not fit the fabric is refused here, before it could be saved.
    validateJobs(*scenario.fabric, scenario.workload.jobs, scenario.seed);
    checkScenarioOption(scenario);
}

void checkEvent(const QString& text) {
    Scenario scenario = smallScenario();
    scenario.traffic.parts.push_back({Pattern{"permutation"}});
    scenario.congestion.enabled = true;
    scenario.congestion.durationMs = 0.1;
    scenario.congestion.events = parseEvents(*scenario.fabric, text);
    validate(scenario.congestion);
    checkScenarioOption(scenario);
}

void checkSetting(const QString& text) {
    static const Scenario scenario = readScenario(decodeText("fixture", fixture("every-feature.closeup")));
    checkScenarioOption(withSetting(scenario, text));
}

/// The first character picks the edit.
void checkCablingEdit(const QString& text) {
    static const Scenario scenario = readScenario(decodeText("fixture", fixture("every-feature.closeup")));
    const CablingEdit edit = cablingEdits()[std::max<qsizetype>(QString("scmgr").indexOf(text.left(1)), 0)];
    QStringList dropped;
    checkScenarioOption(
        withCablingEdit(scenario, edit, text.mid(1).section(u'=', 0, 0), text.section(u'=', 1), dropped));
}

/// Choices such as "gpus=64 tiers=2". Large designs are sized and not built.
void checkDesign(const QString& text) {
    QMap<QString, QStringList> given;
    for (const QString& choice : text.split(u' '))
        given[choice.section(u'=', 0, 0)] << choice.section(u'=', 1);
    const DesignBrief brief = briefFrom(given);
    double links = designFor(brief).gpus() * brief.nicPorts;
    for (const TierBudget& tier : portBudget(designFor(brief)))
        links += tier.switches * (tier.portsUp + tier.portsAcross);
    if (links > 3'000)
        return;
    requireNoRefusal("a design that fits", [&] { requireSavable(scenarioOfDesign(buildDesign(brief))); });
}

void checkRequirement(const QString& text) {
    const Requirement requirement(text);
    require(!requirement.key().isEmpty(), "a requirement has a key");
    requirement.isMetBy(requirement.valueIn({countFigure("flows", {}, 3)}));
}

Parser optionParser(const char* name, const QByteArrayList& seeds, void (*check)(const QString&)) {
    return {name, seeds, [check](const QByteArray& input) { check(QString::fromUtf8(input)); }};
}

} // namespace

std::vector<Parser> optionParsers() {
    return {
        optionParser("hostlist", {"gpu[01-04,07],r[1-2]n[1-8]-ib", "a9,a10\n\"b,[1]\",c[098-101]"}, checkHostlist),
        optionParser("name",
                     {"a0 + \"b\" + top", "tor0:1/1--a0:nic", "tor1--spine-2#1", "group.rail1", "t?r[01]*", "tor0:1/2"},
                     checkName),
        optionParser("lens", {"group.rail1", "job:train", "paths:a0 + b1", "pauses", "pauses:tor0--a0"}, checkLens),
        optionParser(
            "quantity",
            {"r25 GB/s", "r1.234,5e3Mbps", "s1.5 MiB", "t10 µs", "n1 000 000", "w1.2 kW", "p$1,250.50", ":3:1"},
            checkQuantity),
        optionParser("pattern",
                     {"incast:senders=2,count=1,bytes=1MB,target=a0", "hotspot:spots=1,percent=50,gbps=10",
                      "ring:stride=2,scope=a + b0", "all-to-all:bytes=4KiB", "permutation:flows=2", "bisection"},
                     checkPattern),
        optionParser("job",
                     {"gpt-175b:gpus=4,tp=2,pp=1,interleave=1,batch=4,placement=scattered",
                      "gpt-175b:name=\"x,y\",tp=1,pp=2,dp=2,interleave=1,batch=8,placement=a,b"},
                     checkJob),
        optionParser("event", {"0.02:fail:tor0--spine-1", "0:start_storm:a0", "0.05:repair:b + top"}, checkEvent),
        optionParser(
            "set",
            {"routing.hashing=modulo", "title=2025", "traffic.parts.1.flows.0.2=80", "fabric.links.0.gbps=100",
             "failures=[\"a0\"]", "congestion.ecn={\"pmax\": 0.5}", "jobs.0.batch=8", "routing.mode=adaptive",
             "congestion.control=swift",
             R"(compare={"with": [{"name": "a", "kind": "healthy"}, {"name": "b", "kind": "fixed", "scenario": {"seed": 2}}]})"},
            checkSetting),
        optionParser("cabling-edit",
                     {"sspine-1=2", "ctor0--tor1=400", "ca0 + tor1", "mtor0:1/1=tor1", "gtor0=50", "rtor1--spine-2#1"},
                     checkCablingEdit),
        optionParser(
            "design",
            {"gpus=64 tiers=2 nic_ports=4 nic_gbps=100 name=A",
             "gpus=144 gpu=gb200 nvlink_domain=72 chip=quantum2 rail_spines=true",
             "gpus=96 ports=16 sites=3 site_km=40 site_gbps=900 tor_oversubscription=3:1 dual_tor=true planes=2"},
            checkDesign),
        optionParser("require", {"flows>=1", "flows != 2.5e3"}, checkRequirement),
    };
}

} // namespace closeup::fuzz
