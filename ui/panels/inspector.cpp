#include "ui/panels/inspector.h"

#include "ui/document/workspace.h"
#include "ui/map/layers/ports.h"
#include "ui/map/read_out.h"
#include "ui/panels/inspection.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/window/editing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

namespace closeup {

/// The front panel of the selected switch, in the colours of the overlay.
class Inspector::Ports : public QWidget {
public:
    explicit Ports(Workspace& workspace) : workspace_(workspace) {
        setObjectName("ports");
        setAccessibleName(Inspector::tr("Ports"));
        setMouseTracking(true);
        connect(&workspace, &Workspace::sceneChanged, this, qOverload<>(&QWidget::update));
    }

    void showSwitch(NodeId node) {
        node_ = node;
        if (node.valid())
            setFixedHeight(physicalPorts(workspace_.fabric(), node).size() > 96 ? 164 : 88);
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
            drawPortPanel(workspace_.fabric(), *workspace_.scene().coloring, workspace_.theme(), node_, rect(), list);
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

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), content_(new QWidget), title_(makeParagraph({}, "heading")),
      subtitle_(makeParagraph({}, "muted")), ports_(new Ports(workspace)), facts_(new RowList(tr("Figures"), 20)),
      members_(new RowList(tr("Parts and flows"), 9)) {
    title_->setObjectName("inspectorTitle");
    title_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fail_ = makeButton(tr("Fail   F"), [&workspace] { failElements(workspace, workspace.selection()); });
    degrade_ = makeButton(tr("Degrade…   D"),
                          [this, &workspace] { degradeElements(workspace, workspace.selection(), window()); });
    restore_ =
        makeButton(tr("Restore   R"), [&workspace] { restoreElements(workspace, workspace.selection()); }, "primary");
    QBoxLayout* column = makeColumn(content_);
    column->addWidget(title_);
    column->addWidget(subtitle_);
    column->addWidget(ports_);
    column->addLayout(makeRow({fail_, degrade_, restore_, nullptr}));
    column->addWidget(facts_);
    column->addWidget(members_);
    makeColumn(this)->addWidget(content_);
    for (const RowList* list : {facts_, members_})
        connect(list, &RowList::picked, &workspace, &Workspace::reveal);
    connect(&workspace.document(), &Document::fabricChanged, &job_, &BackgroundJob::cancel);
    connect(&workspace, &Workspace::selectionChanged, &job_, &BackgroundJob::cancel);
    followSelection();
}

void Inspector::refresh() {
    const Elements selection = workspace().selection();
    const Fabric& fabric = workspace().fabric();
    const ResultPtr result = workspace().document().result();
    const NodeId* node = selection.size() == 1 ? std::get_if<NodeId>(&selection.front()) : nullptr;
    ports_->showSwitch(node != nullptr && !fabric.isEndpoint(*node) ? *node : NodeId());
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

} // namespace closeup
