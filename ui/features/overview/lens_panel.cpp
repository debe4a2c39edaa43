// Beside a lens: what it holds and, for a rail or a plane, the table of them all.

#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/shape/rails.h"
#include "core/model/base/text.h"
#include "ui/features/overview/parts.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace closeup {
namespace {

constexpr QSize stripeIconSize(52, 12);
constexpr int maxListedRails = 16;

/// Its links by their levels in the overlay, as on a ribbon.
QIcon stripesIcon(const Fabric& fabric, const Coloring& coloring, const Element& element) {
    Stripes stripes(coloring.palette);
    if (coloring.switchesShowLinks)
        stripes.add(coloring.links, linksOfRailOrPlane(fabric, element));
    for (const NodeId node : coloring.switchesShowLinks ? std::vector<NodeId>() : nodesOf(fabric, element))
        stripes.add(coloring.nodes[node]);
    QPixmap pixmap(stripeIconSize);
    pixmap.fill(coloring.color(0));
    QPainter painter(&pixmap);
    for (const Stripes::Stripe& stripe : stripes.across(pixmap.width()))
        painter.fillRect(QRectF(stripe.from, 0, stripe.to - stripe.from, pixmap.height()),
                         coloring.color(stripe.level));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

class LensPanel : public Panel {
public:
    explicit LensPanel(Shell& shell) : Panel(shell.workspace()) {
        Workspace& workspace = shell.workspace();
        table_->setIconSize(stripeIconSize);
        scope_->setAccessibleName(Text::tr("Rails of"));
        QPushButton* leave = makeButton(Text::tr("Show everything"), [&workspace] { workspace.setLens({}); });
        leave->setStyleSheet("padding: 2px 8px");
        QBoxLayout* head = makeRow({title_, leave});
        head->setStretch(0, 1);
        QBoxLayout* column = makeColumn(body_);
        column->addLayout(head);
        addWidgets(*column, {contents_, scope_, table_});
        makeColumn(this)->addWidget(body_);
        body_->hide();
        connect(table_, &RowList::picked, this,
                [&workspace](const Elements& row) { workspace.setLens({Lens::Kind::Named, row}); });
        connect(scope_, &QComboBox::activated, this, [this, &workspace] {
            const UnitId container(scope_->currentData().toUInt());
            const Elements rails = railsOf(workspace.fabric(), container);
            const Element same = Rail{container, shownRail() != nullptr ? shownRail()->index : 0};
            if (!rails.empty())
                workspace.setLens({Lens::Kind::Named, {std::ranges::count(rails, same) > 0 ? same : rails.front()}});
        });
        connect(&workspace, &Workspace::lookRedone, this, &Panel::scheduleRefresh);
        connect(&workspace, &Workspace::lensChanged, this, [this, &shell] {
            if (steppedLens(shell.workspace().fabric(), shell.workspace().lens(), 1))
                shell.showPage(this);
            scheduleRefresh();
        });
    }

private:
    const Rail* shownRail() const {
        const Elements& named = workspace().lens().elements;
        return named.size() == 1 ? std::get_if<Rail>(&named.front()) : nullptr;
    }

    void refresh() override {
        const Lens& lens = workspace().lens();
        body_->setVisible(static_cast<bool>(lens));
        if (!lens)
            return;
        const Fabric& fabric = workspace().fabric();
        const std::shared_ptr<const Subfabric> only = workspace().mapModel()->layout.only;
        const bool canStep = static_cast<bool>(steppedLens(fabric, lens, 1));
        title_->setText(lensTitle(fabric, lens));
        contents_->setText(
            (only ? describeContents(fabric, *only) : Text::tr("Solving…")) + u'\n' +
            (canStep ? Text::tr("[ and ] step through them, and Esc leaves.") : Text::tr("Esc leaves.")));
        showScopes();
        if (canStep && workspace().document().result())
            showTable(*workspace().document().result());
        else
            table_->setRows({});
    }

    void showScopes() {
        const Fabric& fabric = workspace().fabric();
        const Rail* rail = shownRail();
        if (scope_->view()->isVisible())
            return;
        scope_->clear();
        scope_->addItem(Text::tr("Rails of the whole cluster"), UnitId::none);
        for (const UnitId unit : rail != nullptr ? fabric.units() : IdRange<UnitId>()) {
            if (fabric.unit(unit).kind < UnitKind::Group || unit == rail->container)
                scope_->addItem(Text::tr("Rails of %1").arg(fabric.unit(unit).name), unit.value);
        }
        scope_->setCurrentIndex(rail != nullptr ? scope_->findData(rail->container.value) : 0);
        scope_->setVisible(scope_->count() > 2);
    }

    void showTable(const Result& result) {
        const Fabric& fabric = result.fabric();
        Elements rows = railsOf(fabric, shownRail() != nullptr ? shownRail()->container : UnitId());
        std::ranges::copy(planesOf(fabric), std::back_inserter(rows));
        table_->setTable(railsTable(result, rows),
                         {"name", "mean_utilization", "saturated_links", "paused_links", "links_down"});
        table_->setEnabled(workspace().document().isCurrent());
        const std::shared_ptr<const Coloring> coloring = workspace().scene().coloring;
        for (int row = 0; row < table_->topLevelItemCount(); ++row) {
            table_->topLevelItem(row)->setIcon(0, stripesIcon(fabric, *coloring, rows[row]));
            if (rows[row] == workspace().lens().elements.front())
                table_->setCurrentItem(table_->topLevelItem(row));
        }
    }

    QWidget* body_ = new QWidget;
    QLabel* title_ = makeParagraph({}, "heading");
    QLabel* contents_ = makeParagraph({}, "muted");
    QComboBox* scope_ = new QComboBox;
    RowList* table_ = new RowList(Text::tr("Rails and planes"), maxListedRails);
};

} // namespace

QWidget* makeLensPanel(Shell& shell) {
    return new LensPanel(shell);
}

} // namespace closeup
