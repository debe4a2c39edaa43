// The selection in detail: a link's two directions and flows, a switch's ports, a server's GPUs.

#include "core/analysis/findings/found_notes.h"
#include "core/analysis/metrics/metric.h"
#include "core/engine/bisection/bisection.h"
#include "core/engine/evaluate/result.h"
#include "core/engine/solver/solution.h"
#include "core/model/base/text.h"
#include "core/model/fabric/front_panel.h"
#include "core/model/fabric/titles.h"
#include "ui/features/overview/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/map/layers/ports.h"
#include "ui/map/layout/map_layout.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/editing.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

#include <cmath>
#include <set>

namespace closeup {
namespace {

/// The two tables of the inspector: figures, and then parts or flows.
struct Inspection {
    QStringList factHeadings{};
    std::vector<RowList::Row> facts{};
    QStringList memberHeadings{};
    std::vector<RowList::Row> members{};
};

constexpr std::size_t maxMembers = 200;

QString stateTitle(LinkState state) {
    return state == LinkState::Up ? Text::tr("up") : state == LinkState::Down ? Text::tr("down") : Text::tr("degraded");
}

/// A link that is down has no share of its capacity to show.
QString metricText(const Result& result, const Metric& metric, ArcId arc) {
    return metric.isShareOfCapacity && !result.state->isAlive(arc) ? Text::tr("down")
                                                                   : metric.format(metric.soFar(result)[arc]);
}

void addRemainder(std::vector<RowList::Row>& rows, std::size_t all) {
    if (all > rows.size())
        rows.push_back({{Text::tr("and %1 more").arg(formatNumber(static_cast<double>(all - rows.size())))}});
}

void addFlowsOn(Inspection& inspection, const Result& result, LinkId link) {
    const Fabric& fabric = result.fabric();
    const Routes& routes = *result.solution->routes;
    inspection.memberHeadings = {Text::tr("Flows on it"), Text::tr("Gb/s")};
    std::size_t all = 0;
    for (const ArcId arc : {upArc(link), downArc(link)}) {
        const std::vector<StreamOnArc> streams = streamsOnArc(*result.solution, arc);
        all += streams.size();
        for (const StreamOnArc& use : std::span(streams).first(std::min(streams.size(), maxMembers / 2))) {
            const Flow flow = routes.flowOf(use.stream);
            Elements path{flow.source, flow.destination};
            std::ranges::transform(routes.path(use.stream), std::back_inserter(path), linkOf);
            const bool isOfTwins = !routes.isListed(use.stream) && routes.aggregateOf(use.stream).sourceTors.valid();
            const QString ends = fabric.node(flow.source).name + " → " + fabric.node(flow.destination).name;
            inspection.members.push_back(
                {{(isUpArc(arc) ? "↑ " : "↓ ") + (isOfTwins ? Text::tr("%1, and ToRs like them").arg(ends) : ends),
                  formatTrimmed(use.gbps)},
                 path});
        }
    }
    addRemainder(inspection.members, all);
}

Inspection inspectLink(const Result& result, LinkId link) {
    const Fabric& fabric = result.fabric();
    const auto toward = [&](ArcId arc) {
        const Node& node = fabric.node(fabric.to(arc));
        constexpr qsizetype maxShown = 12;
        const QString name =
            localName(fabric, briefName(fabric, fabric.to(arc)), node.unit.valid() ? node.unit : node.plane);
        return (isUpArc(arc) ? "↑ " : "↓ ") + (name.size() > maxShown ? "…" + name.right(maxShown - 1) : name);
    };
    Inspection inspection{.factHeadings = {Text::tr("Toward"), toward(upArc(link)), toward(downArc(link))}};
    const auto add = [&](const QString& title, const std::function<QString(ArcId)>& value) {
        inspection.facts.push_back({{title, value(upArc(link)), value(downArc(link))}});
    };
    add(Text::tr("State"), [&](ArcId arc) { return stateTitle(result.state->stateOf(arc)); });
    for (const Metric* metric :
         {&metrics::capacity, &metrics::offered, &metrics::load, &metrics::utilization, &metrics::fullChance,
          &metrics::flows, &metrics::carried, &metrics::settledLoad, &metrics::paused, &metrics::peakQueue}) {
        if (metric->soFar(result))
            add(metric->title(), [&](ArcId arc) { return metricText(result, *metric, arc); });
    }
    for (const Metric& metric : metrics::measured) {
        const MetricValues values = metric.of(result);
        const bool isLoad = &metric == &metrics::ofMeasured(Measured::Gbps);
        if (values && (isLoad || !std::isnan(values[upArc(link)]) || !std::isnan(values[downArc(link)])))
            add(metric.title(),
                [&](ArcId arc) { return std::isnan(values[arc]) ? Text::tr("no data") : metric.format(values[arc]); });
    }
    addFlowsOn(inspection, result, link);
    return inspection;
}

/// The state and the load of some links, taken together.
void addLinkTotals(Inspection& inspection, const Result& result, const std::set<LinkId>& links) {
    const MetricValues pausedFraction = metrics::paused.soFar(result);
    double down = 0;
    double degraded = 0;
    Elements saturated;
    Elements paused;
    for (const LinkId link : links) {
        down += result.state->stateOf(link) == LinkState::Down ? 1 : 0;
        degraded += result.state->stateOf(link) == LinkState::Degraded ? 1 : 0;
        if (isSaturated(result, link))
            saturated.emplace_back(link);
        if (pausedFraction[link] > 0)
            paused.emplace_back(link);
    }
    const auto all = static_cast<double>(links.size());
    inspection.facts.push_back(
        {{Text::tr("Links up"), Text::tr("%1 of %2").arg(formatNumber(all - down), formatNumber(all))}});
    if (degraded > 0)
        inspection.facts.push_back({{Text::tr("Degraded"), formatNumber(degraded)}});
    inspection.facts.push_back(
        {{Text::tr("Saturated, fair share"), formatNumber(static_cast<double>(saturated.size()))}, saturated});
    if (pausedFraction)
        inspection.facts.push_back(
            {{Text::tr("Paused, simulated"), formatNumber(static_cast<double>(paused.size()))}, paused});
}

void addPorts(Inspection& inspection, const Result& result, NodeId node) {
    const Fabric& fabric = result.fabric();
    inspection.memberHeadings = {Text::tr("Port and peer"), Text::tr("Out"), Text::tr("In")};
    for (const std::vector<ArcId>& port : physicalPorts(fabric, node)) {
        for (const ArcId arc : port)
            inspection.members.push_back({{(fabric.fromPort(arc) + "  " + briefName(fabric, fabric.to(arc))).trimmed(),
                                           metricText(result, metrics::utilization, arc),
                                           metricText(result, metrics::utilization, reversed(arc))},
                                          {linkOf(arc)}});
    }
}

void addGpus(Inspection& inspection, const Result& result, UnitId server) {
    const Fabric& fabric = result.fabric();
    const MetricValues load = metrics::load.of(result);
    const MetricValues nvlinkOut = metrics::nvlinkOut.of(result);
    inspection.memberHeadings = {Text::tr("Gb/s"), Text::tr("Sends"), Text::tr("Receives"),
                                 Text::tr(metrics::nvlinkOut.name)};
    for (const NodeId gpu : fabric.members(server)) {
        const bool isCutOff = result.state->outCapacityGbps(gpu) == 0;
        inspection.members.push_back(
            {{localName(fabric, fabric.node(gpu).name, server),
              isCutOff ? Text::tr("no link") : formatTrimmed(load.at(gpu, NodeValue::Outgoing)),
              isCutOff ? QString() : formatTrimmed(load.at(gpu, NodeValue::Incoming)), formatTrimmed(nvlinkOut[gpu])},
             {gpu}});
    }
    for (const QString& nic : missingNicNames(fabric, server))
        inspection.members.push_back(
            {{nic,
              result.state->lacksNics(fabric.members(server).front()) ? Text::tr("missing") : Text::tr("restored")}});
}

void addSelected(Inspection& inspection, const Result& result, const Elements& selection) {
    const MetricValues utilization = metrics::utilization.of(result);
    const auto utilizationOf = [&](const Element& element) {
        const auto* link = std::get_if<LinkId>(&element);
        return link != nullptr ? std::optional(utilization[*link]) : std::nullopt;
    };
    Elements sorted = selection;
    std::stable_sort(sorted.begin(), sorted.end(), [&](const Element& left, const Element& right) {
        return utilizationOf(left) > utilizationOf(right);
    });
    sorted.resize(std::min(sorted.size(), maxMembers));
    inspection.memberHeadings = {Text::tr("Selected"), utilizationOf(sorted.front()) ? Text::tr("Load") : QString()};
    for (const Element& element : sorted) {
        const std::optional<double> value = utilizationOf(element);
        inspection.members.push_back(
            {{titleOf(result.fabric(), {element}), value ? metrics::utilization.format(*value) : QString()},
             {element}});
    }
    addRemainder(inspection.members, selection.size());
}

/// Safe on any thread.
Inspection inspect(const Result& result, const Elements& selection) {
    const Fabric& fabric = result.fabric();
    const Element* only = selection.size() == 1 ? &selection.front() : nullptr;
    const auto* node = std::get_if<NodeId>(only);
    const auto* unit = std::get_if<UnitId>(only);
    if (const auto* link = std::get_if<LinkId>(only))
        return inspectLink(result, *link);
    if (node != nullptr && fabric.isEndpoint(*node) && fabric.arcsFrom(*node).size() == 1)
        return inspectLink(result, linkOf(fabric.arcsFrom(*node).front()));

    std::set<LinkId> links;
    for (const Element& element : selection) {
        if (const auto* link = std::get_if<LinkId>(&element))
            links.insert(*link);
        for (const NodeId member : nodesOf(fabric, element))
            std::ranges::transform(fabric.arcsFrom(member), std::inserter(links, links.end()), linkOf);
    }
    Inspection inspection;
    addLinkTotals(inspection, result, links);
    if (unit != nullptr && result.bisection && result.bisection->uplinks[*unit].healthyGbps > 0) {
        const UplinkCapacity& uplinks = result.bisection->uplinks[*unit];
        inspection.facts.push_back(
            {{Text::tr("Uplink capacity"),
              Text::tr("%1 of %2").arg(formatRate(uplinks.remainingGbps), formatRate(uplinks.healthyGbps))}});
    }
    if (node != nullptr)
        addPorts(inspection, result, *node);
    else if (unit != nullptr && fabric.unit(*unit).kind == UnitKind::Server)
        addGpus(inspection, result, *unit);
    else if (only == nullptr)
        addSelected(inspection, result, selection);
    return inspection;
}

/// The front panel of the selected switch, in the colours of the overlay.
class PortPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(closeup::Inspector)
public:
    explicit PortPanel(Workspace& workspace) : workspace_(workspace) {
        setObjectName("ports");
        setAccessibleName(tr("Ports"));
        setMouseTracking(true);
        connect(&workspace, &Workspace::sceneChanged, this, qOverload<>(&QWidget::update));
    }

    /// The selected switch; or the one before, with its port marked, while one of its links is selected.
    void followSelection() {
        const Fabric& fabric = workspace_.fabric();
        const auto* selected = workspace_.onlySelected<NodeId>();
        const auto* link = workspace_.onlySelected<LinkId>();
        const bool isOwnLink =
            link != nullptr && (fabric.link(*link).lower == node_ || fabric.link(*link).upper == node_);
        const NodeId node = isOwnLink                                              ? node_
                            : selected != nullptr && !fabric.isEndpoint(*selected) ? *selected
                                                                                   : NodeId();
        node_ = node;
        if (node.valid())
            setFixedHeight(frontPanel(workspace_.fabric(), node).size() > 96 ? 164 : 88);
        setVisible(node.valid());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintShapes(painter, drawn().shapes);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const Elements link = linkAt(event->position());
        const QStringList lines = link.empty() ? QStringList() : readOutLines(workspace_.scene(), link);
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(lines.join('\n')), this);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const Elements link = linkAt(event->position()); !link.empty())
            workspace_.select(link);
    }

private:
    DrawList drawn() const {
        DrawList list;
        if (node_.valid())
            drawPortPanel(workspace_.scene(), node_, QRectF(rect()).adjusted(2, 2, 0, 0), list);
        return list;
    }

    Elements linkAt(QPointF point) const {
        for (const Target& target : drawn().targets) {
            if (std::get<QRectF>(target.area).contains(point))
                return {target.element};
        }
        return {};
    }

    Workspace& workspace_;
    NodeId node_;
};

class Inspector : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::Inspector)
public:
    explicit Inspector(Workspace& workspace) : Panel(workspace) {
        title_->setObjectName("inspectorTitle");
        title_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QBoxLayout* column = makeColumn(content_);
        addWidgets(*column, {title_, subtitle_, ports_});
        column->addLayout(makeRow({fail_, degrade_, restore_, nullptr}));
        addWidgets(*column, {facts_, members_});
        makeColumn(this)->addWidget(content_);
        for (const RowList* list : {facts_, members_})
            connect(list, &RowList::picked, &workspace, &Workspace::reveal);
        connect(&workspace.document(), &Document::fabricChanged, &job_, &BackgroundJob::cancel);
        connect(&workspace, &Workspace::selectionChanged, &job_, &BackgroundJob::cancel);
        followSelection();
    }

private:
    void refresh() override {
        const Elements selection = workspace().selection();
        const Fabric& fabric = workspace().fabric();
        const ResultPtr result = workspace().document().result();
        ports_->followSelection();
        content_->setVisible(!selection.empty());
        const QString title = selection.empty() ? QString() : titleOf(fabric, selection);
        if (title != title_->text() || !result) {
            job_.cancel();
            facts_->setRows({});
            members_->setRows({});
        }
        title_->setText(title);
        if (selection.empty())
            return;
        subtitle_->setText(selection.size() == 1 ? subtitleOf(fabric, selection.front()) : QString());
        subtitle_->setVisible(selection.size() == 1);
        fail_->setVisible(canFail(workspace(), selection));
        degrade_->setVisible(!linksToDegrade(fabric, selection).empty());
        restore_->setVisible(canRestore(workspace(), selection));
        facts_->setEnabled(workspace().document().isCurrent());
        members_->setEnabled(workspace().document().isCurrent());
        // Starting again for each step of a simulation would never let a slow answer through.
        if (job_.isRunning())
            scheduleRefresh();
        if (!result || job_.isRunning())
            return;
        job_.start([result, selection](const std::stop_token&) { return inspect(*result, selection); },
                   [this](const Inspection& inspection) {
                       facts_->setRows(inspection.facts, inspection.factHeadings);
                       members_->setRows(inspection.members, inspection.memberHeadings);
                   });
    }

    QWidget* content_ = new QWidget;
    QLabel* title_ = makeParagraph({}, "heading");
    QLabel* subtitle_ = makeParagraph({}, "muted");
    PortPanel* ports_ = new PortPanel(workspace());
    QPushButton* fail_ = makeButton(tr("Fail   F"), [this] { failElements(workspace(), workspace().selection()); });
    QPushButton* degrade_ =
        makeButton(tr("Degrade…   D"), [this] { degradeElements(workspace(), workspace().selection(), window()); });
    QPushButton* restore_ =
        makeButton(tr("Restore   R"), [this] { restoreElements(workspace(), workspace().selection()); }, "primary");
    RowList* facts_ = new RowList(tr("Figures"), 20);
    RowList* members_ = new RowList(tr("Parts and flows"), 5);
    BackgroundJob job_{this};
};

} // namespace

QWidget* makeInspector(Workspace& workspace) {
    return new Inspector(workspace);
}

} // namespace closeup
