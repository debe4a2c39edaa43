#include "core/io/parts/parts_file.h"

#include "core/io/json/fields.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario_parameters.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

void checkPartKey(const QString& key) {
    static const QRegularExpression form(
        R"(^(?:fibre|(?:switch|optic(?:-fr|-zr)?|cable|breakout|copper|active-copper|nic)-(?:\d+x)?\d+[gm])$)");
    if (!key.contains(form))
        throw InputError(
            Text::tr("%1 is not the key of a part, as \"switch-64x400g\" and \"optic-400g\" are").arg(quoted(key)));
}

void describeFigures(Fields& fields, PartFigures& figures) {
    fields.optionalNumber("watts", figures.watts, 0, maxPartWatts);
    fields.optionalNumber("price", figures.price, 0, maxPartPrice);
}

enum PartColumn { PartKey, PartWatts, PartPrice };

void refuseUnknownPartColumns(const TableReader& table) {
    // Closeup's own bill has the power and cost of each line, which follow from the figures of one part.
    const bool isBill = table.headings().contains("live_count");
    if (table.heading(PartPrice) != "unit_price" && !isBill)
        table.refuseUnused("prices?|cost|msrp|usd|eur|价格",
                           Text::tr("Head the price of one part, in dollars, \"unit_price\""));
    if (table.heading(PartWatts) != "unit_watts" && !isBill)
        table.refuseUnused("watts?|power|tdp|k?w|功率", Text::tr("Head the power of one part \"unit_watts\""));
    if (table.has(PartPrice))
        table.refuseUnused("discount|currency|markup|折扣", Text::tr("Give the final price of one part, in dollars"));
}

} // namespace

void describeParts(Fields& fields, Parts& parts) {
    fields.setting(switchLatencyParameter(), parts);
    const auto writeEdited = [&] {
        Json edited;
        for (auto part = parts.edited.begin(); part != parts.edited.end(); ++part)
            edited.member(part.key()) = Fields::write([&](Fields& inner) { describeFigures(inner, *part); });
        return edited;
    };
    fields.custom("edited", writeEdited, [&](const Json& json) {
        parts.edited.clear();
        for (const auto& member : json.members()) {
            checkPartKey(member.first);
            Fields::read(member.second, [&](Fields& inner) { describeFigures(inner, parts.edited[member.first]); });
        }
    });
}

Parts withPartsTable(Parts parts, const TextFile& file, FileAccount* account, const Bill* bill) {
    TableReader table(
        file, {{{"part", "key"}, true},
               {{"unit_watts", "watts", "watts each", "unit power", "power each", "功耗"}, false, Dimension::Power},
               {{"unit_price", "price", "price each", "list price", "net price", "unit cost", "cost each", "单价"},
                false,
                Dimension::Price}});
    refuseUnknownPartColumns(table);
    if (!table.has(PartWatts) && !table.has(PartPrice))
        throw InputError(file.at(), Text::tr("a table of parts needs a column \"unit_watts\" or \"unit_price\""));
    if (table.countRowsLeft() == 0)
        throw InputError(file.at(), Text::tr("the table lists no part"));
    QMap<QString, PartFigures> listed;
    while (table.next()) {
        const QString key = table.text(PartKey).toLower();
        atLocation(table.where(), [&] { checkPartKey(key); });
        const PartFigures read{table.quantity(PartWatts), table.quantity(PartPrice)};
        if (read.watts > maxPartWatts || read.price > maxPartPrice)
            throw InputError(table.where(), Text::tr("a part is limited to %1 W and a price of %2")
                                                .arg(formatNumber(maxPartWatts), formatNumber(maxPartPrice)));
        const PartFigures earlier = listed.value(key);
        if ((earlier.watts && read.watts && earlier.watts != read.watts) ||
            (earlier.price && read.price && earlier.price != read.price))
            throw InputError(table.where(),
                             Text::tr("%1 has other figures in a row above; keep one of the two").arg(quoted(key)));
        listed[key] = {read.watts ? read.watts : earlier.watts, read.price ? read.price : earlier.price};
        if (bill != nullptr && std::ranges::find(bill->lines, key, &BillLine::key) == bill->lines.end())
            table.skipRow(Text::tr("Parts that this fabric does not have"));
        PartFigures& figures = parts.edited[key];
        figures = {read.watts ? read.watts : figures.watts, read.price ? read.price : figures.price};
    }
    if (account != nullptr) {
        account->add(file.account);
        account->add(table.account());
    }
    return parts;
}

} // namespace closeup
