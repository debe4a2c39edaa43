// The Trace page: the path between two endpoints, hop by hop.

#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/report/assessment.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/routing/trace.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace closeup {
namespace {

class TracePage : public Panel {
public:
    explicit TracePage(Workspace& workspace) : Panel(workspace) {
        auto* form = new QFormLayout;
        for (const auto& [field, name, title] :
             {std::tuple(from_, "traceFrom", Text::tr("From")), {to_, "traceTo", Text::tr("To")}}) {
            field->setObjectName(name);
            field->setPlaceholderText(Text::tr("A GPU's name or index"));
            form->addRow(title, field);
            connect(field, &QLineEdit::editingFinished, this, [this] { showWholePath(); });
        }
        summary_->setObjectName("traceSummary");
        QBoxLayout* column = makeColumn(this);
        column->addWidget(makeLabel(Text::tr("Trace a path"), "heading"));
        column->addLayout(form);
        column->addLayout(
            makeRow({showsAll_, nullptr, makeButton(Text::tr("Swap"), [this] { trace(to_->text(), from_->text()); })}));
        column->addWidget(summary_);
        column->addWidget(hops_);
        column->addLayout(makeRow({only_, nullptr}));
        column->addStretch();
        connect(showsAll_, &QCheckBox::toggled, this, &Panel::scheduleRefresh);
        connect(hops_, &RowList::picked, &workspace, &Workspace::reveal);
    }

    /// An empty end keeps its text.
    void trace(const QString& from, const QString& to) {
        for (const auto& [field, text] : {std::pair(from_, from), {to_, to}}) {
            if (!text.isEmpty())
                field->setText(text);
        }
        (from_->text().isEmpty() ? from_ : to_->text().isEmpty() ? to_ : static_cast<QWidget*>(hops_))->setFocus();
        showWholePath();
    }

    /// For File › Report: nothing until two ends are traced.
    std::optional<ReportedAnalysis> finishedTrace() const {
        const ResultPtr result = workspace().document().result();
        std::optional<ReportedAnalysis> finished;
        if (!workspace().document().isCurrent())
            return finished;
        failureOf([&] {
            const Analysis& analysis = analysisNamed("trace");
            const Arguments ends(analysis.parameters,
                                 {{"from", {from_->text().trimmed()}}, {"to", {to_->text().trimmed()}}});
            finished = {analysis.key, result->scenario->failures,
                        analysis.run(*result->scenario, ends, {.earlier = {result}})};
        });
        return finished;
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override {
        workspace().clearHighlights(this);
        scheduleRefresh();
    }

    void refresh() override {
        const ResultPtr result = workspace().document().result();
        path_.clear();
        std::optional<QString> problem;
        if (result && !from_->text().isEmpty() && !to_->text().isEmpty())
            problem = failureOf([&] { showTrace(*result); });
        only_->setVisible(!path_.empty());
        if (!path_.empty())
            return;
        workspace().clearHighlights(this);
        hops_->setRows({});
        setRole(*summary_, problem ? "alarm" : "muted");
        summary_->setText(
            problem.value_or(Text::tr("Name two GPUs, or right-click one on the map and choose Trace from here.")));
    }

private:
    void showWholePath() {
        refresh();
        if (!path_.empty())
            Q_EMIT workspace().revealRequested(path_);
    }

    void showTrace(const Result& result) {
        const Fabric& fabric = result.fabric();
        const Router& router = *result.solution->routes->router;
        const Connection connection{resolveEndpoint(fabric, from_->text().trimmed()),
                                    resolveEndpoint(fabric, to_->text().trimmed())};
        const Trace traced = tracePath(router, connection);
        path_ = {connection.source, connection.destination};
        for (const TraceHop& hop : traced.hops) {
            path_.emplace_back(hop.to);
            if (hop.arc.valid())
                path_.emplace_back(linkOf(hop.arc));
        }
        hops_->setTable(hopsTable(result, traced), {"to", "choices", "utilization", "pause_fraction"});
        setRole(*summary_, traced.status == FlowStatus::Unroutable ? "alarm" : "");
        summary_->setText(describe(traced, router));

        const Theme& theme = workspace().theme();
        std::vector<Highlight> highlights{{path_, theme.accent, Text::tr("Traced path")}};
        if (showsAll_->isChecked()) {
            Elements others;
            std::ranges::transform(equalCostArcs(router, connection), std::back_inserter(others), linkOf);
            highlights.insert(highlights.begin(), {others, theme.mutedText, Text::tr("Equal-cost")});
        }
        workspace().setHighlights(this, std::move(highlights));
    }

    static QString describe(const Trace& traced, const Router& router) {
        if (traced.status == FlowStatus::Unroutable)
            return describeObstacle(router.fabric(), traced);
        if (traced.status == FlowStatus::Nvlink)
            return Text::tr("They share NVLink, and use it alone.");
        return Text::tr("%1, %2 of cable delay, and %3 at the narrowest. %4")
            .arg(formatCount(static_cast<double>(traced.hops.size()), Text::tr("%1 hop"), Text::tr("%1 hops")),
                 formatDuration(traced.delayUs / 1e6), formatRate(traced.bottleneckGbps),
                 traced.equalCostPaths <= 1 ? Text::tr("It is the only shortest path.")
                 : router.routing().keepsOnePath
                     ? Text::tr("ECMP picks this one of %1 equal-cost paths.").arg(formatNumber(traced.equalCostPaths))
                     : Text::tr("This is one of the %1 paths that the flow is spread over.")
                           .arg(formatNumber(traced.equalCostPaths)));
    }

    QLineEdit* from_ = new QLineEdit;
    QLineEdit* to_ = new QLineEdit;
    QCheckBox* showsAll_ = new QCheckBox(Text::tr("Show every equal-cost link"));
    QLabel* summary_ = makeParagraph();
    RowList* hops_ = new RowList(Text::tr("Hops"), 16);
    QPushButton* only_ = makeButton(Text::tr("Show only these paths"), [this] {
        if (!path_.empty())
            workspace().setLens({Lens::Kind::Paths, {path_[0], path_[1]}});
    });
    /// The two ends first.
    Elements path_;
};

} // namespace

void installTrace(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* page = new TracePage(workspace);
    shell.addSidePage(Text::tr("Trace"), page);
    shell.offers().finishedAnalyses.emplace_back([page] { return page->finishedTrace(); });
    const auto selectedEndpoints = [&workspace] {
        QStringList names;
        for (const Element& element : workspace.selection()) {
            if (const auto* node = std::get_if<NodeId>(&element);
                node != nullptr && workspace.fabric().isEndpoint(*node))
                names << uniqueName(workspace.fabric(), *node);
        }
        return names;
    };
    const auto trace = [&shell, page](const QString& from, const QString& to) {
        shell.showPage(page);
        page->trace(from, to);
    };
    QAction* between = addAction(shell.menu(Menu::Analyse), "trace", Text::tr("&Trace a path"), Qt::Key_T,
                                 [=] { trace(selectedEndpoints().value(0), selectedEndpoints().value(1)); });
    shell.addContextItems([=](QMenu& popup) {
        const QStringList names = selectedEndpoints();
        if (names.size() == 2)
            popup.addAction(between);
        if (names.size() != 1)
            return;
        addAction(popup, "traceFromHere", Text::tr("Trace from here"), {}, [=] { trace(names[0], {}); });
        addAction(popup, "traceToHere", Text::tr("Trace to here"), {}, [=] { trace({}, names[0]); });
    });
}

} // namespace closeup
