// The drawer's list of studies: a page for each analysis that has none elsewhere.

#include "core/analysis/report/change_tables.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "ui/features/studies/pages.h"
#include "ui/kit/report/report_view.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>

namespace closeup {
namespace {

class DrainPage : public AnalysisPage {
public:
    explicit DrainPage(Shell& shell) : AnalysisPage(shell, analysisNamed("drain")) {
        auto* copy = new QPushButton(Text::tr("Copy Slurm commands"));
        copy->setObjectName("copyCommands");
        copy->setMenu(new QMenu(copy));
        reportView().addControl(copy);
        copy->hide();
        connect(this, &AnalysisPage::reportChanged, copy, [this, copy] {
            copy->menu()->clear();
            for (const auto& step : commandsByStep())
                copy->menu()->addAction(Text::tr("Step %1").arg(step.first), this,
                                        [this, commands = step.second] { copyCommands(commands); });
            copy->setVisible(!copy->menu()->isEmpty());
        });
    }

    void planForSelection() {
        takeSelection("take");
        run();
    }

private:
    /// Empty unless the report is current. A plan in batches drains its hosts in turns, so the menu has one for each.
    std::map<int, QStringList> commandsByStep() const {
        return isCurrent() ? commandsIn(report()->tables.front()) : std::map<int, QStringList>();
    }

    void copyCommands(const QStringList& commands) {
        QGuiApplication::clipboard()->setText(commands.join(u'\n'));
        workspace().announce(Text::tr("The commands are on the clipboard."));
    }

    bool prepare(Arguments& arguments) override {
        if (arguments.has("take"))
            return true;
        if (workspace().selection().empty())
            throw InputError(Text::tr("Select what to take out on the map, or type its name."));
        takeSelection("take");
        arguments.set("take", {field("take").text()});
        return true;
    }
};

AnalysisPage* makeStudyPage(Shell& shell, const Analysis& analysis) {
    if (analysis.key == "sweep")
        return makeSweepPage(shell);
    if (analysis.key == "montecarlo")
        return makeMonteCarloPage(shell);
    if (analysis.key == "drain")
        return new DrainPage(shell);
    if (analysis.key == "compare")
        return makeComparePage(shell);
    if (analysis.key == "search")
        return makeSearchPage(shell);
    auto* page = new AnalysisPage(shell, analysis);
    if (analysis.key == "scorecard")
        page->followScenario();
    return page;
}

} // namespace

void installStudies(Shell& shell) {
    std::vector<ListedPage> entries;
    for (const Analysis& analysis : analyses()) {
        if (!analysis.hasOwnPage)
            entries.push_back({analysis.key, analysis.title, analysis.summary,
                               [analysis](Shell& owner) { return makeStudyPage(owner, analysis); }});
    }
    auto* place = new PageList(shell, "studyList", Text::tr("Studies"), entries);
    shell.addDrawerPage(Text::tr("Studies"), place);
    shell.offers().showCompare = [place] { place->showPage("compare"); };
    QMenu& menu = shell.menu(Menu::Analyse);
    menu.addSeparator();
    for (const ListedPage& entry : entries)
        addAction(menu, qPrintable(entry.name), entry.title, {}, [place, name = entry.name] {
            place->showPage(name);
        })->setToolTip(entry.description);
    menu.addSeparator();
    shell.addContextItems([&shell, place](QMenu& popup) {
        if (!shell.workspace().selection().empty())
            addAction(popup, "drainSelection", Text::tr("May I take this out?"), {},
                      [place] { static_cast<DrainPage*>(place->showPage("drain"))->planForSelection(); });
    });
}

} // namespace closeup
