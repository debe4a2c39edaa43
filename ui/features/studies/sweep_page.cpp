
#include "core/analysis/studies/sweep.h"
#include "core/engine/solver/solution.h"
#include "core/io/studies/risk_group_file.h"
#include "core/io/text/output_file.h"
#include "core/model/base/text.h"
#include "ui/features/studies/pages.h"
#include "ui/kit/report/report_view.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/map/overlays/overlay.h"
#include "ui/shell/document/workspace.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace closeup {

namespace {

using SweepColorer = Coloring (*)(const SweepResultPtr&, const OverlayInput&);

Coloring colorHarm(const SweepResultPtr& sweep, const OverlayInput& input) {
    using Place = std::optional<std::uint32_t>;
    const auto worst = std::make_shared<WorstCases>(worstCasesOf(*sweep));
    const auto harmAt = [sweep](Place place) {
        return place ? harmOf(sweep->baseline, sweep->cases[*place].impact) : 0;
    };
    double largest = 0;
    for (std::uint32_t place = 0; place < sweep->cases.size(); ++place)
        largest = std::max(largest, harmAt(place));
    const auto levelAt = [&](Place place) { return levelOf(largest > 0 ? harmAt(place) / largest : 0); };
    const auto describe = [sweep](Place place) {
        if (!place)
            return QString();
        const SweepCase& one = sweep->cases[*place];
        const QString change = describeChange(sweep->baseline, one.impact);
        return sweep->failedIn(one.candidates).size() == 1
                   ? Text::tr("If it fails: %1").arg(change)
                   : Text::tr("If %1 fails: %2").arg(sweep->titleOf(one.candidates), change);
    };

    const FabricState& state = *input.result->state;
    Coloring coloring =
        colorArcs(state, Palette::load(*input.theme), [&](ArcId arc) { return levelAt(worst->ofLink[linkOf(arc)]); });
    if (std::ranges::any_of(worst->ofNode, &Place::has_value))
        colorNodes(coloring, state, [&](NodeId node) { return levelAt(worst->ofNode[node]); });
    coloring.legend = {Text::tr("Harm if it fails: largest share lost"), "0",
                       formatQuantity(Quantity::Fraction, largest)};
    coloring.shortValue = [=](ArcId arc) {
        const Place place = worst->ofLink[linkOf(arc)];
        return place ? formatQuantity(Quantity::Fraction, harmAt(place)) : QString();
    };
    coloring.readOut = [=](ArcId arc) { return describe(worst->ofLink[linkOf(arc)]); };
    coloring.nodeReadOut = [=](NodeId node) { return describe(worst->ofNode[node]); };
    return coloring;
}

Coloring colorWorstLoad(const SweepResultPtr& sweep, const OverlayInput& input) {
    Coloring coloring = colorArcs(*input.result->state, Palette::load(*input.theme), [&](ArcId arc) {
        const double utilization = sweep->worstUtilization(arc);
        return levelOf(utilization >= saturatedUtilization ? 1 : utilization);
    });
    coloring.legend = {Text::tr("Worst load in any case of the sweep"), "0", "100 %"};
    coloring.shortValue = [sweep](ArcId arc) { return formatPercent(sweep->worstUtilization(arc), 0); };
    coloring.readOut = [sweep](ArcId arc) {
        const WorstLoad& worst = sweep->worstLoads[arc];
        return worst.cause ? Text::tr("%1 if %2 fails").arg(formatRate(worst.gbps), sweep->titleOf(*worst.cause))
                           : Text::tr("%1 already; no case adds to it").arg(formatRate(worst.gbps));
    };
    if (!sweep->baseline.hasTraffic)
        coloring.notice = Text::tr("There is no traffic, so every link is idle.");
    return coloring;
}

auto sweepColoring(const SweepResultPtr& sweep, bool isStale, SweepColorer color) {
    return [=](const OverlayInput& input) {
        const bool fits = sweep && sweep->presentState->sharedFabric() == input.result->state->sharedFabric();
        Coloring coloring = fits
                                ? color(sweep, input)
                                : colorArcs(*input.result->state, Palette::load(*input.theme), [](ArcId) { return 0; });
        if (!fits)
            coloring.notice = Text::tr("This overlay appears when a sweep has ended.");
        else if (isStale)
            coloring.notice = Text::tr("Out of date: the scenario has changed since the sweep.");
        else if (!sweep->isComplete)
            coloring.notice = Text::tr("Partial: the sweep was cancelled.");
        return coloring;
    };
}

// With no sweep, or with one that is out of date, each overlay says so on the map.

/// Colours each element by the harm of the worst case that it is part of.
Overlay harmOverlay(const SweepResultPtr& sweep, bool isStale) {
    return {"harm", Text::tr("Harm"), Text::tr("How much the loss of each element hurts, from the last sweep"),
            sweepColoring(sweep, isStale, colorHarm), false};
}

/// Colours each link by the most that it carries in any case, and names that case.
Overlay worstLoadOverlay(const SweepResultPtr& sweep, bool isStale) {
    return {"worst-load", Text::tr("Worst load"),
            Text::tr("Each link's highest load in the last sweep, and the failure that causes it"),
            sweepColoring(sweep, isStale, colorWorstLoad), false};
}

/// Adds risk groups, and the overlays of the sweep's outcome.
class SweepPage : public AnalysisPage {
public:
    explicit SweepPage(Shell& shell) : AnalysisPage(shell, analysisNamed("sweep")) {
        addGroupsMenu();
        addOverlaysMenu();
        connect(this, &AnalysisPage::reportChanged, this, [this] { setOverlays(); });
        connect(&workspace().document(), &Document::fabricChanged, this, [this] { setGroups({}); });
    }

private:
    bool prepare(Arguments& arguments) override;
    void addGroupsMenu();
    void addOverlaysMenu();
    void addSelectionToGroup();
    void setGroups(RiskGroups groups);
    void setOverlays();

    RiskGroups groups_;
    QPushButton* groupsButton_ = new QPushButton;
};

void SweepPage::addGroupsMenu() {
    auto* menu = new QMenu(this);
    QAction* add = closeup::addAction(*menu, "addToRiskGroup", Text::tr("Add the selection to a group…"), {},
                                      [this] { addSelectionToGroup(); });
    const QString filter = Text::tr("Tables of group and member (*.csv *.txt)");
    closeup::addAction(*menu, "openRiskGroups", Text::tr("Open…"), {}, [this] {
        if (const auto file = readChosenFile(*this, QFileDialog::getOpenFileName(this, Text::tr("Open risk groups")))) {
            FileAccount account;
            setGroups(readRiskGroups(*file, workspace().fabric(), &account));
            showAccount(*this, account);
        }
    });
    QAction* save = closeup::addAction(*menu, "saveRiskGroups", Text::tr("Save…"), {}, [this, filter] {
        if (const QString path = askSavePath(this, Text::tr("Save the risk groups"), "groups.csv", {filter});
            !path.isEmpty())
            writeFile(path, riskGroupsCsv(groups_, workspace().fabric()));
    });
    QAction* forget =
        closeup::addAction(*menu, "clearRiskGroups", Text::tr("Forget them"), {}, [this] { setGroups({}); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        add->setEnabled(!workspace().selection().empty());
        save->setEnabled(!groups_.empty());
        forget->setEnabled(!groups_.empty());
    });
    groupsButton_->setObjectName("riskGroups");
    groupsButton_->setMenu(menu);
    groupsButton_->setToolTip(plainToolTip(Text::tr("Things that fail together, such as a rack or a power feed")));
    addSetting(groupsButton_);
    setGroups({});
}

void SweepPage::addOverlaysMenu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const Overlay& overlay : {harmOverlay(nullptr, false), worstLoadOverlay(nullptr, false)}) {
        const auto show = [this, key = overlay.key] { workspace().showOverlay(key); };
        closeup::addAction(*menu, "", overlay.title, {}, show)->setToolTip(overlay.description);
    }
    auto* button = new QPushButton(Text::tr("On the map"));
    button->setObjectName("sweepOverlays");
    button->setMenu(menu);
    reportView().addControl(button);
}

void SweepPage::addSelectionToGroup() {
    QStringList names;
    for (const RiskGroup& group : groups_)
        names << group.name;
    names.prepend(Text::tr("group %1").arg(groups_.size() + 1));
    bool isAccepted = false;
    const QString name = QInputDialog::getItem(this, Text::tr("Risk group"), Text::tr("Add the selection to:"), names,
                                               0, true, &isAccepted)
                             .trimmed();
    if (!isAccepted || name.isEmpty())
        return;
    RiskGroups groups = groups_;
    addToRiskGroup(groups, name, workspace().selection());
    setGroups(std::move(groups));
}

void SweepPage::setGroups(RiskGroups groups) {
    groups_ = std::move(groups);
    groupsButton_->setText(groups_.empty() ? Text::tr("Risk groups")
                                           : Text::tr("Risk groups (%1)").arg(groups_.size()));
    if (!groups_.empty())
        field("each").setValue(static_cast<int>(SweepKind::Group));
}

void SweepPage::setOverlays() {
    const SweepResultPtr sweep = report() ? std::any_cast<SweepResultPtr>(report()->outcome) : nullptr;
    workspace().setOverlay(harmOverlay(sweep, isStale()));
    workspace().setOverlay(worstLoadOverlay(sweep, isStale()));
}

bool SweepPage::prepare(Arguments& arguments) {
    if (arguments.as<SweepKind>("each") != SweepKind::Group)
        return true;
    if (groups_.empty())
        throw InputError(
            Text::tr("There are no risk groups yet. Make some from the selection, or open a table of them, with "
                     "the Risk groups button."));
    arguments.attachment = groups_;
    return true;
}

} // namespace

AnalysisPage* makeSweepPage(Shell& shell) {
    return new SweepPage(shell);
}

} // namespace closeup
