#include "ui/jobs/peers.h"

#include "core/base/text.h"
#include "core/workload/timing.h"
#include "ui/document/workspace.h"
#include "ui/jobs/swatch.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/row_list.h"

#include <QBoxLayout>
#include <QLabel>

namespace closeup {

QColor phaseColor(JobPhase phase) {
    constexpr std::array<int, phaseCount> categories{2, 1, 3, 6, 0, 5};
    return categoryColor(categories[indexOf(phase)]);
}

PeersView::PeersView(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), heading_(makeParagraph()), groups_(new RowList(Text::tr("Peers"))) {
    QBoxLayout* column = makeColumn(this);
    column->addWidget(heading_);
    column->addWidget(groups_);
    followSelection();
    connect(groups_, &RowList::picked, &workspace, &Workspace::revealRequested);
    connect(&workspace, &Workspace::selectionChanged, this, &PeersView::highlight);
    connect(&workspace, &Workspace::overlayChanged, this, &PeersView::highlight);
    connect(&workspace.document(), &Document::resultChanged, this, &PeersView::highlight);
}

NodeId PeersView::selectedRank() const {
    const ResultPtr& result = workspace().document().result();
    const Elements& selection = workspace().selection();
    const NodeId* node = selection.size() == 1 ? std::get_if<NodeId>(&selection.front()) : nullptr;
    const bool isRank = result && result->jobs && node != nullptr && result->fabric().isEndpoint(*node) &&
                        result->jobs->layout->jobOf[*node] >= 0;
    return isRank ? *node : NodeId();
}

std::vector<PeersView::PeerGroup> PeersView::peerGroups() const {
    std::vector<PeerGroup> groups;
    const NodeId rank = selectedRank();
    if (!rank.valid())
        return groups;
    for (const JobPhase phase : allPhases) {
        const std::vector<NodeId> peers = peersOf(*workspace().document().result()->jobs->layout, rank, phase);
        if (!peers.empty())
            groups.push_back({phase, {peers.begin(), peers.end()}});
    }
    return groups;
}

void PeersView::highlight() {
    const QString& overlay = workspace().shownOverlay().key;
    std::vector<Highlight> highlights;
    if (isVisible() || overlay == "jobs" || overlay == "stages") {
        for (PeerGroup& group : peerGroups())
            highlights.push_back({std::move(group.endpoints), phaseColor(group.phase),
                                  Text::tr("%1 peers").arg(phaseTitle(group.phase))});
    }
    if (highlights.empty())
        workspace().clearHighlights(this);
    else
        workspace().setHighlights(this, std::move(highlights));
}

void PeersView::hideEvent(QHideEvent* /*event*/) {
    highlight();
    scheduleRefresh();
}

void PeersView::refresh() {
    const Fabric& fabric = workspace().fabric();
    std::vector<RowList::Row> rows;
    for (PeerGroup& group : peerGroups()) {
        const QString count = formatEndpointCount(fabric, static_cast<double>(group.endpoints.size()));
        rows.push_back({{Text::tr("%1 peers").arg(phaseTitle(group.phase)), count},
                        std::move(group.endpoints),
                        {},
                        swatchIcon(phaseColor(group.phase))});
    }
    groups_->setRows(std::move(rows));
    highlight();
    const NodeId rank = selectedRank();
    setRole(*heading_, rank.valid() ? "heading" : "muted");
    if (rank.valid())
        heading_->setText(Text::tr("%1 is rank %2")
                              .arg(fabric.node(rank).name,
                                   QString::number(workspace().document().result()->jobs->layout->rankOf[rank])));
    else
        heading_->setText(Text::tr("Pick a GPU on the map to see its peers."));
}

} // namespace closeup
