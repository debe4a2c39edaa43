#include "ui/jobs/suggestion_box.h"

#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/scenario/job_findings.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace closeup {
namespace {

/// The spares, or else all the job's servers.
const Elements& serversOffered(const PlacementSuggestion& suggestion) {
    return suggestion.spares.empty() ? suggestion.jobs[suggestion.job].servers : suggestion.spares;
}

} // namespace

SuggestionBox::SuggestionBox(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), status_(makeParagraph()), offers_(makeColumn()) {
    status_->setObjectName("suggestionStatus");
    QBoxLayout* column = makeColumn(this);
    column->addWidget(status_);
    column->addLayout(offers_);
    column->addLayout(makeRow({nullptr, makeButton(Text::tr("Dismiss"), [this] { dismiss(); })}));
    connect(&workspace.document(), &Document::scenarioChanged, this, &SuggestionBox::dismiss);
    connect(&search_, &BackgroundJob::failed, status_, &QLabel::setText);
    hide();
}

void SuggestionBox::suggestFor(std::size_t job) {
    dismiss();
    const JobsResultPtr jobs = workspace_.document().result()->jobs;
    status_->setText(Text::tr("Trying placements…"));
    status_->show();
    show();
    search_.start([jobs, job](const std::stop_token& stop) { return suggestPlacements(*jobs, job, stop); },
                  [this, jobs, job](const std::vector<PlacementSuggestion>& found) {
                      status_->setText(describeNoSuggestion(jobs->layout->jobs[job]));
                      status_->setVisible(found.empty());
                      for (const PlacementSuggestion& suggestion : found)
                          offers_->addWidget(makeOffer(suggestion));
                      if (!found.empty())
                          pointOut(found.front());
                  });
}

QWidget* SuggestionBox::makeOffer(const PlacementSuggestion& suggestion) {
    QLabel* text = makeParagraph(describeSuggestion(workspace_.fabric(), suggestion));
    text->setObjectName("suggestion");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* apply = makeButton(
        Text::tr("Apply"),
        [this, suggestion] {
            workspace_.document().edit(Text::tr("Move %1").arg(suggestion.jobs[suggestion.job].name),
                                       [&](Scenario& scenario) { scenario.workload.jobs = suggestion.jobs; });
        },
        offers_->isEmpty() ? "primary" : "");
    QPushButton* copy = makeButton(Text::tr("Copy hostlist"), [this, suggestion] {
        QGuiApplication::clipboard()->setText(hostlistOf(workspace_.fabric(), serversOffered(suggestion)));
        workspace_.announce(Text::tr("Copied the servers as a Slurm hostlist."));
    });
    auto* offer = new QWidget;
    QBoxLayout* column = makeColumn(offer);
    column->addWidget(text);
    column->addLayout(
        makeRow({apply, makeButton(Text::tr("Show"), [this, suggestion] { pointOut(suggestion); }), copy, nullptr}));
    return offer;
}

void SuggestionBox::pointOut(const PlacementSuggestion& suggestion) {
    const std::vector<NodeId> gpus = endpointsOf(workspace_.fabric(), serversOffered(suggestion));
    workspace_.setHighlights(this,
                             {{{gpus.begin(), gpus.end()}, workspace_.theme().good, Text::tr("Suggested servers")}});
    Q_EMIT workspace_.revealRequested(serversOffered(suggestion));
}

void SuggestionBox::dismiss() {
    search_.cancel();
    clearLayout(*offers_);
    workspace_.clearHighlights(this);
    hide();
}

} // namespace closeup
