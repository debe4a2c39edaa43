#include "core/base/text.h"
#include "ui/compare/pages.h"
#include "ui/document/workspace.h"
#include "ui/panels/page_list.h"
#include "ui/studies/drain_page.h"
#include "ui/studies/monte_carlo_page.h"
#include "ui/studies/repairs_page.h"
#include "ui/studies/sweep_page.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QMenu>

namespace closeup {
namespace {

template <class Page>
QWidget* makeStudyPage(Shell& shell) {
    return new Page(shell.workspace());
}

/// In the order of the list and of the menu.
std::vector<ListedPage> studyEntries() {
    return {
        {"sweep", Text::tr("Sweep"), Text::tr("Which failure would hurt most?"), makeStudyPage<SweepPage>},
        {"monteCarlo", Text::tr("Monte Carlo"), Text::tr("What will random failures cost in a month?"),
         makeStudyPage<MonteCarloPage>},
        {"drain", Text::tr("Drain"), Text::tr("May these switches be taken out tonight?"), makeStudyPage<DrainPage>},
        {"repairs", Text::tr("Repairs"), Text::tr("What should be repaired first?"), makeStudyPage<RepairsPage>},
        {"scorecard", Text::tr("Scorecard"), Text::tr("How good is this fabric, on ten measures?"), makeScorecardPage},
        {"compare", Text::tr("Compare"), Text::tr("Which of these designs or scenarios is better?"), makeComparePage},
    };
}

} // namespace

void installStudies(Shell& shell) {
    auto* place = new PageList(shell, "studyList", Text::tr("Studies"), studyEntries());
    shell.addDrawerPage(Text::tr("Studies"), place);
    QMenu& menu = shell.menu(Menu::Analyse);
    menu.addSeparator();
    for (const ListedPage& entry : studyEntries())
        addAction(menu, entry.name, entry.title, {}, [place, name = entry.name] {
            place->showPage(name);
        })->setToolTip(entry.description);
    menu.addSeparator();
    shell.addContextItems([&shell, place](QMenu& popup) {
        if (!shell.workspace().selection().empty())
            addAction(popup, "drainSelection", Text::tr("May I take this out?"), {},
                      [place] { qobject_cast<DrainPage*>(place->showPage("drain"))->planForSelection(); });
    });
}

} // namespace closeup
