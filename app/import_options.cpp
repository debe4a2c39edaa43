#include "app/import_options.h"

#include "app/console.h"
#include "app/input_notes.h"
#include "core/io/failures/down_list.h"
#include "core/io/parameters/parameter_text.h"
#include "core/io/parts/parts_file.h"
#include "core/io/text/input_files.h"
#include "core/io/text/quantity.h"
#include "core/io/workbook/workbook.h"
#include "core/model/base/text.h"
#include "core/model/fabric/state.h"
#include "core/model/scenario/scenario.h"

namespace closeup {

Parameters readingOptions() {
    return {
        option("encoding", "NAME", Text::tr("The encoding of the text files, such as GB18030 (detected)")),
        option("sheet", "NAME", Text::tr("The sheet to read of an .xlsx workbook (the first); or write FILE[NAME]"))};
}

void readMaybeWithoutSheet(const Arguments& arguments, const std::function<void(const QString& sheet)>& read) {
    try {
        read(arguments.text("sheet"));
    } catch (const MissingSheetError& error) {
        qsizetype workbooks = 0;
        for (const QStringList& values : arguments.given())
            workbooks += values.filter(".xlsx", Qt::CaseInsensitive).size();
        if (std::ranges::none_of(inputFiles(), &InputFile::tookSheet) && (workbooks < 2 || error.sheetCount > 1))
            throw;
        read({});
    }
}

TextFile readInput(const QString& path, const Arguments& arguments) {
    TextFile file;
    readMaybeWithoutSheet(arguments,
                          [&](const QString& sheet) { file = readTextFile(path, arguments.text("encoding"), sheet); });
    return file;
}

Parameters fileOptions() {
    Parameters hardware;
    for (const Parameter& each : hardwareParameters()) {
        if (each.choices.isEmpty())
            hardware.push_back(option(each.key, each.unit.isEmpty() ? "N" : "GBPS", each.help));
        else
            hardware.push_back(
                option(each.key, each.valueName, Text::tr("%1: %2").arg(each.help, each.choices.join(", "))));
    }
    return hardware + readingOptions() +
           Parameters{
               option("down", "FILE", Text::tr("Fail what a list of down or slow ports, or sinfo's output, names"),
                      Use::Repeated),
               option("matrix_unit", "UNIT", Text::tr("The unit of a traffic matrix's cells, such as Gb/s or MB")),
               option("start_unit", "UNIT", Text::tr("The unit of an htsim file's start times: us or ps")),
               option("parts", "FILE", Text::tr("Watts and prices, from an edited bill of materials")),
               option("column", "KEY=HEADING", Text::tr("Import: the column of a cabling table for from, to, gbps..."),
                      Use::Repeated),
               option("nodes", "FILE", Text::tr("Import: a node-name map, or a table of devices and their roles")),
               option("host_gbps", "GBPS", Text::tr("Import: the speed of host links that the file gives none")),
               option("trunk_gbps", "GBPS", Text::tr("Import: the same for links between switches")),
               option("oversubscription", "RATIO",
                      Text::tr("Import: size such links for this ratio instead, as in 3 or 3:1")),
               option("exclude", "GLOB", Text::tr("Import: leave these devices out"), Use::Repeated),
               option("correct", "GLOB:KEY=VALUE",
                      Text::tr(
                          "Import: set their tier, server, rail, group, block, pod, plane, chassis, class or network"),
                      Use::Repeated),
           };
}

ImportOptions importOptionsFrom(const Arguments& arguments) {
    ImportOptions options{.nodeFile = arguments.text("nodes"),
                          .exclude = arguments.values("exclude"),
                          .corrections = arguments.values("correct"),
                          .encoding = arguments.text("encoding"),
                          .sheet = arguments.text("sheet")};
    arguments.forEach("column", [&](const QString& text) {
        if (!text.contains(u'='))
            throw InputError(Text::tr("%1 is not KEY=HEADING, such as from=Device or to=3").arg(quoted(text)));
        options.columns.insert(text.section(u'=', 0, 0).trimmed(), text.section(u'=', 1).trimmed());
    });
    const auto positive = [](QStringView text, Dimension dimension) {
        const double value = parseQuantity(text, dimension);
        if (value == 0)
            throw InputError(Text::tr("the value must be above 0"));
        return value;
    };
    arguments.forEach("host_gbps", [&](const QString& text) { options.hostGbps = positive(text, Dimension::Rate); });
    arguments.forEach("trunk_gbps", [&](const QString& text) { options.trunkGbps = positive(text, Dimension::Rate); });
    for (const Parameter& each : hardwareParameters())
        arguments.forEach(each.key, [&](const QString& text) {
            stateHardware(options.hardware, each.key, parseHardware(each, text));
        });
    arguments.forEach("oversubscription", [&](const QString& text) { options.oversubscription = parseRatio(text); });
    return options;
}

void applyDownLists(const Arguments& arguments, Scenario& scenario) {
    arguments.forEach("down", [&](const QString& path) {
        const DownList list = readDownList(*scenario.fabric, readInput(path, arguments));
        tellAccount(list);
        scenario.failures = withDownList(*scenario.fabric, std::move(scenario.failures), list);
    });
}

void applyPartsFile(const QString& path, const Arguments& arguments, Scenario& scenario) {
    const Bill bill = billOfMaterials(FabricState(scenario.fabric), scenario.parts);
    FileAccount account;
    scenario.parts = withPartsTable(scenario.parts, readInput(path, arguments), &account, &bill);
    tellAccount(account);
}

} // namespace closeup
