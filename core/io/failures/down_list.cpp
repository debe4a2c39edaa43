#include "core/io/failures/down_list.h"

#include "core/analysis/report/table.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_forms.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <set>

namespace closeup {
namespace {

struct DownForm {
    bool (*recognises)(const TextFile&);
    void (*read)(const TextFile&, DownLedger&);
};

/// Alerts may quote a log, and a log the output of a command.
constexpr std::array toolForms{DownForm{isAlertExport, readAlerts}, DownForm{isInfinibandList, readInfinibandList},
                               DownForm{isSinfo, readSinfo}, DownForm{isSyslog, readSyslog},
                               DownForm{isInterfaceStatus, readInterfaceStatus}};

const DownForm* toolFormOf(const TextFile& file) {
    const auto found = std::ranges::find_if(toolForms, [&](const DownForm& form) { return form.recognises(file); });
    return found == toolForms.end() ? nullptr : &*found;
}

qint64 countLines(const DownList& list, std::initializer_list<DownVerdict> verdicts) {
    return std::ranges::count_if(
        list.lines, [&](const DownLine& line) { return std::ranges::find(verdicts, line.verdict) != verdicts.end(); });
}

Cell verdictCell(DownVerdict verdict) {
    switch (verdict) {
    case DownVerdict::Down:
        return {QString("down"), Text::tr("Matched: down"), Tone::Strong};
    case DownVerdict::Slow:
        return {QString("slow"), Text::tr("Matched: slow"), Tone::Strong};
    case DownVerdict::Up:
        return {QString("up"), Text::tr("Up")};
    case DownVerdict::NoCable:
        return {QString("no_cable"), Text::tr("No cable"), Tone::Muted};
    case DownVerdict::Skipped:
        return {QString("skipped"), Text::tr("Skipped"), Tone::Muted};
    case DownVerdict::Unknown:
        break;
    }
    return {QString("unknown"), Text::tr("Unknown"), Tone::Worse};
}

} // namespace

DownList previewDownList(const Fabric& fabric, const TextFile& file) {
    DownLedger ledger(fabric, file);
    try {
        atLocation(file.at(), [&] {
            if (const DownForm* form = toolFormOf(file))
                form->read(file, ledger);
            else if (isDownTable(fabric, file))
                readDownTable(file, ledger);
            else
                readDownLines(file, ledger);
        });
    } catch (const InputError& error) {
        DownList refused;
        refused.refusal = error;
        return refused;
    }
    return ledger.finish();
}

DownList readDownList(const Fabric& fabric, const TextFile& file) {
    DownList list = previewDownList(fabric, file);
    if (list.refusal)
        throw InputError(list.refusal->where(), list.refusal->cause());
    return list;
}

bool looksLikeDownList(const TextFile& file) {
    return toolFormOf(file) != nullptr || isTableOfPortStates(file);
}

bool isDownListFor(const Fabric& fabric, const TextFile& file) {
    constexpr qsizetype charactersTried = 20'000;
    const bool isInfiniband = isInfinibandList(file);
    if (!isInfiniband && looksLikeDownList(file))
        return toolFormOf(file) != nullptr || !looksLikeFabric(file);
    if (!isInfiniband && (looksLikeFabric(file) || looksLikeTraffic(file)))
        return false;
    const DownList start = previewDownList(fabric, {file.name, file.text.left(charactersTried)});
    const qint64 unknown = countLines(start, {DownVerdict::Unknown});
    const qint64 uncabled = countLines(start, {DownVerdict::NoCable});
    const qint64 known = countLines(start, {DownVerdict::Down, DownVerdict::Slow, DownVerdict::Up});
    if (isInfiniband)
        return known + uncabled > unknown || !looksLikeFabric(file);
    return known > 0 && known >= unknown + uncabled;
}

Failures withDownList(const Fabric& fabric, Failures failures, const DownList& list) {
    Elements down;
    std::map<double, Elements> slow;
    std::set<Element> downBefore;
    for (const Failure& failure : failures) {
        if (failure.isDown())
            downBefore.insert(failure.element);
    }
    for (const Failure& failure : list.failures) {
        if (!downBefore.contains(failure.element))
            (failure.isDegradation() ? slow[failure.degradedGbps] : down).push_back(failure.element);
    }
    for (const auto& [gbps, links] : slow)
        failures = withDegraded(fabric, std::move(failures), links, gbps);
    return withFailed(std::move(failures), down);
}

QString describeDownList(const DownList& list) {
    const auto slow = static_cast<double>(std::ranges::count_if(list.failures, &Failure::isDegradation));
    return Text::tr("%1 down and %2 slow")
        .arg(formatNumber(static_cast<double>(list.failures.size()) - slow), formatNumber(slow));
}

QString describeDownLines(const DownList& list) {
    const auto count = [&](std::initializer_list<DownVerdict> verdicts) {
        return formatNumber(static_cast<double>(countLines(list, verdicts)));
    };
    return Text::tr("Lines: %1 matched, %2 up, %3 unknown, %4 other")
        .arg(count({DownVerdict::Down, DownVerdict::Slow}), count({DownVerdict::Up}), count({DownVerdict::Unknown}),
             count({DownVerdict::NoCable, DownVerdict::Skipped}));
}

Table downLinesTable(const DownList& list) {
    return {.name = "lines",
            .title = Text::tr("Lines"),
            .columns = {{"line", Text::tr("Line"), Quantity::Count},
                        {"result", Text::tr("Result")},
                        {"taken_for", Text::tr("Taken for")},
                        {"text", Text::tr("Text")}},
            .rowCount = list.lines.size(),
            .makeRow = [lines = std::make_shared<const std::vector<DownLine>>(list.lines)](std::size_t row) {
                const DownLine& line = (*lines)[row];
                return Row{line.number, verdictCell(line.verdict), line.takenFor, line.text};
            }};
}

} // namespace closeup
