// The drawer's table of links, a row for each direction.

#include "core/analysis/metrics/metric.h"
#include "core/analysis/metrics/tables.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QTableView>

namespace closeup {
namespace {

enum class LinkChoice { All, Saturated, Paused, Failed, Selected };

RowTest hiddenBy(LinkChoice choice, const ResultPtr& result, const Elements& selection) {
    switch (choice) {
    case LinkChoice::Saturated:
        return [result](std::size_t row) { return !isSaturated(*result, ArcId(row)); };
    case LinkChoice::Paused:
        return [result](std::size_t row) {
            const MetricValues paused = metrics::paused.of(*result);
            return !paused || paused[ArcId(row)] == 0;
        };
    case LinkChoice::Failed:
        return [result](std::size_t row) { return result->state->stateOf(ArcId(row)) == LinkState::Up; };
    case LinkChoice::Selected:
        return [isWithin = linksAt(result->fabric(), selection)](std::size_t row) {
            return !isWithin[linkOf(ArcId(row))];
        };
    case LinkChoice::All:
        break;
    }
    return {};
}

class LinkTable : public Panel {
public:
    explicit LinkTable(Workspace& workspace) : Panel(workspace) {
        choice_->addItems({Text::tr("All links"), Text::tr("Saturated"), Text::tr("Paused"),
                           Text::tr("Down or degraded"), Text::tr("In the selection")});
        choice_->setAccessibleName(Text::tr("Which links"));
        table_->addControl(choice_);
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
        const bool awaitsPauses = result && result->pending.simulation && choice() == LinkChoice::Paused;
        table_->setEmptyText(awaitsPauses ? Text::tr("The simulation has not ended yet…")
                                          : Text::tr("No link matches."));
        if (result)
            table_->setTable(linksTable(result), hiddenBy(choice(), result, scope_));
        else
            table_->setTable({});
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
    shell.loadPages().add("links", Text::tr("Links"), Text::tr("Each direction of each link"), page);
    addAction(shell.menu(Menu::Analyse), "showLinks", Text::tr("Table of &links"), Qt::CTRL | Qt::Key_L,
              [&shell, page] { shell.showPage(page); });
}

} // namespace closeup
