// The Compare page: the open scenario beside others that the user adds.

#include "core/analysis/analyses/compare.h"
#include "core/io/scenario/shared_workload.h"
#include "core/model/base/text.h"
#include "ui/features/studies/pages.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace closeup {
namespace {

const QString differenceOverlay = QStringLiteral("difference");

QPushButton* makeMenuButton(const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* button = new QPushButton(text);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    return button;
}

class ComparePage : public AnalysisPage {
public:
    explicit ComparePage(Shell& shell) : AnalysisPage(shell, analysisNamed("compare")), offers_(shell.offers()) {

        sharesWorkload_->setToolTip(Text::tr("Give all of them the traffic, jobs and seed of the open scenario"));
        addSetting(makeMenuButton(Text::tr("Add"), [this](QMenu& menu) { fillAddMenu(menu); }));
        addSetting(rivalsButton_);
        addSetting(sharesWorkload_);
        connect(sharesWorkload_, &QCheckBox::clicked, this,
                [this](bool isChecked) { editRivals([&](Rivals& rivals) { rivals.shareWorkload = isChecked; }); });
        connect(&workspace().document(), &Document::scenarioChanged, this, [this] {
            if (rivals() != shownRivals_)
                showRivals();
        });
        giveHeadlineItsOwnLine();
        followScenario();
        showRivals();
        connect(this, &AnalysisPage::reportChanged, this, [this] {
            if (isCurrent() && workspace().shownOverlay().key == differenceOverlay)
                setDifferenceOverlay();
        });
    }

protected:
    bool prepare(Arguments& arguments) override {
        if (rivals().list.empty())
            return false;
        arguments.attachment = ContenderSource([scenario = workspace().document().scenario()] {
            return contendersOf(scenario, Text::tr("Untick Same workload to leave each its own."));
        });
        return true;
    }

private:
    const Rivals& rivals() const { return workspace().document().scenario().rivals; }
    QString openName() const { return ownNameOf(workspace().document().scenario()); }

    void editRivals(const std::function<void(Rivals&)>& change) {
        workspace().document().edit(Text::tr("Change the comparison"),
                                    [&](Scenario& scenario) { change(scenario.rivals); });
    }

    void add(const Rival& rival, bool isBase = false) {
        workspace().document().edit(Text::tr("Compare with %1").arg(rival.name), [&](Scenario& scenario) {
            const QString name = addRival(scenario, rival);
            if (isBase)
                scenario.rivals.baseName = name;
        });
    }

    void showRivals() {
        shownRivals_ = rivals();
        rivalsButton_->setText(
            formatCount(static_cast<double>(rivals().list.size()), Text::tr("%1 other"), Text::tr("%1 others")));
        rivalsButton_->setVisible(!rivals().list.empty());
        sharesWorkload_->setChecked(rivals().shareWorkload);
        invalidate();
    }

    void fillAddMenu(QMenu& menu) {
        const Scenario open = workspace().document().scenario();
        closeup::addAction(menu, "compareSnapshot", Text::tr("A snapshot of the open scenario"), {}, [=, this] {
            add({.name = Text::tr("Snapshot"), .scenario = std::make_shared<Scenario>(open)}, true);
        });
        closeup::addAction(menu, "compareHealthy", Text::tr("The same with nothing failed"), {}, [this] {
            add({Text::tr("Healthy"), Rival::Kind::Healthy}, true);
        })->setEnabled(healthyTwin(open) != open);
        for (const RoutingMode mode : routingModes()) {
            if (mode != open.routing.mode)
                closeup::addAction(menu, "compareRouting", Text::tr("Another routing: %1").arg(routingModeTitle(mode)),
                                   {}, [=, this] { add({routingModeTitle(mode), Rival::Kind::Rerouted, {}, mode}); });
        }
        menu.addSeparator();
        offers_.addScenarioChoices(menu, [this](const QString& name, const Scenario& scenario) {
            runOrExplain(window(), [&] { add({.name = name, .scenario = std::make_shared<Scenario>(scenario)}); });
        });
    }

    /// Null unless the comparison is current.
    const ComparisonColumn* columnNamed(const QString& name) const {
        if (!isCurrent())
            return nullptr;
        const std::vector<ComparisonColumn>& columns = std::any_cast<const Comparison&>(report()->outcome).columns;
        const auto found = std::ranges::find(columns, name, &ComparisonColumn::name);
        return found != columns.end() ? &*found : nullptr;
    }

    bool hasOpenFabric(const QString& name) const {
        const ComparisonColumn* column = columnNamed(name);
        const ComparisonColumn* open = columnNamed(openName());
        return column != nullptr && open != nullptr && column->scenario.fabric == open->scenario.fabric;
    }

    void fillRivalsMenu(QMenu& menu) {
        for (const Rival& rival : rivals().list) {
            const QString name = rival.name;
            QMenu& own = rivals().list.size() > 1 ? *menu.addMenu(plainMenuText(name)) : menu;
            closeup::addAction(own, "mapDifference", Text::tr("Map the difference"), {}, [=, this] {
                mappedName_ = name;
                setDifferenceOverlay();
                workspace().showOverlay(differenceOverlay);
            })->setEnabled(hasOpenFabric(name));
            closeup::addAction(own, "putOnMap", Text::tr("Put it on the map"), {}, [=, this] {
                putOnMap(name);
            })->setEnabled(columnNamed(name) != nullptr);
            QAction* first =
                closeup::addAction(own, "makeFirst", Text::tr("Measure changes against it"), {}, [=, this] {
                    editRivals([&](Rivals& all) { all.baseName = all.baseName == name ? QString() : name; });
                });
            first->setCheckable(true);
            first->setChecked(rivals().baseName == name);
            closeup::addAction(own, "removeRival", Text::tr("Remove"), {},
                               [=, this] { editRivals([&](Rivals& all) { removeRival(all, name); }); });
        }
        menu.addSeparator();
        closeup::addAction(menu, "compareDeck", Text::tr("Export as slides…"), {}, offers_.exportDeck);
    }

    static void removeRival(Rivals& rivals, const QString& name) {
        std::erase_if(rivals.list, [&](const Rival& each) { return each.name == name; });
        if (rivals.baseName == name)
            rivals.baseName.clear();
    }

    /// One on another fabric changes places with the open scenario, which would otherwise drop out of the comparison.
    void putOnMap(const QString& name) {
        if (const ComparisonColumn* column = columnNamed(name); column == nullptr || hasOpenFabric(name))
            swapIn(name);
        else
            workspace().whenLaidOut(column->scenario.fabric, [this, name] { swapIn(name); });
    }

    void swapIn(const QString& name) {
        const ComparisonColumn* column = columnNamed(name);
        if (column == nullptr)
            return;
        Scenario chosen = column->scenario;
        chosen.rivals = rivals();
        if (hasOpenFabric(name)) {
            chosen.fabric = workspace().document().scenario().fabric;
        } else {
            removeRival(chosen.rivals, name);
            addRival(chosen,
                     {.name = openName(), .scenario = std::make_shared<Scenario>(workspace().document().scenario())});
        }
        workspace().document().offerResult(column->card.result);
        workspace().document().edit(Text::tr("Show %1").arg(name), [&](Scenario& scenario) { scenario = chosen; });
        workspace().announce(Text::tr("Showing %1. Undo takes it back.").arg(name));
    }

    /// The map's marks are those of the open scenario, so the colours are its load less the other's.
    void setDifferenceOverlay() {
        if (!hasOpenFabric(mappedName_)) {
            workspace().showOverlay("load");
            return;
        }
        const auto color = [name = mappedName_, studied = inputsOf(workspace().document().scenario()),
                            open = columnNamed(openName())->card.result,
                            other = columnNamed(mappedName_)->card.result](const OverlayInput& input) {
            const bool isCurrent = inputsOf(*input.result->scenario) == studied;
            Coloring coloring = colorChange(isCurrent ? OverlayInput{open, other, true, input.theme}
                                                      : OverlayInput{input.result, input.result, true, input.theme});
            coloring.legend.title = Text::tr("Load against %1").arg(name);
            if (!isCurrent)
                coloring.notice =
                    Text::tr("The scenario has changed. The difference returns when Compare has run again.");
            return coloring;
        };
        workspace().setOverlay({differenceOverlay, Text::tr("Difference"),
                                Text::tr("Link load against a scenario of the Compare page"), color, false});
    }

    const Offers& offers_;
    Rivals shownRivals_;
    QString mappedName_;
    QCheckBox* sharesWorkload_ = new QCheckBox(Text::tr("Same workload"));
    QPushButton* rivalsButton_ = makeMenuButton({}, [this](QMenu& menu) { fillRivalsMenu(menu); });
};

} // namespace

AnalysisPage* makeComparePage(Shell& shell) {
    return new ComparePage(shell);
}

} // namespace closeup
