#include "ui/studies/drain_page.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/studies/drain.h"
#include "ui/document/workspace.h"
#include "ui/studies/study_fields.h"
#include "ui/widgets/basics.h"

#include <QComboBox>
#include <QPushButton>

namespace closeup {

DrainPage::DrainPage(Workspace& workspace)
    : StudyPage(workspace, tr("May these switches be taken out tonight? Select them on the map, or type their names. "
                              "The planner checks them against your limits, also with one more failure, and splits "
                              "them into the fewest safe batches that it can find.")),
      takenOut_(new NamesField(workspace, tr("The selection"))), oneMore_(new QComboBox) {
    oneMore_->setObjectName("oneMore");
    oneMore_->addItems({tr("Nothing more"), tr("Any switch"), tr("Any switch or link")});
    oneMore_->setCurrentIndex(static_cast<int>(DrainSettings().oneMore));
    QPushButton* limits = makeButton(tr("Limits…"), [this] { editLimits(); });
    limits->setObjectName("limits");
    addSetting(tr("Take out"), takenOut_, 1);
    addSetting(tr("and survive the loss of"), oneMore_);
    addSetting({}, limits);
    connect(takenOut_, &NamesField::entered, this, [this] { runOrExplain(window(), [this] { run(); }); });
}

void DrainPage::planForSelection() {
    takenOut_->takeSelection();
    run();
}

void DrainPage::editLimits() {
    auto* dialog =
        new NumbersDialog(this, tr("Limits of a drain"), tr("Each is measured against the fabric as it is now."));
    dialog->addRow(tr("Bisection that must remain"), {{"bisection", &limits_.leastBisectionShare, 100, 1, " %", 100}});
    dialog->addRow(tr("Delivered bandwidth that must remain"),
                   {{"delivered", &limits_.leastDeliveredShare, 100, 1, " %", 100}});
    dialog->addRow(tr("A job's step may take longer by"),
                   {{"slowdown", &limits_.mostSlowdown, 10'000, 1, " %", 100, 1}});
    dialog->addRow(tr("Endpoints that may be cut off"), {{"cutOff", &limits_.mostCutOff, limits::endpoints}});
    dialog->addRow(tr("Jobs that may stop"), {{"stopped", &limits_.mostJobsStopped, limits::endpoints}});
    dialog->open();
}

StudyPage::Work DrainPage::prepare() {
    if (takenOut_->elements().empty())
        takenOut_->takeSelection();
    const DrainSettings settings{takenOut_->elements(), limits_, static_cast<OneMore>(oneMore_->currentIndex())};
    if (settings.takenOut.empty())
        throw InputError(tr("Select what to take out on the map, or type its name."));
    return [settings](const Scenario& scenario, const StudyControl& control) {
        return Outcome{drainReport(runDrain(scenario, settings, control))};
    };
}

} // namespace closeup
