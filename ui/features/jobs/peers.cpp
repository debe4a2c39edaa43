// Lists the peers of the selected GPU. While the list or an overlay of jobs is in view, the map points them out.

#include "core/engine/workload/timing.h"
#include "core/model/base/text.h"
#include "ui/features/jobs/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"

#include <QBoxLayout>
#include <QLabel>

namespace closeup {
namespace {

class PeersView : public Panel {
public:
    explicit PeersView(Workspace& workspace) : Panel(workspace) {
        addWidgets(*makeColumn(this), {heading_, groups_});
        followSelection();
        connect(groups_, &RowList::picked, &workspace, &Workspace::revealRequested);
        connect(&workspace, &Workspace::selectionChanged, this, &PeersView::highlight);
        connect(&workspace, &Workspace::overlayChanged, this, &PeersView::highlight);
        connect(&workspace.document(), &Document::resultChanged, this, &PeersView::highlight);
    }

private:
    /// None unless exactly one rank of a job is selected.
    NodeId selectedRank() const {
        const ResultPtr& result = workspace().document().result();
        const auto* node = workspace().onlySelected<NodeId>();
        const bool isRank = result && result->jobs && node != nullptr && result->fabric().isEndpoint(*node) &&
                            result->jobs->layout->jobOf[*node] >= 0;
        return isRank ? *node : NodeId();
    }

    std::vector<Highlight> peerGroups() const {
        std::vector<Highlight> groups;
        const NodeId rank = selectedRank();
        if (!rank.valid())
            return groups;
        for (const JobPhase phase : allPhases) {
            const std::vector<NodeId> peers = peersOf(*workspace().document().result()->jobs->layout, rank, phase);
            if (!peers.empty())
                groups.push_back(
                    {{peers.begin(), peers.end()}, phaseColor(phase), Text::tr("%1 peers").arg(phaseTitle(phase))});
        }
        return groups;
    }

    void highlight() {
        const QString& overlay = workspace().shownOverlay().key;
        const bool isInView = isVisible() || overlay == "jobs" || overlay == "stages";
        std::vector<Highlight> highlights = isInView ? peerGroups() : std::vector<Highlight>();
        if (highlights.empty())
            workspace().clearHighlights(this);
        else
            workspace().setHighlights(this, std::move(highlights));
    }

    void hideEvent(QHideEvent* /*event*/) override {
        highlight();
        scheduleRefresh();
    }

    void refresh() override {
        const Fabric& fabric = workspace().fabric();
        std::vector<RowList::Row> rows;
        for (const auto& [peers, color, title] : peerGroups())
            rows.push_back({{title, formatEndpointCount(fabric, static_cast<double>(peers.size()))},
                            peers,
                            {},
                            swatchIcon(color)});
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

    QLabel* heading_ = makeParagraph();
    RowList* groups_ = new RowList(Text::tr("Peers"));
};

} // namespace

QWidget* makePeersView(Workspace& workspace) {
    return new PeersView(workspace);
}

QColor phaseColor(JobPhase phase) {
    // No job has both KV caches and context parallelism.
    constexpr std::array<int, phaseCount> categories{2, 1, 3, 6, 0, 5, 0};
    return categoryColor(categories[indexOf(phase)]);
}

QIcon swatchIcon(const QColor& color) {
    QPixmap square(10, 10);
    square.fill(color);
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

} // namespace closeup
