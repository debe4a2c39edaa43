#include "core/io/fabric/slurm_tree.h"

#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {

void SlurmTree::add(SlurmSwitch added) {
    // Slurm also parts a hostlist at spaces.
    static const QRegularExpression separator(R"([\s,]{2,}|\s)");
    for (QString* list : {&added.switches, &added.nodes})
        *list = list->trimmed().replace(separator, ",");
    const bool isUpper = !added.switches.isEmpty();
    // On an upper switch, scontrol repeats every node below it. Slurm refuses a file that does.
    if (isUpper && !added.nodes.isEmpty() && added.tier == 0)
        wiring_.summary.skip(added.where, Text::tr("Nodes of switches that also have child switches"), added.nodes);
    atLocation(added.where, [&] { isUpper ? switchCensus_.add(added.switches) : nodeCensus_.add(added.nodes); });
    switches_.push_back(std::move(added));
}

void SlurmTree::wire() {
    wiring_.summary.isMembershipOnly = true;
    for (const SlurmSwitch& each : switches_)
        atLocation(each.where, [&] { wireSwitch(each); });
    QStringList undefined;
    for (const NodeId node : wiring_.devices.ids()) {
        if (wiring_.devices[node].hints.role == NodeRole::Switch && !defined_.contains(node.value))
            undefined << wiring_.devices[node].id;
    }
    if (!undefined.isEmpty())
        wiring_.warn(
            0, Text::tr("switches that are named as children but never defined: %1").arg(formatList(undefined, 4)));
    QStringList childless;
    for (const SlurmSwitch& each : switches_) {
        if (each.switches.isEmpty() && each.nodes.isEmpty())
            childless << each.name;
    }
    if (!childless.isEmpty())
        wiring_.warn(0, Text::tr("switches with neither nodes nor child switches: %1").arg(formatList(childless, 4)));
    if (!repeated_.isEmpty())
        wiring_.warn(0, Text::tr("switches that are defined twice, and have the children of both: %1")
                            .arg(formatList(repeated_, 4)));
}

NodeId SlurmTree::deviceWithRole(const QString& name, NodeRole role) {
    const NodeId node = wiring_.device(name);
    NodeRole& known = wiring_.devices[node].hints.role;
    if (known != NodeRole::Unknown && known != role)
        throw InputError(Text::tr("%1 is both a switch and a node").arg(quoted(name)));
    known = role;
    return node;
}

void SlurmTree::wireSwitch(const SlurmSwitch& each) {
    const NodeId parent = deviceWithRole(each.name, NodeRole::Switch);
    if (defined_.contains(parent.value))
        repeated_ << each.name;
    defined_ << parent.value;
    if (each.tier > 0)
        wiring_.devices[parent].roleTier = each.tier;
    const bool isUpper = !each.switches.isEmpty();
    const qint64 line = each.where.file == wiring_.file.at().file ? each.where.line : 0;
    for (const QString& name : expandHostlist(isUpper ? each.switches : each.nodes)) {
        const NodeId child = deviceWithRole(name, isUpper ? NodeRole::Switch : NodeRole::Endpoint);
        const std::pair<quint32, quint32> pair = std::minmax(parent.value, child.value);
        if (!pairs_.contains(pair))
            wiring_.addCable({.from = child, .to = parent, .line = line});
        pairs_ << pair;
    }
}

void refuseSlurmPlugin(const Location& where, const QString& plugin) {
    throw InputError(where, Text::tr("this is a Slurm %1 topology, which names no switches or links. Closeup reads "
                                     "the tree form")
                                .arg(plugin));
}

} // namespace closeup
