// The links where hashed flows collide as they are routed now, listed and marked on the map.

#include "core/analysis/analyses/live_parts.h"
#include "core/model/base/text.h"
#include "ui/features/congestion/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"

#include <QBoxLayout>
#include <QPushButton>

namespace closeup {
namespace {

class CollisionsPage : public Panel {
public:
    CollisionsPage(Workspace& workspace, const std::function<void()>& tryQueuePairs) : Panel(workspace) {
        table_->addControl(makeButton(Text::tr("Try queue pairs"), tryQueuePairs, "primary"));
        makeColumn(this)->addWidget(table_);
        connect(&finding_, &BackgroundJob::runningChanged, this, &Panel::scheduleRefresh);
        connect(table_, &TableView::picked, &workspace, &Workspace::reveal);
        connect(&workspace.document(), &Document::fabricChanged, this, [this] { find(nullptr); });
    }

private:
    void hideEvent(QHideEvent* /*event*/) override {
        workspace().clearHighlights(this);
        scheduleRefresh();
    }

    void refresh() override {
        const ResultPtr result = workspace().document().result();
        if ((result ? result->solution : nullptr) != listed_)
            find(result);
        table_->setStale(!workspace().document().isCurrent() || finding_.isRunning());
        if (marked_.empty())
            workspace().clearHighlights(this);
        else
            workspace().setHighlights(this, {{marked_, workspace().theme().warning, Text::tr("Flows collide")}});
    }

    void find(const ResultPtr& result) {
        listed_ = result ? result->solution : nullptr;
        table_->setEmptyText(Text::tr("Looking for collisions…"));
        if (!result) {
            finding_.cancel();
            marked_.clear();
            table_->setTable({});
            return;
        }
        finding_.start([result](const std::stop_token& stop) { return findCollisions(*result, stop); },
                       [this, result](const std::vector<Collision>& found) {
                           // Jobs collide on thousands of links, and wait for only the first few.
                           const bool holdsJobs = !found.empty() && !found.front().jobsHeldBack.isEmpty();
                           marked_.clear();
                           for (const Collision& collision : found) {
                               if (!holdsJobs || !collision.jobsHeldBack.isEmpty())
                                   marked_.emplace_back(linkOf(collision.arc));
                           }
                           table_->setEmptyText(
                               Text::tr("No collisions: no link between switches is offered more than it can carry."));
                           table_->setTable(collisionsTable(result, found));
                       });
    }

    TableView* table_ = new TableView("collisions");
    SolutionPtr listed_;
    Elements marked_;
    BackgroundJob finding_{this};
};

} // namespace

QWidget* makeCollisionsPage(Workspace& workspace, const std::function<void()>& tryQueuePairs) {
    return new CollisionsPage(workspace, tryQueuePairs);
}

} // namespace closeup
