#include "ui/studies/repairs_page.h"

#include "core/studies/repairs.h"

#include <QComboBox>

namespace closeup {

RepairsPage::RepairsPage(Workspace& workspace)
    : StudyPage(workspace,
                tr("What should be repaired first? This orders the present failures so as to win back the "
                   "most soonest, and says whether each degraded link is better left up or shut. Click a row "
                   "to see the fabric after that repair.")),
      goal_(new QComboBox) {
    goal_->addItems({tr("Everything, weighed equally"), tr("Connected GPUs"), tr("Bisection"),
                     tr("Delivered bandwidth"), tr("Job throughput")});
    addSetting(tr("Win back"), goal_);
}

StudyPage::Work RepairsPage::prepare() {
    return [goal = repairGoalAt(goal_->currentIndex())](const Scenario& scenario, const StudyControl& control) {
        return Outcome{repairsReport(runRepairs(scenario, {goal}, control))};
    };
}

} // namespace closeup
