#include "core/analysis/fabric/counterparts.h"

#include "core/model/fabric/inference/name_hints.h"
#include "core/model/fabric/spelling.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace closeup {
namespace {

/// What a fabric calls its nodes, in one spelling.
struct NodeSpellings {
    explicit NodeSpellings(const Fabric& fabric) {
        const auto folded = [](const QString& name) { return withoutDomain(name.simplified()).toLower(); };
        for (const NodeId id : fabric.nodes()) {
            const Node& node = fabric.node(id);
            const QString name = folded(shortDeviceName(node.name));
            const AdapterName parts = node.isEndpoint() ? splitAdapterName(name) : AdapterName();
            const UnitId unit = node.isEndpoint() ? fabric.serverOf(id) : node.chassis;
            const bool isNamed = !isFactoryName(name);
            QStringList names{node.id.toLower()};
            if (isNamed)
                names << name;
            if (isNamed && !parts.adapter.isEmpty())
                names << parts.server + u' ' + parts.adapter;
            names.removeDuplicates();
            for (const QString& each : names)
                ++nodesNamed[each];
            own.add(names);
            whole.add(unit.valid()                          ? folded(fabric.unit(unit).name)
                      : isNamed && !parts.adapter.isEmpty() ? parts.server
                                                            : QString());
            wholes << whole.back();
        }
    }

    IdVector<NodeId, QStringList> own;
    /// Its host or its chassis; empty if it is no part of one.
    IdVector<NodeId, QString> whole;
    QHash<QString, int> nodesNamed;
    QSet<QString> wholes;
};

SharedNames namesSharedWith(const NodeSpellings& ours, const NodeSpellings& theirs, QChar mark) {
    SharedNames shared;
    for (const NodeId node : ours.own.ids()) {
        const QStringList& own = ours.own[node];
        const QString& whole = ours.whole[node];
        const auto same = std::ranges::find_if(own, [&](const QString& name) {
            return ours.nodesNamed.value(name) == 1 && theirs.nodesNamed.value(name) == 1;
        });
        const auto theirWhole =
            std::ranges::find_if(own, [&](const QString& name) { return theirs.wholes.contains(name); });
        if (same != own.end() || theirWhole != own.end())
            shared.add({same != own.end() ? *same : *theirWhole, true});
        else if (!whole.isEmpty() && (theirs.wholes.contains(whole) || theirs.nodesNamed.value(whole) == 1))
            shared.add({whole, true, true});
        else
            shared.add({mark + QString::number(node.value)});
    }
    return shared;
}

} // namespace

std::pair<SharedNames, SharedNames> shareNames(const Fabric& fabric, const Fabric& design) {
    const NodeSpellings built(fabric);
    const NodeSpellings designed(design);
    // Shared keys are in lower case.
    return {namesSharedWith(built, designed, u'B'), namesSharedWith(designed, built, u'D')};
}

bool isSamePort(const QString& left, const QString& right) {
    if (left.isEmpty() || right.isEmpty() || left.compare(right, Qt::CaseInsensitive) == 0)
        return true;
    static const QRegularExpression form(R"(\A(?:port\s*)?([a-z]*)[-\s]?0*(\d.*)\z)");
    const QRegularExpressionMatch first = form.match(left.toLower());
    const QRegularExpressionMatch second = form.match(right.toLower());
    return first.hasMatch() && second.hasMatch() && first.captured(2) == second.captured(2) &&
           (first.captured(1).startsWith(second.captured(1)) || second.captured(1).startsWith(first.captured(1)));
}

} // namespace closeup
