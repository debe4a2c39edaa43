#include "core/io/parts/parts_file.h"

#include "core/base/text.h"
#include "core/io/json/fields.h"
#include "core/io/text/csv_writer.h"
#include "core/io/text/table_reader.h"

#include <QRegularExpression>

namespace closeup {
namespace {

const QString totalKey = QStringLiteral("total");

void checkPartKey(const QString& key) {
    static const QRegularExpression form(R"(^(?:fibre|(?:switch|optic|cable|breakout|nic)-(?:\d+x)?\d+[gm])$)");
    if (!key.contains(form))
        throw InputError(
            Text::tr("%1 is not the key of a part, as \"switch-64x400g\" and \"optic-400g\" are").arg(quoted(key)));
}

void describeFigures(Fields& fields, PartFigures& figures) {
    const auto describe = [&](const QString& key, std::optional<double>& value, double most) {
        fields.custom(
            key, [&] { return value ? Json(*value) : Json(); },
            [&](const Json& json) { value = json.isNull() ? std::nullopt : std::optional(json.number(0, most)); });
    };
    describe("watts", figures.watts, mostPartWatts);
    describe("price", figures.price, mostPartPrice);
}

} // namespace

void describeParts(Fields& fields, Parts& parts) {
    constexpr double slowestSwitchUs = 1000;
    fields.number("switch_latency_us", parts.switchLatencyUs, 0, slowestSwitchUs);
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

QByteArray billCsv(const Bill& bill) {
    CsvWriter csv({"part", "description", "count", "live_count", "unit_watts", "unit_price", "power_kw", "cost"});
    for (const BillLine& line : bill.lines) {
        csv.text(line.key).text(line.title).number(line.count).number(line.liveCount);
        csv.number(line.unitWatts).number(line.unitPrice).number(line.kilowatts()).number(line.cost()).endRow();
    }
    csv.text(totalKey).text(billCaveat()).blank().blank().blank().blank();
    csv.number(bill.kilowatts()).number(bill.cost()).endRow();
    return csv.bytes();
}

Parts withPartsTable(Parts parts, const TextFile& file) {
    enum { Key, Watts, Price };
    TableReader table(file, {{{"part", "key"}, true},
                             {{"unit_watts", "watts"}, false, Dimension::Power},
                             {{"unit_price", "price"}, false, Dimension::Price}});
    if (!table.has(Watts) && !table.has(Price))
        throw InputError(file.at(), Text::tr("a table of parts needs a column \"unit_watts\" or \"unit_price\""));
    if (table.countRowsLeft() == 0)
        throw InputError(file.at(), Text::tr("the table lists no part"));
    while (table.next()) {
        const QString key = table.text(Key).toLower();
        if (key == totalKey)
            continue;
        atLocation(table.where(), [&] { checkPartKey(key); });
        const PartFigures read{table.quantity(Watts), table.quantity(Price)};
        if (read.watts > mostPartWatts || read.price > mostPartPrice)
            throw InputError(table.where(), Text::tr("a part is limited to %1 W and a price of %2")
                                                .arg(formatNumber(mostPartWatts), formatNumber(mostPartPrice)));
        PartFigures& figures = parts.edited[key];
        figures = {read.watts ? read.watts : figures.watts, read.price ? read.price : figures.price};
    }
    return parts;
}

} // namespace closeup
