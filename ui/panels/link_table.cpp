// The drawer's table of links, a row for each direction.

#include "core/base/text.h"
#include "core/congestion/result.h"
#include "core/solver/solution.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/table_view.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QTableView>

namespace closeup {
namespace {

enum class LinkChoice { All, Saturated, Paused, Failed, Selected };

std::vector<TableColumn> linkColumns(const ResultPtr& result) {
    const auto text = [result](const QString& title, QString (*of)(const Result&, ArcId), int width) {
        return textColumn(title, [result, of](std::size_t row) { return of(*result, ArcId(row)); }, width);
    };
    const auto number = [result](const QString& title, double (*of)(const Result&, ArcId)) {
        return numberColumn(title, [result, of](std::size_t row) { return of(*result, ArcId(row)); });
    };
    return {
        text(
            Text::tr("From"), [](const Result& of, ArcId arc) { return of.fabric().node(of.fabric().from(arc)).name; },
            160),
        text(
            Text::tr("From port"), [](const Result& of, ArcId arc) { return of.fabric().fromPort(arc); }, 0),
        text(
            Text::tr("To"), [](const Result& of, ArcId arc) { return of.fabric().node(of.fabric().to(arc)).name; },
            160),
        text(
            Text::tr("To port"), [](const Result& of, ArcId arc) { return of.fabric().toPort(arc); }, 0),
        asStatus(text(
            Text::tr("State"), [](const Result& of, ArcId arc) { return linkStateKey(of.state->stateOf(arc)); }, 0)),
        number(Text::tr("Capacity, Gb/s"), [](const Result& of, ArcId arc) { return of.state->capacityGbps(arc); }),
        number(Text::tr("Offered, Gb/s"), [](const Result& of, ArcId arc) { return of.solution->offeredGbps[arc]; }),
        number(Text::tr("Load, Gb/s"), [](const Result& of, ArcId arc) { return of.solution->loadGbps[arc]; }),
        number(Text::tr("Utilisation, %"),
               [](const Result& of, ArcId arc) { return 100 * of.solution->utilization(arc); }),
        number(Text::tr("Flows"), [](const Result& of, ArcId arc) { return of.solution->flowCount[arc]; }),
        number(Text::tr("Paused, % (simulated)"),
               [](const Result& of, ArcId arc) {
                   return of.congestion ? 100 * of.congestion->pausedFraction[arc] : unlimited;
               }),
    };
}

std::function<bool(std::size_t)> hiddenBy(LinkChoice choice, const ResultPtr& result, const Elements& selection) {
    auto selected =
        std::make_shared<IdVector<LinkId, bool>>(choice == LinkChoice::Selected ? result->fabric().linkCount() : 0);
    for (const Element& element : choice == LinkChoice::Selected ? selection : Elements()) {
        if (const auto* link = std::get_if<LinkId>(&element))
            (*selected)[*link] = true;
        for (const NodeId node : nodesOf(result->fabric(), element)) {
            for (const ArcId arc : result->fabric().arcsFrom(node))
                (*selected)[linkOf(arc)] = true;
        }
    }
    return [=](std::size_t row) {
        const ArcId arc(row);
        return (choice == LinkChoice::Saturated && result->solution->utilization(arc) < saturatedUtilization) ||
               (choice == LinkChoice::Paused &&
                (!result->congestion || result->congestion->pausedFraction[arc] == 0)) ||
               (choice == LinkChoice::Failed && result->state->stateOf(arc) == LinkState::Up) ||
               (choice == LinkChoice::Selected && !(*selected)[linkOf(arc)]);
    };
}

class LinkTable : public Panel {
public:
    explicit LinkTable(Workspace& workspace) : Panel(workspace) {
        choice_->addItems({Text::tr("All links"), Text::tr("Saturated"), Text::tr("Paused"),
                           Text::tr("Down or degraded"), Text::tr("In the selection")});
        choice_->setAccessibleName(Text::tr("Which links"));
        table_->addControl(choice_);
        table_->setEmptyText(Text::tr("No link matches."));
        makeColumn(this)->addWidget(table_);
        connect(choice_, &QComboBox::currentIndexChanged, this, &Panel::scheduleRefresh);
        connect(table_, &TableView::picked, this, [this, &workspace](const Elements& links) {
            isPicking_ = true;
            workspace.reveal(links);
            isPicking_ = false;
        });
        // A click on a row must not shrink the table to that row.
        connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
            if (isPicking_)
                return;
            scope_ = workspace.selection();
            table_->view().clearSelection();
            if (choice() == LinkChoice::Selected)
                scheduleRefresh();
        });
    }

protected:
    void refresh() override {
        const ResultPtr result = workspace().document().result();
        table_->setStale(!workspace().document().isCurrent());
        table_->setTable(result ? Table{result->fabric().arcCount(), linkColumns(result),
                                        [](std::size_t row) { return Elements{linkOf(ArcId(row))}; },
                                        hiddenBy(choice(), result, scope_)}
                                : Table());
    }

private:
    LinkChoice choice() const { return static_cast<LinkChoice>(choice_->currentIndex()); }

    TableView* table_ = new TableView("links");
    QComboBox* choice_ = new QComboBox;
    Elements scope_;
    bool isPicking_ = false;
};

} // namespace

void installLinkTable(Shell& shell) {
    auto* page = new LinkTable(shell.workspace());
    shell.addDrawerPage(Text::tr("Links"), page);
    addAction(shell.menu(Menu::Analyse), "showLinks", Text::tr("Table of &links"), Qt::CTRL | Qt::Key_L,
              [&shell, page] { shell.showPage(page); });
}

} // namespace closeup
