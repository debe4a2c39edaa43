#pragma once

#include "core/workload/job.h"
#include "ui/widgets/panel.h"

class QLabel;

namespace closeup {

class RowList;

QColor phaseColor(JobPhase phase);

/// Lists the peers of the selected GPU. While it or an overlay of jobs is in view, it also points them out on the map.
class PeersView : public Panel {
public:
    explicit PeersView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct PeerGroup {
        JobPhase phase;
        Elements endpoints;
    };

    /// None unless exactly one rank of a job is selected.
    NodeId selectedRank() const;
    std::vector<PeerGroup> peerGroups() const;
    void highlight();

    QLabel* heading_;
    RowList* groups_;
};

} // namespace closeup
