#include "app/import_options.h"

#include "app/console.h"
#include "core/base/text.h"
#include "core/io/failures/down_list.h"
#include "core/io/parts/parts_file.h"
#include "core/io/text/quantity.h"
#include "core/scenario/scenario.h"

namespace closeup {

Options fileOptions() {
    return {
        {"--down", "FILE", Text::tr("Fail what a list of down or slow ports, or sinfo's output, names"), Use::Repeated},
        {"--matrix-unit", "UNIT", Text::tr("The unit of a traffic matrix's cells, such as Gb/s or MB")},
        {"--start-unit", "UNIT", Text::tr("The unit of an htsim file's start times: us or ps")},
        {"--parts", "FILE", Text::tr("Watts and prices, from an edited bill of materials")},
        {"--column", "KEY=HEADING", Text::tr("Import: the column of a cabling table for from, to, gbps..."),
         Use::Repeated},
        {"--nodes", "FILE", Text::tr("Import: a node-name map, or a table of devices and their roles")},
        {"--host-gbps", "GBPS", Text::tr("Import: the speed of host links that the file gives none")},
        {"--trunk-gbps", "GBPS", Text::tr("Import: the same for links between switches")},
        {"--oversubscription", "RATIO", Text::tr("Import: size such links for this ratio instead, as in 3 or 3:1")},
        {"--nvlink-gbps", "GBPS", Text::tr("Import: NVLink for each GPU; 0 for none")},
        {"--exclude", "GLOB", Text::tr("Import: leave these devices out"), Use::Repeated},
        {"--correct", "GLOB:KEY=VALUE", Text::tr("Import: set their tier, server, rail, group, block, pod or plane"),
         Use::Repeated},
    };
}

ImportOptions importOptionsFrom(const Arguments& arguments) {
    ImportOptions options{.nodeFile = arguments.value("--nodes"),
                          .exclude = arguments.values("--exclude"),
                          .corrections = arguments.values("--correct")};
    arguments.forEach("--column", [&](const QString& text) {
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
    arguments.forEach("--host-gbps", [&](const QString& text) { options.hostGbps = positive(text, Dimension::Rate); });
    arguments.forEach("--trunk-gbps",
                      [&](const QString& text) { options.trunkGbps = positive(text, Dimension::Rate); });
    arguments.forEach("--nvlink-gbps",
                      [&](const QString& text) { options.nvlinkGbps = parseQuantity(text, Dimension::Rate); });
    arguments.forEach("--oversubscription", [&](const QString& text) { options.oversubscription = parseRatio(text); });
    return options;
}

void applyFileOptions(const Arguments& arguments, Scenario& scenario) {
    arguments.forEach("--down", [&](const QString& path) {
        const DownList list = readDownList(*scenario.fabric, readTextFile(path));
        printWarnings(list.warnings);
        scenario.failures = withDownList(*scenario.fabric, std::move(scenario.failures), list);
    });
    arguments.forEach(
        "--parts", [&](const QString& path) { scenario.parts = withPartsTable(scenario.parts, readTextFile(path)); });
}

} // namespace closeup
