#pragma once

#include "core/model/fabric/draft.h"

#include <QHash>
#include <QMultiHash>

#include <mutex>
#include <variant>

namespace closeup {

/// Finds nodes and units by their text. The draft must outlive it.
class NameIndex {
public:
    using Named = std::variant<NodeId, UnitId>;

    explicit NameIndex(const FabricDraft& fabric);

    /// The node with this id; failing that, every node with this name, by rising id.
    std::vector<NodeId> nodes(const QString& text) const;
    UnitId unit(const QString& name) const { return unitsByName_.value(name); }

    /// What the text is another spelling of: in any case, with or without a domain, as a GUID, or as InfiniBand's long
    /// or short name. Only the closest kind of match counts, and a server stands for its own nodes.
    std::vector<Named> spelledLike(const QString& text) const;

private:
    /// Most runs use only exact names, so these are made when first asked for.
    struct Spellings {
        QMultiHash<QString, Named> byFoldedName;
        /// "leaf1" and "leaf1.dc" for "leaf1.dc.example", and "node1" for the adapter "node1 mlx5_0".
        QMultiHash<QString, Named> byStem;
        QMultiHash<quint64, Named> byGuid;
    };

    void addSpellings(const QString& name, Named named) const;
    QList<Named> underDomain(const QString& folded) const;

    const FabricDraft& fabric_;
    QHash<QString, NodeId> nodesById_;
    QMultiHash<QString, NodeId> nodesByOtherName_;
    QHash<QString, UnitId> unitsByName_;
    mutable std::once_flag spellingsMade_;
    mutable Spellings spellings_;
};

} // namespace closeup
