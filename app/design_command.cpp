#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/scenario_options.h"
#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/designer.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/parts/parts_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/text/quantity.h"

#include <QFileInfo>

namespace closeup {
namespace {

Report billReport(const Scenario& scenario, const QString& billPath) {
    const Fabric& fabric = *scenario.fabric;
    const Bill bill = billOfMaterials(applyFailures(scenario.fabric, scenario.failures), scenario.parts);
    QList<QStringList> rows{{Text::tr("Part"), Text::tr("Key"), Text::tr("Count"), Text::tr("W each"),
                             Text::tr("$ each"), Text::tr("kW"), "$"}};
    Json::Array parts;
    for (const BillLine& line : bill.lines) {
        rows << QStringList{line.title,
                            line.key,
                            formatNumber(line.count),
                            formatTrimmed(line.unitWatts),
                            formatTrimmed(line.unitPrice, 2),
                            formatNumber(line.kilowatts(), 1),
                            formatNumber(line.cost())};
        parts.emplace_back(Json::Object{
            {"part", line.key}, {"count", line.count}, {"unit_watts", line.unitWatts}, {"unit_price", line.unitPrice}});
    }
    Report report{
        .heading = headingOf(scenario),
        .figures = {countFigure("endpoints", Text::tr("Endpoints"), fabric.endpointCount()),
                    countFigure("switches", Text::tr("Switches"), fabric.switchCount()),
                    countFigure("links", Text::tr("Links"), fabric.linkCount()),
                    {"power_kw", Text::tr("Power"), Quantity::Kilowatts, bill.kilowatts(), Better::Lower,
                     Text::tr("estimate")},
                    {"cost", Text::tr("Cost"), Quantity::Dollars, bill.cost(), Better::Lower, Text::tr("estimate")}},
        .paragraphs = {formatColumns(rows)},
        .caveats = shownTexts(fabric.traits().assumptions) + QStringList{billCaveat()},
        .details = {{"parts", std::move(parts)}}};
    if (!billPath.isEmpty())
        report.files.push_back({billPath, billCsv(bill)});
    return report;
}

DesignBrief briefFrom(const Arguments& arguments) {
    DesignBrief brief;
    const auto count = [&](const QString& name, int& value) {
        value = static_cast<int>(arguments.whole(name, 1, limits::endpoints, value));
    };
    const auto rate = [&](const QString& name, double& gbps) {
        arguments.forEach(name, [&](const QString& text) { gbps = parseQuantity(text, Dimension::Rate); });
    };
    QStringList chips;
    for (const SwitchChip& chip : switchChips())
        chips << chip.key;
    const SwitchChip& chip = switchChips()[arguments.choice("--chip", chips, chips.indexOf("tomahawk4"))];
    brief.portGbps = chip.portGbps;
    rate("--port-gbps", brief.portGbps);
    if (!arguments.has("--ports"))
        brief.switchPorts = portsAt(chip, brief.portGbps);
    count("--ports", brief.switchPorts);
    count("--gpus", brief.gpus);
    count("--tiers", brief.tiers);
    count("--gpus-per-server", brief.gpusPerServer);
    brief.nicsPerServer = brief.gpusPerServer;
    count("--nics-per-server", brief.nicsPerServer);
    count("--breakout", brief.breakout);
    count("--planes", brief.planes);
    rate("--nic-gbps", brief.nicGbps);
    rate("--nvlink-gbps", brief.nvlinkGbps);
    arguments.forEach("--tor-oversubscription",
                      [&](const QString& text) { brief.torOversubscription = parseRatio(text); });
    arguments.forEach("--spine-oversubscription",
                      [&](const QString& text) { brief.spineOversubscription = parseRatio(text); });
    brief.hasRails = !arguments.has("--no-rails");
    brief.hasDualTor = arguments.has("--dual-tor");
    return brief;
}

int runDesign(const Arguments& arguments) {
    const DesignBrief brief = briefFrom(arguments);
    Scenario scenario{.fabric = buildDesign(brief)};
    arguments.forEach("--parts", [&](const QString& path) { scenario.parts = withPartsTable({}, readTextFile(path)); });
    Report report = billReport(scenario, arguments.value("--bill"));
    report.paragraphs.prepend(describeDesign(brief).join(u'\n'));
    arguments.forEach("--out", [&](const QString& path) {
        const QString suffix = QFileInfo(path).suffix();
        const std::optional<FabricFormat> format = fabricFormatNamed(suffix);
        if (!format && suffix != "closeup")
            throw InputError({path}, Text::tr("end the name in .closeup, .csv, .dot, .graphml or .simai"));
        report.files.push_back({path, format ? exportFabric(*scenario.fabric, *format) : scenarioText(scenario)});
    });
    return deliver(arguments, report);
}

} // namespace

Command designCommand() {
    const Options own{
        {"--gpus", "N", Text::tr("The size (12288)")},
        {"--tiers", "2|3", Text::tr("Tiers of switches (3)")},
        {"--chip", "NAME", Text::tr("tomahawk3, tomahawk4 (default) or tomahawk5")},
        {"--port-gbps", "GBPS", Text::tr("Divide the chip into ports of this speed")},
        {"--ports", "N", Text::tr("Ports of a custom chip")},
        {"--tor-oversubscription", "RATIO", Text::tr("Capacity down to capacity up at a ToR (1:1)")},
        {"--spine-oversubscription", "RATIO", Text::tr("The same at a spine (1:1)")},
        {"--gpus-per-server", "N", Text::tr("GPUs in a server (8)")},
        {"--nics-per-server", "N", Text::tr("NICs in a server (one for each GPU)")},
        {"--nic-gbps", "GBPS", Text::tr("The speed of a NIC's port (200)")},
        {"--breakout", "N", Text::tr("NIC ports on one switch port (as many as fit, up to 8)")},
        {"--no-rails", {}, Text::tr("Cable all of a server's NICs to one ToR")},
        {"--dual-tor", {}, Text::tr("Give each NIC a second port, on a second ToR")},
        {"--planes", "N", Text::tr("Separate networks that meet only in the servers (1)")},
        {"--nvlink-gbps", "GBPS", Text::tr("NVLink for each GPU (1880)")},
        {"--parts", "FILE", Text::tr("Watts and prices, from an edited bill of materials")},
        {"--out", "FILE", Text::tr("Write the fabric: .closeup, .csv (cabling), .dot, .graphml or .simai")},
        {"--bill", "FILE", Text::tr("Write the bill of materials as CSV")}};
    return {"design", Text::tr("Size a fabric, check its port budget and price it"), own + reportOptions(), runDesign};
}

Command billCommand() {
    const Options own{sourceOption(), {"--out", "FILE", Text::tr("Write the bill as CSV")}};
    return {"bill", Text::tr("Count a fabric's switches, cables, optics and NICs, with power and cost"),
            own + scenarioOptions() + reportOptions(), [](const Arguments& arguments) {
                return deliver(arguments, billReport(scenarioFrom(arguments), arguments.value("--out")));
            }};
}

} // namespace closeup
