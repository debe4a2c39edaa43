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

/// What is set beside the open scenario. A variant of it, such as another routing, follows its edits.
struct Rival {
    QString name;
    std::function<Scenario(Scenario open)> make;
};

auto fixedRival(const Scenario& scenario) {
    return [scenario](const Scenario& /*open*/) { return scenario; };
}

class ComparePage : public AnalysisPage {
public:
    explicit ComparePage(Shell& shell) : AnalysisPage(shell, analysisNamed("compare")), offers_(shell.offers()) {
        sharesWorkload_->setChecked(true);
        sharesWorkload_->setToolTip(Text::tr("Give all of them the traffic, jobs and seed of the open scenario"));
        addSetting(makeMenuButton(Text::tr("Add"), [this](QMenu& menu) { fillAddMenu(menu); }));
        addSetting(rivalsButton_);
        addSetting(sharesWorkload_);
        rivalsButton_->hide();
        connect(sharesWorkload_, &QCheckBox::toggled, this, &ComparePage::invalidate);

        followScenario();
        connect(this, &AnalysisPage::reportChanged, this, [this] {
            if (isCurrent() && workspace().shownOverlay().key == differenceOverlay)
                setDifferenceOverlay();
        });
    }

protected:
    bool prepare(Arguments& arguments) override {
        if (rivals_.empty())
            return false;
        std::vector<Contender> all{{openName(), workspace().document().scenario()}};
        for (const Rival& rival : rivals_)
            all.push_back({rival.name, rival.make(all.front().scenario)});
        arguments.attachment =
            ContenderSource([all, shares = sharesWorkload_->isChecked(), base = baseName_]() mutable {
                if (shares)
                    shareWorkload(all, Text::tr("Untick Same workload to leave each its own."));
                std::ranges::stable_partition(all, [&](const Contender& each) { return each.name == base; });
                return all;
            });
        return true;
    }

private:
    static QString openName() { return Text::tr("Open scenario"); }

    /// Names tell the columns apart, so each is made unique.
    QString add(const QString& name, const std::function<Scenario(Scenario)>& make) {
        QString unique = name;
        for (int copy = 2; unique == openName() || std::ranges::count(rivals_, unique, &Rival::name) > 0; ++copy)
            unique = name + ' ' + QString::number(copy);
        rivals_.push_back({unique, make});
        showRivals();
        return unique;
    }

    void showRivals() {
        rivalsButton_->setText(
            formatCount(static_cast<double>(rivals_.size()), Text::tr("%1 other"), Text::tr("%1 others")));
        rivalsButton_->setVisible(!rivals_.empty());
        invalidate();
    }

    void fillAddMenu(QMenu& menu) {
        const Scenario open = workspace().document().scenario();
        closeup::addAction(menu, "compareSnapshot", Text::tr("A snapshot of the open scenario"), {},
                           [=, this] { baseName_ = add(Text::tr("Snapshot"), fixedRival(open)); });
        closeup::addAction(menu, "compareHealthy", Text::tr("The same with nothing failed"), {}, [=, this] {
            baseName_ = add(Text::tr("Healthy"), healthyTwin);
        })->setEnabled(healthyTwin(open) != open);
        for (const RoutingMode mode : routingModes()) {
            const auto routed = [mode](Scenario scenario) {
                scenario.routing.mode = mode;
                return scenario;
            };
            if (mode != open.routing.mode)
                closeup::addAction(menu, "compareRouting", Text::tr("Another routing: %1").arg(routingModeTitle(mode)),
                                   {}, [=, this] { add(routingModeTitle(mode), routed); });
        }
        menu.addSeparator();
        offers_.addScenarioChoices(
            menu, [this](const QString& name, const Scenario& scenario) { add(name, fixedRival(scenario)); });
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
        return column != nullptr && column->scenario.fabric == columnNamed(openName())->scenario.fabric;
    }

    void fillRivalsMenu(QMenu& menu) {
        for (const Rival& rival : rivals_) {
            const QString name = rival.name;
            QMenu& own = rivals_.size() > 1 ? *menu.addMenu(plainMenuText(name)) : menu;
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
                    baseName_ = baseName_ == name ? QString() : name;
                    invalidate();
                });
            first->setCheckable(true);
            first->setChecked(baseName_ == name);
            closeup::addAction(own, "removeRival", Text::tr("Remove"), {}, [=, this] {
                std::erase_if(rivals_, [&](const Rival& each) { return each.name == name; });
                if (baseName_ == name)
                    baseName_.clear();
                showRivals();
            });
        }
    }

    void putOnMap(const QString& name) {
        const ComparisonColumn* column = columnNamed(name);
        if (column == nullptr)
            return;
        Scenario chosen = column->scenario;
        if (hasOpenFabric(name))
            chosen.fabric = workspace().document().scenario().fabric;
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
    std::vector<Rival> rivals_;
    /// The one that changes are measured against; empty for the open scenario.
    QString baseName_;
    QString mappedName_;
    QCheckBox* sharesWorkload_ = new QCheckBox(Text::tr("Same workload"));
    QPushButton* rivalsButton_ = makeMenuButton({}, [this](QMenu& menu) { fillRivalsMenu(menu); });
};

} // namespace

AnalysisPage* makeComparePage(Shell& shell) {
    return new ComparePage(shell);
}

} // namespace closeup
