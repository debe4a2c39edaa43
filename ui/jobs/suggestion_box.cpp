#include "ui/jobs/suggestion_box.h"

#include "core/base/text.h"
#include "core/scenario/job_findings.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace closeup {

SuggestionBox::SuggestionBox(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), text_(makeParagraph()),
      apply_(makeButton(Text::tr("Apply"), [this] { apply(); }, "primary")) {
    text_->setObjectName("suggestion");
    QBoxLayout* column = makeColumn(this);
    column->addWidget(text_);
    column->addLayout(makeRow({apply_, makeButton(Text::tr("Dismiss"), [this] { dismiss(); }), nullptr}));
    connect(&workspace.document(), &Document::scenarioChanged, this, &SuggestionBox::dismiss);
    connect(&search_, &BackgroundJob::failed, text_, &QLabel::setText);
    hide();
}

void SuggestionBox::suggestFor(std::size_t job) {
    dismiss();
    const JobsResultPtr jobs = workspace_.document().result()->jobs;
    text_->setText(Text::tr("Trying placements…"));
    apply_->hide();
    show();
    search_.start([jobs, job](const std::stop_token& stop) { return suggestPlacement(*jobs, job, stop); },
                  [this, jobs, job](const std::optional<PlacementSuggestion>& found) {
                      present(jobs->layout->jobs[job], found);
                  });
}

void SuggestionBox::present(const Job& job, std::optional<PlacementSuggestion> suggestion) {
    suggestion_ = std::move(suggestion);
    text_->setText(describeSuggestion(job, suggestion_));
    apply_->setVisible(suggestion_.has_value());
    if (!suggestion_)
        return;
    const std::vector<NodeId> gpus = endpointsOf(workspace_.fabric(), suggestion_->jobs[suggestion_->job].servers);
    workspace_.setHighlights(this,
                             {{{gpus.begin(), gpus.end()}, workspace_.theme().good, Text::tr("Suggested servers")}});
}

void SuggestionBox::apply() {
    const PlacementSuggestion chosen = *suggestion_;
    workspace_.document().edit(Text::tr("Move %1").arg(chosen.jobs[chosen.job].name),
                               [&](Scenario& scenario) { scenario.workload.jobs = chosen.jobs; });
}

void SuggestionBox::dismiss() {
    search_.cancel();
    suggestion_.reset();
    workspace_.clearHighlights(this);
    hide();
}

} // namespace closeup
