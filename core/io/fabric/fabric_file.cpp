#include "core/io/fabric/fabric_file.h"

#include "core/io/fabric/cabling_preview.h"
#include "core/io/fabric/foreign_formats.h"
#include "core/io/fabric/formats.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"

#include <array>

namespace closeup {
namespace {

struct FabricReader {
    bool (*recognises)(const TextFile&);
    void (*read)(FileWiring&);
};

constexpr auto fabricReaders = std::to_array<FabricReader>({
    {isLldp, readLldp},
    {isGraphMl, readGraphMl},
    {isDot, readDot},
    {isAirJson, readAirJson},
    {isNetqJson, readNetqJson},
    {isSlurmYaml, readSlurmYaml},
    {isHtsimTopology, readHtsimTopology},
    {isContainerlab, readContainerlab},
    {isSlurm, readSlurm},
    {isInfiniBandDump, readInfiniBandDump},
    {isNs3Topology, readNs3Topology},
    {isTierTable, readTierTable},
});

/// Closeup's own table stays one, whatever tool's output its names look like.
bool isOwnCabling(const TextFile& file) {
    return file.text.startsWith(u"from,to,gbps,from_port,to_port,delay_us,");
}

const FabricReader* readerOf(const TextFile& file) {
    if (isOwnCabling(file))
        return nullptr;
    const auto found = std::ranges::find_if(fabricReaders, [&](const auto& each) { return each.recognises(file); });
    return found == fabricReaders.end() ? nullptr : &*found;
}

bool isOtherThanCabling(const TextFile& file) {
    return readerOf(file) != nullptr || (!isOwnCabling(file) && isForeignFormat(file));
}

void checkOptions(const ImportOptions& options) {
    for (const double gbps : {options.hostGbps, options.trunkGbps, options.hardware.nvlinkGbps.value_or(0)}) {
        if (!(gbps >= 0 && gbps <= limits::linkGbps))
            throw InputError(Text::tr("a speed must be from 0 to %1 Gb/s").arg(formatNumber(limits::linkGbps)));
    }
    if (options.oversubscription != 0 && !(options.oversubscription >= 0.001 && options.oversubscription <= 1000))
        throw InputError(Text::tr("an oversubscription must be from 0.001 to 1,000"));
}

[[noreturn]] void refuseUnknown(const TextFile& file) {
    if (looksLikeTraffic(file))
        throw InputError(file.at(), Text::tr("this looks like traffic, not a fabric: open a fabric, then add it"));
    TablePreview preview;
    try {
        preview = previewTable(file, 1);
    } catch (const RowLimitError&) {
        throw;
    } catch (const InputError&) {
        preview = {};
    }
    if (preview.headings.contains("NODELIST"))
        throw InputError(file.at(), Text::tr("this is a list of nodes from Slurm, not a fabric: open topology.conf, "
                                             "then add it as a list of what is down"));
    if (preview.headings.size() < 2 || preview.rows.isEmpty() || guessDelimiter(file) == u' ')
        throw InputError(file.at(),
                         Text::tr("this is in no fabric format that Closeup knows. %1").arg(fabricFormatsRead()));
    throw UnknownColumnsError(file.at(),
                              Text::tr("no columns are headed \"from\" and \"to\", or alike. Say which of %1 "
                                       "name the two ends of a cable, as in --column from=1 --column to=2")
                                  .arg(quotedList(preview.headings, 12)));
}

} // namespace

ImportedFabric readFabric(const TextFile& file, const ImportOptions& options, std::stop_token stop) {
    checkOptions(options);
    FileWiring wiring(file);
    const FabricReader* reader = readerOf(file);
    if (reader == nullptr && !isOwnCabling(file))
        refuseForeignFormat(file);
    if (reader != nullptr && (options.columns.isEmpty() || !TableReader::find(file, cablingColumns(), options.columns)))
        reader->read(wiring);
    else if (!readCabling(wiring, options))
        refuseUnknown(file);
    if (!options.nodeFile.isEmpty()) {
        const TextFile nodes =
            readTextFile(options.nodeFile, options.encoding, file.sheets.isEmpty() ? options.sheet : QString());
        wiring.summary.add(nodes.account);
        applyNodeFile(wiring, nodes);
    }
    if (wiring.endpointsAreAdapters)
        describeAdapters(wiring);
    return buildFabric(std::move(wiring), options, stop);
}

bool looksLikeFabric(const TextFile& file) {
    return isOtherThanCabling(file) || (TableReader::find(file, cablingColumns()) && !looksLikeTraffic(file));
}

CablingPreview previewCabling(const TextFile& file, const QMap<QString, QString>& chosen) {
    constexpr int rowsShown = 4;
    CablingPreview preview;
    if (isOtherThanCabling(file))
        return preview;
    for (const auto& column : cablingColumns())
        preview.keys << column.headings.first();
    try {
        const std::optional<TableReader> table = findCablingTable(file, chosen);
        const TablePreview top = table ? table->preview(rowsShown) : previewTable(file, rowsShown);
        preview.headings = top.headings;
        preview.rows = top.rows;
        preview.keyOfColumn.resize(top.headings.size());
        for (int column = 0; table && column < preview.keys.size(); ++column) {
            if (table->has(column))
                preview.keyOfColumn[table->placeOf(column)] = preview.keys[column];
        }
    } catch (const InputError&) {
        // Reading the file reports the same error, with more to say.
        return {};
    }
    return preview;
}

QString describeImport(const ImportedFabric& imported) {
    const ImportSummary& summary = imported.summary;
    const FabricTraits& traits = imported.fabric->traits();
    const QStringList assumed = traits.isGpuAssumed ? fabricCaveats(*imported.fabric) : shownTexts(traits.assumptions);
    QString text;
    for (const auto& [title, lines] : {std::pair{Text::tr("Read as %1").arg(shownText(summary.format)), summary.read},
                                       {Text::tr("Left out"), summary.notUsed()},
                                       {Text::tr("Warnings"), summary.warnings},
                                       {Text::tr("Assumed"), assumed}}) {
        if (!lines.isEmpty())
            text += title + "\n  " + lines.join("\n  ") + '\n';
    }
    return text;
}

} // namespace closeup
