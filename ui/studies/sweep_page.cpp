#include "ui/studies/sweep_page.h"

#include "core/io/studies/study_files.h"
#include "ui/document/workspace.h"
#include "ui/studies/report_view.h"
#include "ui/studies/study_fields.h"
#include "ui/studies/sweep_overlays.h"
#include "ui/widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace closeup {

SweepPage::SweepPage(Workspace& workspace)
    : StudyPage(workspace,
                tr("Which failure would hurt most? A sweep fails each element in turn, on top of the "
                   "present failures and traffic, and ranks them. Click a row to see that case on the map.")),
      kind_(new QComboBox), pairs_(new QCheckBox(tr("In pairs"))), within_(new NamesField(workspace, tr("Everywhere"))),
      groupsButton_(new QPushButton) {
    kind_->setObjectName("kind");
    kind_->addItems(sweepKindTitles());
    kind_->setCurrentIndex(static_cast<int>(SweepSettings().each));
    pairs_->setObjectName("pairs");
    pairs_->setToolTip(plainToolTip(tr("Every pair within a selection; otherwise a guided search")));
    addSetting(tr("Fail"), kind_);
    addSetting({}, pairs_);
    addSetting(tr("within"), within_, 1);
    addGroupsMenu();
    addOverlaysMenu();
    connect(within_, &NamesField::entered, this, [this] { runOrExplain(window(), [this] { run(); }); });
    connect(this, &StudyPage::cleared, this, [this] { setSweep(nullptr); });
    connect(this, &StudyPage::staleChanged, this, [this] { setSweep(sweep_); });
    connect(&workspace.document(), &Document::fabricChanged, this, [this] { setGroups({}); });
}

void SweepPage::addGroupsMenu() {
    auto* menu = new QMenu(this);
    QAction* add = closeup::addAction(*menu, "addToRiskGroup", tr("Add the selection to a group…"), {},
                                      [this] { addSelectionToGroup(); });
    const QString filter = tr("Tables of group and member (*.csv *.txt)");
    closeup::addAction(*menu, "openRiskGroups", tr("Open…"), {}, [this, filter] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open risk groups"), {}, filter);
            !path.isEmpty())
            setGroups(readRiskGroups(readTextFile(path), workspace().fabric()));
    });
    QAction* save = closeup::addAction(*menu, "saveRiskGroups", tr("Save…"), {}, [this, filter] {
        if (const QString path = askSavePath(this, tr("Save the risk groups"), "groups.csv", {filter}); !path.isEmpty())
            writeFile(path, riskGroupsCsv(groups_, workspace().fabric()));
    });
    QAction* forget = closeup::addAction(*menu, "clearRiskGroups", tr("Forget them"), {}, [this] { setGroups({}); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        add->setEnabled(!workspace().selection().empty());
        save->setEnabled(!groups_.empty());
        forget->setEnabled(!groups_.empty());
    });
    groupsButton_->setObjectName("riskGroups");
    groupsButton_->setMenu(menu);
    groupsButton_->setToolTip(plainToolTip(tr("Things that fail together, such as a rack or a power feed")));
    addSetting({}, groupsButton_);
    setGroups({});
}

void SweepPage::addOverlaysMenu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const Overlay& overlay : {harmOverlay(nullptr, false), worstLoadOverlay(nullptr, false)}) {
        const auto show = [this, key = overlay.key] { workspace().showOverlay(key); };
        closeup::addAction(*menu, "", overlay.title, {}, show)->setToolTip(overlay.description);
    }
    auto* button = new QPushButton(tr("On the map"));
    button->setObjectName("sweepOverlays");
    button->setMenu(menu);
    reportView().addControl(button);
}

void SweepPage::addSelectionToGroup() {
    QStringList names;
    for (const RiskGroup& group : groups_)
        names << group.name;
    names.prepend(tr("group %1").arg(groups_.size() + 1));
    bool isAccepted = false;
    const QString name =
        QInputDialog::getItem(this, tr("Risk group"), tr("Add the selection to:"), names, 0, true, &isAccepted)
            .trimmed();
    if (!isAccepted || name.isEmpty())
        return;
    RiskGroups groups = groups_;
    addToRiskGroup(groups, name, workspace().selection());
    setGroups(std::move(groups));
}

void SweepPage::setGroups(RiskGroups groups) {
    groups_ = std::move(groups);
    groupsButton_->setText(groups_.empty() ? tr("Risk groups") : tr("Risk groups (%1)").arg(groups_.size()));
    if (!groups_.empty())
        kind_->setCurrentIndex(static_cast<int>(SweepKind::Group));
}

void SweepPage::setSweep(SweepResultPtr sweep) {
    sweep_ = std::move(sweep);
    workspace().setOverlay(harmOverlay(sweep_, isStale()));
    workspace().setOverlay(worstLoadOverlay(sweep_, isStale()));
}

StudyPage::Work SweepPage::prepare() {
    const SweepSettings settings{static_cast<SweepKind>(kind_->currentIndex()), groups_, within_->elements(),
                                 pairs_->isChecked()};
    if (settings.each == SweepKind::Group && groups_.empty())
        throw InputError(tr("There are no risk groups yet. Make some from the selection, or open a table of them, with "
                            "the Risk groups button."));
    return [this, settings](const Scenario& scenario, const StudyControl& control) {
        const SweepResultPtr sweep = runSweep(scenario, settings, control);
        return Outcome{sweepReport(sweep), [this, sweep] { setSweep(sweep); }};
    };
}

} // namespace closeup
