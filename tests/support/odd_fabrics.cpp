#include "tests/support/odd_fabrics.h"

#include "core/model/fabric/names.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/fabrics.h"

#include <QRegularExpression>

namespace closeup::test {
namespace {

Scenario busySmallScenario(const FabricDraft& draft) {
    Scenario scenario{.fabric = std::make_shared<Fabric>(draft),
                      .traffic = {{{Pattern{"all-to-all"}}, {Pattern{"ring", {{"bytes", 1e5}}}}}}};
    scenario.workload = withJob({}, parseJob(*scenario.fabric, "gpt-175b:gpus=4,tp=2,pp=1,interleave=1,batch=4"));
    scenario.congestion.enabled = true;
    scenario.congestion.control = CongestionControl::None;
    scenario.congestion.durationMs = 0.5;
    return scenario;
}

FabricDraft twoServerDraft() {
    return sketchFabric("h0.0-t0 h0.1-t0 h1.0-t1 h1.1-t1 t0-s0 t0-s1 t1-s0 t1-s1")->draft();
}

} // namespace

Scenario hostileScenario() {
    const QStringList tails{"\",=cmd|'/c calc'!A1", "</text><script>alert(1)</script>", "\\\" -- \"x", "]]>;\t@SUM(1)",
                            "<img src=x>交换机"};
    int count = 0;
    const auto nextName = [&] {
        ++count;
        return (count % 2 == 0 ? "=" : "") + QString::number(count) + hostileMark + tails[count % tails.size()];
    };
    FabricDraft draft = twoServerDraft();
    draft.traits.name = nextName();
    draft.traits.switchModel = nextName();
    for (Node& node : draft.nodes)
        node.id = node.name = nextName();
    for (Unit& unit : draft.units)
        unit.name = nextName();
    for (Link& link : draft.links)
        link.upperPort = nextName();
    Scenario scenario = busySmallScenario(draft);
    scenario.title = nextName();
    scenario.workload.jobs.front().name = nextName();
    scenario.traffic.parts.front().label = nextName();
    scenario.failures = {{LinkId(5)}, {LinkId(4), 10}};
    return scenario;
}

std::vector<std::pair<QString, Scenario>> degenerateScenarios() {
    Scenario failed = busySmallScenario(twoServerDraft());
    failed.failures = withFailed({}, resolveName(*failed.fabric, "*"));
    const auto loneNode = [](int tier) {
        FabricDraft draft;
        draft.nodes.add({.name = "alone", .tier = tier});
        return Scenario{.fabric = std::make_shared<Fabric>(draft)};
    };
    return {{"everything failed", failed},
            {"no traffic", {.fabric = failed.fabric, .congestion = failed.congestion}},
            {"one endpoint", loneNode(endpointTier)},
            {"one switch", loneNode(torTier)}};
}

QString nonNumberIn(const QString& text) {
    static const QRegularExpression nonNumber(R"(.{0,60}\b(?:nan|inf)\b.{0,60})",
                                              QRegularExpression::CaseInsensitiveOption);
    return nonNumber.match(text).captured();
}

} // namespace closeup::test
