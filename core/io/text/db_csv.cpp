#include "core/io/text/db_csv.h"

#include "core/model/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

/// A spreadsheet pads a mark with commas.
QStringView withoutPadding(QStringView line) {
    while (line.endsWith(u','))
        line.chop(1);
    return line;
}

/// A section alone, under as many blank lines as keep its lines' numbers.
std::unique_ptr<const TextFile> sectionText(const TextFile& file, const std::vector<DbCsvSection>& sections,
                                            const QString& name) {
    const auto found = std::ranges::find(sections, name, &DbCsvSection::name);
    if (found == sections.end())
        throw InputError(file.at(), Text::tr("there is no section %1: the file may be cut off").arg(name));
    if (!found->isClosed)
        throw InputError(file.at(found->line),
                         Text::tr("the section %1 has no end: the file may be cut off").arg(name));
    if (const auto second = std::ranges::find(found + 1, sections.end(), name, &DbCsvSection::name);
        second != sections.end())
        throw InputError(file.at(second->line), Text::tr("the section %1 comes twice: give one run only").arg(name));
    return std::make_unique<const TextFile>(
        TextFile{file.name, QString(found->line - 1, u'\n') + found->text.toString()});
}

} // namespace

std::vector<DbCsvSection> dbCsvSections(const TextFile& file,
                                        const std::function<void(const LineReader&)>& onOtherLine) {
    std::vector<DbCsvSection> sections;
    for (LineReader lines(file); lines.next();) {
        const QStringView line = withoutPadding(lines.line());
        const bool isInside = !sections.empty() && !sections.back().isClosed;
        if (line.startsWith(u"START_") && !line.contains(u',')) {
            sections.push_back({line.sliced(6).toString(), lines.where().line, lines.line().last(0)});
        } else if (isInside && line.startsWith(u"END_") && line.sliced(4) == sections.back().name) {
            sections.back().text = QStringView(sections.back().text.begin(), line.begin());
            sections.back().isClosed = true;
        } else if (!isInside && !line.isEmpty() && onOtherLine) {
            onOtherLine(lines);
        }
    }
    return sections;
}

DbCsvTable::DbCsvTable(const TextFile& file, const std::vector<DbCsvSection>& sections, const QString& name)
    : name_(name), text_(sectionText(file, sections, name)), rows_(*text_, u',') {
    if (rows_.next())
        headings_ = rows_.cells();
    while (headings_.endsWith(QString()))
        headings_.removeLast();
}

int DbCsvTable::optionalColumn(const QString& heading) const {
    const auto found = std::ranges::find_if(
        headings_, [&](const QString& each) { return each.compare(heading, Qt::CaseInsensitive) == 0; });
    return found == headings_.end() ? -1 : static_cast<int>(found - headings_.begin());
}

int DbCsvTable::column(const QString& heading) const {
    const int place = optionalColumn(heading);
    if (place < 0)
        throw InputError(where(), Text::tr("the section %1 has no column %2").arg(name_, quoted(heading)));
    return place;
}

bool DbCsvTable::next() {
    if (!rows_.next())
        return false;
    if (rows_.cells().size() < headings_.size())
        throw InputError(where(),
                         Text::tr("this row of %1 has %2 cells under %3 headings")
                             .arg(name_, QString::number(rows_.cells().size()), QString::number(headings_.size())));
    return true;
}

std::optional<quint64> DbCsvTable::optionalNumber(int column) const {
    const QString& cell = text(column);
    if (cell == u"N/A" || cell == u"-1" || cell == u"0xfffffffffffffffe")
        return std::nullopt;
    bool isNumber = false;
    const quint64 value = cell.toULongLong(&isNumber, cell.startsWith(u"0x", Qt::CaseInsensitive) ? 16 : 10);
    if (!isNumber)
        refuseCell(column);
    return value;
}

quint64 DbCsvTable::number(int column) const {
    const std::optional<quint64> value = optionalNumber(column);
    if (!value)
        refuseCell(column);
    return *value;
}

void DbCsvTable::refuseCell(int column) const {
    throw InputError(
        where(), Text::tr("expected a number under %1, not %2").arg(quoted(headings_[column]), quoted(text(column))));
}

} // namespace closeup
