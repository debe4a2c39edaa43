#include "core/analysis/fabric/slurm_hosts.h"

#include "core/engine/evaluate/reach.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/servers.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace closeup {
namespace {

constexpr qsizetype maxHostlistLength = 48;

bool isPlainHostName(const QString& name) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z0-9][A-Za-z0-9._-]*"));
    // To scontrol, ALL is the whole cluster.
    return plain.match(name).hasMatch() && name.compare(u"all", Qt::CaseInsensitive) != 0;
}

/// At least one.
qsizetype namesThatFitALine(const QStringList& names) {
    qsizetype fitting = 1;
    qsizetype tooMany = names.size() + 1;
    while (fitting + 1 < tooMany) {
        const qsizetype middle = (fitting + tooMany) / 2;
        if (compressHostlist(names.first(middle)).size() <= maxHostlistLength)
            fitting = middle;
        else
            tooMany = middle;
    }
    return fitting;
}

} // namespace

SlurmHosts hostsCutOff(const FabricState& before, const FabricState& after) {
    const Fabric& fabric = after.fabric();
    const std::vector<NodeId> already = findReach(before).cutOff();
    std::set<Element> cutOff;
    for (const NodeId endpoint : findReach(after).cutOff()) {
        if (!std::ranges::binary_search(already, endpoint))
            cutOff.insert(hostElement(fabric, endpoint));
    }
    SlurmHosts hosts;
    for (const Element& host : cutOff) {
        const auto* server = std::get_if<UnitId>(&host);
        const QString& name = server != nullptr ? fabric.unit(*server).name : fabric.node(std::get<NodeId>(host)).name;
        const bool isShared = server == nullptr && uniqueName(fabric, std::get<NodeId>(host)) != name;
        if (isPlainHostName(name) && !isShared)
            hosts.names << name;
        else
            hosts.otherNames << (isShared ? name + " (" + nameOf(fabric, host) + ')' : name);
    }
    std::ranges::sort(hosts.names, naturalLess);
    std::ranges::sort(hosts.otherNames, naturalLess);
    return hosts;
}

QStringList slurmDrainCommands(const SlurmHosts& hosts) {
    QStringList commands;
    for (QStringList left = hosts.names; !left.isEmpty();) {
        const qsizetype count = namesThatFitALine(left);
        commands << QStringLiteral("scontrol update NodeName='%1' State=DRAIN Reason=network")
                        .arg(compressHostlist(left.first(count)));
        left.remove(0, count);
    }
    return commands;
}

} // namespace closeup
