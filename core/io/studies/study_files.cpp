#include "core/io/studies/study_files.h"

#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/results/result_tables.h"
#include "core/io/text/csv_writer.h"
#include "core/io/text/table_reader.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace closeup {

QByteArray studyCsv(const StudyTable& table) {
    QStringList headings;
    for (const StudyColumn& column : table.columns)
        headings << column.key;
    CsvWriter csv(headings);
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        for (const StudyCell& cell : table.row(row)) {
            if (!cell.number)
                csv.text(cell.text);
            else if (std::isinf(*cell.number))
                csv.text(u"inf");
            else
                csv.number(*cell.number);
        }
        csv.endRow();
    }
    return csv.bytes();
}

std::vector<OutputFile> studyFiles(const QString& folder, const StudyReport& report) {
    std::vector<OutputFile> files;
    files.reserve(report.tables.size() + 1);
    for (const StudyTable& table : report.tables)
        files.push_back({QDir(folder).filePath(table.name + ".csv"), studyCsv(table)});
    files.push_back({QDir(folder).filePath("summary.csv"), summaryCsv(report.figures, {}, caveatsOf(report))});
    return files;
}

RiskGroups readRiskGroups(const TextFile& file, const Fabric& fabric) {
    enum Column { Group, Member };
    TableReader table(file, {{{"group", "risk group", "rack", "feed"}, true},
                             {{"member", "members", "element", "device", "name"}, true}});
    RiskGroups groups;
    while (table.next())
        addToRiskGroup(groups, table.text(Group),
                       atLocation(table.where(), [&] { return resolveName(fabric, table.text(Member)); }));
    if (groups.empty())
        throw InputError(file.at(), Text::tr("it lists no risk group"));
    return groups;
}

QByteArray riskGroupsCsv(const RiskGroups& groups, const Fabric& fabric) {
    CsvWriter csv({"group", "member"});
    for (const RiskGroup& group : groups) {
        for (const Element& member : group.elements)
            csv.text(group.name).text(nameOf(fabric, member)).endRow();
    }
    return csv.bytes();
}

void addToRiskGroup(RiskGroups& groups, const QString& name, const Elements& members) {
    auto group = std::ranges::find(groups, name, &RiskGroup::name);
    if (group == groups.end())
        group = groups.insert(group, {name, {}});
    for (const Element& member : members) {
        if (std::ranges::find(group->elements, member) == group->elements.end())
            group->elements.push_back(member);
    }
}

} // namespace closeup
