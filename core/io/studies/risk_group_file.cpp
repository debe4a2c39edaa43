#include "core/io/studies/risk_group_file.h"

#include "core/io/text/csv_writer.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"

namespace closeup {

RiskGroups readRiskGroups(const TextFile& file, const Fabric& fabric, FileAccount* account) {
    enum Column { Group, Member };
    TableReader table(file, {{{"group", "risk group", "rack", "feed"}, true},
                             {{"member", "members", "element", "device", "name"}, true}});
    table.refuseUnused("ports?|interface|peer|remote|members?|端口",
                       Text::tr("Each row names one member, and a cable is written as in leaf1:swp1--spine2:swp3"));
    if (!foldedWord(table.heading(Group)).endsWith("group"))
        table.refuseUnused("group|rack|feed|pdu", Text::tr("Head the one column to group by \"group\""));
    RiskGroups groups;
    while (table.next())
        addToRiskGroup(groups, table.text(Group),
                       atLocation(table.where(), [&] { return resolveName(fabric, table.text(Member)); }));
    if (groups.empty())
        throw InputError(file.at(), Text::tr("it lists no risk group"));
    if (account != nullptr) {
        account->add(file.account);
        account->add(table.account());
    }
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

} // namespace closeup
