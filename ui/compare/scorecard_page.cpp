// The Scorecard page: the ten measures, healthy against now.

#include "core/base/text.h"
#include "core/fabric/names.h"
#include "ui/compare/comparison_page.h"
#include "ui/compare/comparison_tree.h"
#include "ui/compare/pages.h"
#include "ui/document/workspace.h"
#include "ui/window/shell.h"

namespace closeup {
namespace {

class ScorecardPage : public ComparisonPage {
public:
    explicit ScorecardPage(Workspace& workspace) : ComparisonPage(workspace, false, "measures.csv") {
        connect(&tree(), &ComparisonTree::failureChosen, this, &ScorecardPage::fail);
    }

protected:
    Contenders prepare() const override {
        return [scenario = workspace().document().scenario()] { return healthyAndNow(scenario); };
    }

    QString idleText() const override {
        if (!hasWorkload(workspace().document().scenario()))
            return Text::tr("There is no traffic, so the measures that need some use a permutation.");
        return Text::tr("Click a measure for its figures; hover for its definition.");
    }

private:
    void fail(NodeId node) {
        if (inputsOf(comparison().columns.back().scenario) != inputsOf(workspace().document().scenario()))
            return;
        const QString name = uniqueName(workspace().fabric(), node);
        workspace().document().edit(Text::tr("Fail %1").arg(name), [&](Scenario& scenario) {
            scenario.failures = withFailed(scenario.failures, {node});
        });
        workspace().reveal({node});
        workspace().announce(Text::tr("Failed %1. Undo takes it back.").arg(name));
    }
};

} // namespace

QWidget* makeScorecardPage(Shell& shell) {
    return new ScorecardPage(shell.workspace());
}

} // namespace closeup
