#pragma once

#include "core/fabric/draft.h"

#include <QHash>
#include <QMultiHash>

namespace closeup {

/// Finds nodes and units by their exact text.
class NameIndex {
public:
    explicit NameIndex(const FabricDraft& fabric);

    /// The node with this id; failing that, every node with this name, by rising id.
    std::vector<NodeId> nodes(const QString& text) const;
    UnitId unit(const QString& name) const { return unitsByName_.value(name); }

private:
    QHash<QString, NodeId> nodesById_;
    QMultiHash<QString, NodeId> nodesByOtherName_;
    QHash<QString, UnitId> unitsByName_;
};

} // namespace closeup
