#include "app/command.h"
#include "app/console.h"
#include "app/delivery.h"
#include "app/import_options.h"
#include "app/scenario_options.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/parameters/design_flags.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "core/model/design/designer.h"

#include <QFileInfo>

namespace closeup {
namespace {

int runDesign(const Arguments& arguments) {
    std::optional<DesignBrief> start;
    Parts parts;
    arguments.forEach("from", [&](const QString& source) {
        const Scenario opened = openSource(source).scenario;
        start = briefOf(opened);
        parts = opened.parts;
        if (!start)
            throw InputError(Text::tr("%1 holds cables, and not the choices of a design or a preset").arg(source));
    });
    const DesignBrief brief = briefFrom(arguments.given(), start);
    Scenario scenario = scenarioOfDesign(buildDesign(brief));
    scenario.parts = parts;
    arguments.forEach("parts", [&](const QString& path) { applyPartsFile(path, arguments, scenario); });
    Report report = analysisNamed("bill").run(scenario, arguments, {});
    report.title = headingOf(scenario);
    report.paragraphs.emplace_back(describeDesign(brief).join(u'\n'));
    std::vector<OutputFile> files;
    if (arguments.has("bill"))
        files = csvFiles(arguments.text("bill"), report, Analysis::Output::OneTable);
    arguments.forEach("out", [&](const QString& path) {
        const QString suffix = QFileInfo(path).suffix();
        const std::optional<FabricFormat> format = fabricFormatNamed(suffix);
        if (!format && suffix != "closeup")
            throw InputError({path}, Text::tr("end the name in .closeup, .csv, .dot, .graphml or .simai"));
        if (format)
            printWarnings(exportWarnings(*scenario.fabric, *format));
        files.push_back({path, format ? exportFabric(*scenario.fabric, *format) : scenarioText(scenario)});
    });
    return deliver(arguments, report, files);
}

} // namespace

Command designCommand() {
    const Parameters own{
        option("from", "SOURCE", Text::tr("Start from the choices of a preset or a saved design")),
        option("parts", "FILE", Text::tr("Watts and prices, from an edited bill of materials")),
        option("out", "FILE", Text::tr("Write the fabric: .closeup, .csv (cabling), .dot, .graphml or .simai")),
        option("bill", "FILE", Text::tr("Write the bill of materials as CSV"))};
    return {"design", Text::tr("Size a fabric, check its port budget and price it"),
            designFlags() + readingOptions() + own + reportOptions(), runDesign};
}

} // namespace closeup
