// The page of the design search, whose rows open their designs or go to Compare.

#include "core/analysis/search/design_search.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "ui/features/studies/pages.h"
#include "ui/kit/report/report_view.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QPushButton>

#include <algorithm>

namespace closeup {
namespace {

class SearchPage : public AnalysisPage {
public:
    explicit SearchPage(Shell& shell) : AnalysisPage(shell, analysisNamed("search")), offers_(shell.offers()) {
        QPushButton* compare = makeButton(Text::tr("Compare"), [this] {
            if (reportView().selectedRows().size() < 2)
                throw InputError(Text::tr("Select two or more designs first, with Ctrl and a click."));
            openDesigns(reportView().selectedRows());
        });
        compare->setObjectName("compareDesigns");
        compare->setToolTip(
            plainToolTip(Text::tr("Open the first of the selected designs, and set the others beside it")));
        reportView().addControl(compare);
        connect(&reportView(), &ReportView::rowChosen, this, [this](std::size_t row) { openDesigns({row}); });
        explainFailures(building_, *this);
    }

private:
    void openDesigns(const std::vector<std::size_t>& rows) {
        building_.start(
            [rows, search = std::any_cast<DesignSearch>(report()->outcome)](const std::stop_token&) {
                Scenario first = search.scenarioOf(search.designs[rows.front()].brief);
                for (const std::size_t row : std::span(rows).subspan(1)) {
                    const DesignBrief& brief = search.designs[row].brief;
                    addRival(first,
                             {.name = brief.name, .scenario = std::make_shared<Scenario>(search.scenarioOf(brief))});
                }
                // The map is laid out here, so that the window need not wait for it.
                return std::pair(first, mapModelOf(first.fabric));
            },
            [this](const std::pair<Scenario, std::shared_ptr<const MapModel>>& made) {
                const Scenario& built = made.first;
                const QString name = displayTitle(built);
                workspace().document().edit(Text::tr("Show %1").arg(name), [&](Scenario& scenario) {
                    const std::vector<Rival> earlier = std::exchange(scenario, built).rivals.list;
                    for (const Rival& rival : earlier) {
                        if (rival.name != name && std::ranges::count(built.rivals.list, rival.name, &Rival::name) == 0)
                            addRival(scenario, rival);
                    }
                });
                workspace().announce(Text::tr("Showing %1. Undo takes it back.").arg(name));
                if (!built.rivals.list.empty())
                    offers_.showCompare();
            });
    }

    const Offers& offers_;
    BackgroundJob building_{this};
};

} // namespace

AnalysisPage* makeSearchPage(Shell& shell) {
    return new SearchPage(shell);
}

} // namespace closeup
