
#include "core/io/report/report_writers.h"
namespace closeup {
namespace {

Json cellJson(const Column& column, const Cell& cell) {
    if (const std::optional<double> number = cell.number())
        return column.quantity == Quantity::Flag ? Json(*number != 0) : Json(*number);
    return cell.isText() ? Json(cell.text()) : Json();
}

Json factJson(std::monostate /*nothing*/) {
    return {};
}

Json factJson(const auto& value) {
    return Json(value);
}

/// Dots in the key nest it.
Json& memberAt(Json& object, const QString& key) {
    Json* place = &object;
    for (const QString& step : key.split(u'.'))
        place = &place->member(step);
    return *place;
}

Json tableJson(const Table& table, std::size_t maxRows) {
    Json::Array rows;
    for (std::size_t row = 0; row < std::min(maxRows, table.rowCount); ++row) {
        const Row cells = table.row(row);
        Json members = Json::Object();
        for (std::size_t place = 0; place < cells.size(); ++place) {
            // Other keys may hold a user's names, whose dots mean nothing.
            if (const Column& column = table.columns[place]; column.key.startsWith("spread."))
                memberAt(members, column.key) = cellJson(column, cells[place]);
            else if (!column.key.isEmpty())
                members.member(column.key) = cellJson(column, cells[place]);
        }
        rows.emplace_back(std::move(members));
    }
    return rows;
}

} // namespace

Json reportJson(const Report& report, std::size_t maxRows) {
    Json root = Json::Object();
    const auto at = [&](const QString& key) -> Json& { return memberAt(root, key); };
    Json::Object notes;
    for (const Figure& figure : report.figures) {
        at(figure.key) = figure.value ? Json(*figure.value) : Json();
        if (!figure.note.isEmpty())
            notes.emplace_back(figure.key, figure.note);
    }
    for (const Fact& fact : report.facts)
        at(fact.key) = std::visit([](const auto& value) { return factJson(value); }, fact.value);
    if (!report.headline.isEmpty()) {
        root.member("headline") = report.headline;
        root.member("complete") = report.isComplete;
    }
    for (const Table& table : report.tables) {
        if (!table.jsonKey.isEmpty())
            at(table.jsonKey) = tableJson(table, SIZE_MAX);
        else if (!table.title.isEmpty() && !table.name.isEmpty() && table.groups.empty())
            at("tables." + table.name) = tableJson(table, maxRows);
    }
    root.member("notes") = std::move(notes);
    root.member("caveats") = caveatsOf(report);
    return root;
}

} // namespace closeup
