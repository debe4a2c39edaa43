#include "core/io/parameters/design_flags.h"
#include "core/io/parameters/parameter_text.h"
#include "core/io/text/output_file.h"
#include "core/io/text/text_file.h"
#include "core/model/design/designer.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/scenario/congestion_parameters.h"
#include "core/model/scenario/scenario_parameters.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

constexpr auto referenceOpening = R"(# Parameters

Look up the key, range and default of a parameter here. Outside the window, set one in any of these ways:

```sh
closeup solve megascale-pod --job gpt-175b:gpus=1024,batch=2048
closeup solve megascale-pod --traffic incast:senders=64,bytes=1MB --set routing.hashing=modulo
closeup design --gpus 4096 --gpus-per-server 4
```

A key with dots is a path, both for `--set` and in a [scenario file](scenarios.md).

<!-- Generated from the code. To update: CLOSEUP_WRITE_DOCS=1 build/release/tests/core_tests parameters_test -->
)";

template <class List>
QString referenceTable(const QString& title, const List& list, const QString& prefix = {}, const QString& note = {}) {
    Parameters parameters(list.begin(), list.end());
    for (Parameter& parameter : parameters)
        parameter.key.prepend(prefix);
    return '\n' + title + "\n\n" + (note.isEmpty() ? note : note + "\n\n") + parameterTable(parameters);
}

/// The kinds of job that a parameter applies to, if not all.
QString kindsOf(const Setting<Job>& setting) {
    QStringList kinds;
    QStringList collectives;
    qsizetype collectiveCount = 0;
    for (const JobPreset& preset : jobPresets()) {
        const Job& job = preset.job;
        collectiveCount += job.isCollective() ? 1 : 0;
        if (setting.appliesTo(job) && job.isCollective())
            collectives << '`' + job.preset + '`';
        else if (setting.appliesTo(job))
            kinds << (job.kind == JobKind::Training ? "training" : "inference");
    }
    kinds.removeDuplicates();
    kinds += collectives.size() == collectiveCount ? QStringList{"collectives"} : collectives;
    return kinds == QStringList{"training", "inference", "collectives"} ? QString() : " (" + kinds.join(", ") + ')';
}

QString jobsReference() {
    QString page = "\n## Jobs\n\nThese follow `--job PRESET:`, or stand in an entry of the scenario file's `jobs`. "
                   "[Jobs](jobs.md) lists the presets, and explains `name`, `placement` and `dp`.\n";
    for (SettingGroup<Job> group : jobParameterGroups()) {
        for (Setting<Job>& setting : group.settings)
            setting.title += kindsOf(setting);
        page += referenceTable("### " + group.title, group.settings);
    }
    return page;
}

QString patternsReference() {
    QString page = "\n## Traffic patterns\n\nThese follow `--traffic NAME:`. Every pattern also takes `scope`, the "
                   "name of the part of the fabric whose endpoints take part.\n";
    for (const PatternKind& kind : patternKinds()) {
        const QString target = kind.takesTarget ? " `target` names the receivers." : "";
        page += referenceTable("### `" + kind.name + '`', kind.parameters, {}, kind.description + '.' + target);
    }
    return page;
}

QString congestionReference() {
    QString page = referenceTable("## Congestion", simulationParameters(), "congestion.",
                                  "The defaults in the tables below are those of the default profile.");
    for (const SettingGroup<CongestionParameters>& group : congestionParameterGroups()) {
        const QString prefix = group.key.isEmpty() ? "congestion." : "congestion." + group.key + '.';
        page += referenceTable("### " + group.title, group.settings, prefix);
    }
    return page + referenceTable("### Link flaps", flapParameters(), "congestion.flap.");
}

QString referencePage() {
    Parameters routing(routingParameters().begin(), routingParameters().end());
    for (Parameter& parameter : routing)
        parameter.key.prepend("routing.");
    routing.push_back(seedParameter());
    return referenceOpening + jobsReference() + patternsReference() + referenceTable("## Routing and seed", routing) +
           congestionReference() +
           referenceTable("## Designer", designParameters(), {},
                          "Each is a flag of `closeup design`: `gpus_per_server` is `--gpus-per-server`. A rate may be "
                          "written as `400G`, and a ratio as `3:1`. `--no-rails` and `--dual-tor` take no value.");
}

} // namespace

class ParametersTest : public QObject {
    Q_OBJECT

private slots:
    void theReferencePageIsUpToDate() {
        const QString path = dataPath("../../docs/parameters.md");
        if (qEnvironmentVariableIsSet("CLOSEUP_WRITE_DOCS"))
            writeFile(path, referencePage().toUtf8());
        QVERIFY2(
            readTextFile(path).text == referencePage(),
            "docs/parameters.md is out of date. Write it again with: CLOSEUP_WRITE_DOCS=1 core_tests parameters_test");
    }

    void aTableGivesValuesAsFilesHoldThem() {
        const QString table =
            parameterTable({{"buffer", "In | out", Parameter::Type::Bytes, 100, 1e11, 1.5e6, "MB", 1e6}});
        QCOMPARE(table.section('\n', 2), "| `buffer` | In \\| out | bytes | 100 to 1e11 | 1500000 |\n");
    }

    void designFlagsFillABrief() {
        QVERIFY(briefFrom({}) == DesignBrief());
        // A Tomahawk 5 switches 51.2 Tb/s.
        QVERIFY(briefFrom({{"chip", {"tomahawk5"}}}) == (DesignBrief{.switchPorts = 64, .portGbps = 800, .chip = 2}));
        QVERIFY(briefFrom({{"chip", {"tomahawk5"}}, {"port_gbps", {"200G"}}}) ==
                (DesignBrief{.switchPorts = 256, .portGbps = 200, .chip = 2}));
        QVERIFY(briefFrom({{"port_gbps", {"1600"}}, {"ports", {"10"}}}) ==
                (DesignBrief{.switchPorts = 10, .portGbps = 1600, .chip = 7}));
        QVERIFY(briefFrom({{"tor_oversubscription", {"3:2"}}, {"gpus_per_server", {"4"}}, {"no_rails", {"true"}}}) ==
                (DesignBrief{.torOversubscription = 1.5, .gpusPerServer = 4, .nicsPerServer = 4, .hasRails = false}));
        VERIFY_CONTAINS(errorOf([] { briefFrom({{"nic_gbps", {"1 Pb/s"}}}); }), "--nic-gbps: expected a number from");
        VERIFY_CONTAINS(errorOf([] { briefFrom({{"port_gbps", {"800"}}}); }), "need a custom chip");
    }
};

CLOSEUP_TEST_SUITE(ParametersTest)

} // namespace closeup::test

#include "parameters_test.moc"
