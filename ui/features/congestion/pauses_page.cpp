// The Pauses page: where pauses start, ranked, and one root's tree with its culprits and victims.

#include "core/analysis/analyses/live_parts.h"
#include "core/analysis/findings/pause_findings.h"
#include "core/analysis/metrics/metric.h"
#include "core/analysis/wording/wording.h"
#include "core/engine/congestion/input.h"
#include "core/io/report/report_writers.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/congestion/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/table_csv.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace closeup {
namespace {

constexpr std::size_t maxPauseRows = 300;

template <class Item>
std::span<const Item> firstRows(const std::vector<Item>& items) {
    return std::span(items).first(std::min(items.size(), maxPauseRows));
}

QString listHeading(const QString& title, std::size_t count) {
    const QString all = formatNumber(static_cast<double>(count));
    return count > maxPauseRows ? Text::tr("%1: first %2 of %3").arg(title, QString::number(maxPauseRows), all)
                                : Text::tr("%1: %2").arg(title, all);
}

/// The most paused of the selected links, a single endpoint standing for its own.
std::optional<LinkId> pickedLink(const Result& result, const Elements& selection) {
    const Fabric& fabric = result.fabric();
    std::vector<LinkId> links;
    for (const Element& element : selection) {
        const auto* node = std::get_if<NodeId>(&element);
        if (const auto* link = std::get_if<LinkId>(&element))
            links.push_back(*link);
        else if (node != nullptr && fabric.isEndpoint(*node) && selection.size() == 1)
            std::ranges::transform(fabric.arcsFrom(*node), std::back_inserter(links), linkOf);
    }
    const auto paused = [ofArc = metrics::paused.soFar(result)](LinkId link) {
        return ofArc[upArc(link)] + ofArc[downArc(link)];
    };
    return links.empty() ? std::nullopt : std::optional(std::ranges::max(links, {}, paused));
}

class PausesPage : public Panel {
public:
    explicit PausesPage(Shell& shell) : Panel(shell.workspace()), shell_(shell) {
        finding_->setObjectName("pausesFinding");
        story_->setObjectName("pauseStory");
        for (const RowList* list : {victims_, culprits_})
            list->header()->setToolTip(Text::tr("The simulated rate, and the fair share"));
        QBoxLayout* left = makeColumn();
        addWidgets(*left, {finding_, cycle_, roots_});
        left->addLayout(makeRow(
            {exportRoots_, makeButton(Text::tr("Settings…"), [this] { editCongestionSettings(workspace(), this); }),
             makePfcAloneButton(workspace()), nullptr}));
        left->addWidget(notes_);
        left->addStretch();
        QBoxLayout* tree = makeColumn(details_);
        tree->addLayout(makeRow({makeLabel(Text::tr("Pause tree"), "heading"), nullptr,
                                 makeButton(Text::tr("Show only this tree"), [this] { showOnlyTheTree(); })}));
        addWidgets(*tree, {story_, victims_, culprits_, branches_});
        tree->addStretch();
        auto* both = new QHBoxLayout(this);
        both->setContentsMargins({});
        both->setSpacing(20);
        both->addLayout(left, 1);
        both->addWidget(details_, 1);

        connect(roots_, &RowList::picked, this, [this] { chooseRoot(roots_->currentIndex().row()); });
        for (RowList* list : {cycle_, victims_, culprits_, branches_}) {
            connect(list, &RowList::picked, this, [this](const Elements& elements) {
                isPicking_ = true;
                workspace().reveal(elements);
                isPicking_ = false;
            });
        }
        connect(&workspace(), &Workspace::selectionChanged, this, &PausesPage::followPickedLink);
        connect(&workspace().document(), &Document::fabricChanged, this, [this] { root_ = {}; });
        connect(&workspace(), &Workspace::lensChanged, this, &Panel::scheduleRefresh);
        connect(&workspace().document(), &Document::busyChanged, this, &Panel::scheduleRefresh);
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override {
        workspace().clearHighlights(this);
        scheduleRefresh();
    }

    void refresh() override {
        const CongestionResultPtr run = simulation();
        const bool hasTrees = run && run->pauseTrees && !run->pauseTrees->empty();
        setEnabled(workspace().document().isCurrent());
        finding_->setText(findingOf(run.get()));
        notes_->setText(run ? (QStringList(Text::tr("Pauses are a fluid model's estimate, not a measurement.")) +
                               lateEventWarnings(workspace().document().scenario().congestion) + simulationNotes(*run))
                                  .join('\n')
                            : QString());
        exportRoots_->setEnabled(hasTrees);
        showCycle(run ? run->bufferCycle : std::vector<ArcId>());
        showRoots(hasTrees ? firstRows(*run->pauseTrees) : std::span<const PauseTree>());
        details_->setVisible(hasTrees);
        if (!hasTrees) {
            workspace().clearHighlights(this);
            return;
        }
        const std::vector<PauseTree>& trees = *run->pauseTrees;
        const auto chosen = std::ranges::find(trees, root_, &PauseTree::root);
        const PauseTree& tree = chosen != trees.end() ? *chosen : trees.front();
        roots_->setCurrentItem(chosen != trees.end() ? roots_->topLevelItem(static_cast<int>(chosen - trees.begin()))
                                                     : nullptr);
        showTree(*run, tree);
        if (chosen != trees.end() && workspace().lens().kind != Lens::Kind::PauseTree)
            workspace().setHighlights(this, highlightsOf(*run, tree));
        else
            workspace().clearHighlights(this);
    }

private:
    CongestionResultPtr simulation() const {
        const ResultPtr& result = workspace().document().result();
        return result ? result->congestion : nullptr;
    }

    void showOnlyTheTree() {
        const CongestionResultPtr run = simulation();
        if (!run || !run->pauseTrees || run->pauseTrees->empty())
            return;
        workspace().showOverlay("pfc");
        workspace().setLens({Lens::Kind::PauseTree, {linkOf(root_.valid() ? root_ : run->pauseTrees->front().root)}});
    }

    void exportRoots() {
        if (const CongestionResultPtr run = simulation(); run && run->pauseTrees)
            exportTable(*this, "pause roots",
                        [result = workspace().document().result()] { return tableCsv(pauseRootsTable(*result)); });
    }

    QString findingOf(const CongestionResult* run) const {
        const bool isBusy = workspace().document().isBusy();
        if (run == nullptr)
            return isBusy ? Text::tr("Working…")
                          : Text::tr("Nothing was simulated. Choose a congestion control, or PFC alone.");
        if (!run->isComplete())
            return describePauses(*run) + ' ' + Text::tr("Their roots are traced when the simulation has ended.");
        return describePauses(*run) +
               (run->pausedLinks > 0 ? ' ' + Text::tr("Pick a root, or a paused link on the map.") : QString());
    }

    void chooseRoot(int row) {
        const CongestionResultPtr run = simulation();
        if (!run || !run->pauseTrees || row >= std::ssize(*run->pauseTrees))
            return;
        root_ = (*run->pauseTrees)[row].root;
        workspace().showOverlay("pfc");
        isPicking_ = true;
        workspace().select({linkOf(root_)});
        isPicking_ = false;
        refresh();
    }

    void followPickedLink() {
        if (isPicking_)
            return;
        root_ = {};
        scheduleRefresh();
        const CongestionResultPtr run = simulation();
        if (!run || !run->pauseTrees || (workspace().shownOverlay().key != "pfc" && !isVisible()))
            return;
        const std::optional<LinkId> link = pickedLink(*workspace().document().result(), workspace().selection());
        if (const std::optional<std::size_t> tree = link ? treeOfLink(*run, *link) : std::nullopt) {
            root_ = (*run->pauseTrees)[*tree].root;
            // Not in place of a page that the user is reading, and only once the click is over.
            if (!shell_.isDrawerOpen())
                QTimer::singleShot(0, this, [this] { shell_.showPage(this); });
        }
    }

    void showCycle(const std::vector<ArcId>& cycle) {
        std::vector<RowList::Row> rows;
        for (const ArcId arc : firstRows(cycle))
            rows.push_back({{arcTitle(workspace().fabric(), arc)}, {linkOf(arc)}, workspace().theme().failure});
        cycle_->setRows(std::move(rows), {Text::tr("Risk of deadlock: these buffers wait in a ring")});
    }

    void showRoots(std::span<const PauseTree> trees) {
        std::vector<RowList::Row> rows;
        for (const PauseTree& tree : trees) {
            const Fabric& fabric = workspace().fabric();
            rows.push_back({{briefPairTitle(fabric, fabric.from(tree.root), fabric.to(tree.root)),
                             formatNumber(static_cast<double>(tree.victims.size())), formatRate(tree.lostGbps)},
                            {linkOf(tree.root)}});
        }
        roots_->setRows(std::move(rows), {Text::tr("Root port"), Text::tr("Victims"), Text::tr("Lost")});
    }

    void showTree(const CongestionResult& run, const PauseTree& tree) {
        const Fabric& fabric = workspace().fabric();
        story_->setText(
            (describePauseTree(run, tree) + ' ' + describePauseOwners(*workspace().document().result(), tree))
                .trimmed());
        const auto showFlows = [&](RowList& list, const std::vector<TreeFlow>& flows, const QString& title) {
            std::vector<RowList::Row> rows;
            for (const TreeFlow& member : firstRows(flows)) {
                const Flow& flow = run.input->senders[member.flow].flow;
                rows.push_back(
                    {{briefPairTitle(fabric, flow.source, flow.destination),
                      QString("%1 / %2").arg(formatTrimmed(member.simulatedGbps), formatTrimmed(member.fairGbps))},
                     {flow.source, flow.destination}});
            }
            list.setRows(std::move(rows), {listHeading(title, flows.size()), QStringLiteral("Gb/s")});
        };
        showFlows(*victims_, tree.victims, Text::tr("Victims"));
        showFlows(*culprits_, tree.culprits, Text::tr("Culprits"));
        std::vector<RowList::Row> rows;
        for (const PauseBranch& branch : firstRows(tree.branches)) {
            const QString indent(2 * std::max(branch.depth - 1, 0), QChar(0x2002));
            rows.push_back({{indent + briefName(fabric, fabric.from(branch.arc)),
                             formatPercent(branch.pausedUs / run.simulatedUs, 0)},
                            {linkOf(branch.arc)}});
        }
        branches_->setRows(std::move(rows),
                           {listHeading(Text::tr("Paused, going upstream"), tree.branches.size()), Text::tr("Time")});
    }

    std::vector<Highlight> highlightsOf(const CongestionResult& run, const PauseTree& tree) const {
        const Theme& theme = workspace().theme();
        const auto sourcesOf = [&](const std::vector<TreeFlow>& flows) {
            Elements sources;
            for (const TreeFlow& member : flows)
                sources.emplace_back(run.input->senders[member.flow].flow.source);
            return sources;
        };
        Elements paused;
        for (const PauseBranch& branch : tree.branches) {
            if (branch.arc != tree.root && !workspace().fabric().isEndpoint(workspace().fabric().from(branch.arc)))
                paused.emplace_back(linkOf(branch.arc));
        }
        Elements culprits = sourcesOf(tree.culprits);
        culprits.emplace_back(linkOf(tree.root));
        return {{paused, theme.warning, Text::tr("Paused")},
                {sourcesOf(tree.victims), theme.accent, Text::tr("Victims")},
                {culprits, theme.failure, Text::tr("Root and culprits")}};
    }

    Shell& shell_;
    QLabel* finding_ = makeParagraph();
    RowList* cycle_ = new RowList(Text::tr("Buffer cycle"), 4);
    RowList* roots_ = new RowList(Text::tr("Pause roots"), 5);
    QPushButton* exportRoots_ = makeButton(Text::tr("Export roots…"), [this] { exportRoots(); });
    QWidget* details_ = new QWidget;
    QLabel* story_ = makeParagraph();
    RowList* victims_ = new RowList(Text::tr("Victims"), 5);
    RowList* culprits_ = new RowList(Text::tr("Culprits"), 4);
    RowList* branches_ = new RowList(Text::tr("Paused links"), 8);
    QLabel* notes_ = makeParagraph({}, "muted");
    /// Not valid until one is picked: the worst tree is then described, but the map is left alone.
    ArcId root_;
    bool isPicking_ = false;
};

} // namespace

QWidget* makePausesPage(Shell& shell) {
    return new PausesPage(shell);
}

} // namespace closeup
