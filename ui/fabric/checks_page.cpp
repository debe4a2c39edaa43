// The Checks page: what looks wrong in the cabling.

#include "core/base/text.h"
#include "core/fabric/check/check.h"
#include "core/io/presets/presets.h"
#include "ui/document/workspace.h"
#include "ui/fabric/fabric_chooser.h"
#include "ui/fabric/fabric_tools.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/table_view.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace closeup {
namespace {

class ChecksPage : public Panel {
public:
    explicit ChecksPage(Workspace& workspace) : Panel(workspace) {
        verdict_->setObjectName("checksVerdict");
        auto* against = new QPushButton(Text::tr("Compare with a design"));
        auto* menu = new QMenu(against);
        closeup::addAction(*menu, "checkAgainstFile", Text::tr("A scenario or fabric file…"), {},
                           [this] { chooser_->askForFile(Text::tr("Open the design")); });
        QMenu* presets = menu->addMenu(Text::tr("A preset"));
        for (const QString& name : presetNames())
            closeup::addAction(*presets, qPrintable("checkAgainst." + name), name, {},
                               [this, name] { chooser_->open(name); });
        closeup::addAction(*menu, "checkAgainstNothing", Text::tr("None"), {}, [this] { setDesign({}); });
        against->setMenu(menu);
        table_->addControl(against);
        table_->addControl(verdict_);
        table_->view().horizontalHeader()->setStretchLastSection(true);
        QBoxLayout* column = makeColumn(this);
        column->addWidget(table_, 1);
        column->addWidget(detail_);
        detail_->setObjectName("checksDetail");
        detail_->hide();
        // A finding is often longer than its row.
        connect(table_, &TableView::picked, this, [this] {
            const std::vector<std::size_t> rows = table_->selectedRows();
            const bool isOne = found_ && rows.size() == 1 && rows.front() < found_->size();
            detail_->setText(isOne ? (*found_)[rows.front()].text : QString());
            detail_->setVisible(isOne);
        });
        connect(table_, &TableView::picked, &workspace, &Workspace::reveal);
        connect(&workspace.document(), &Document::fabricChanged, this, [this] { forget(); });
        connect(&workspace.document(), &Document::opened, this, [this] { setDesign({}); });
    }

protected:
    void refresh() override {
        if (std::exchange(isChecked_, true))
            return;
        checking_.start(
            [fabric = workspace().document().scenario().fabric, design = design_](const std::stop_token&) {
                return std::make_shared<const Anomalies>(checkFabric(*fabric, design.get()));
            },
            [this](const std::shared_ptr<const Anomalies>& found) { showAnomalies(found); });
    }

private:
    void setDesign(FabricPtr design) {
        design_ = std::move(design);
        forget();
    }

    void forget() {
        checking_.cancel();
        isChecked_ = false;
        table_->setTable({});
        table_->setEmptyText(Text::tr("Checking…"));
        verdict_->clear();
        detail_->hide();
        found_.reset();
        scheduleRefresh();
    }

    void showAnomalies(const std::shared_ptr<const Anomalies>& found) {
        found_ = found;
        table_->setEmptyText(Text::tr("Nothing in the cabling looks wrong."));
        table_->setTable(
            {found->size(),
             {textColumn(
                  Text::tr("Kind"), [found](std::size_t row) { return anomalyTitle((*found)[row].kind); }, 180),
              textColumn(
                  Text::tr("Finding"), [found](std::size_t row) { return (*found)[row].text; }, 700)},
             [found](std::size_t row) { return (*found)[row].elements; }});
        const auto problems = static_cast<double>(std::ranges::count_if(*found, &Anomaly::isProblem));
        const QString count = formatCount(problems, Text::tr("%1 problem"), Text::tr("%1 problems"));
        setRole(*verdict_, problems > 0 ? "warning" : "muted");
        verdict_->setText(design_ ? Text::tr("%1, compared with %2").arg(count, design_->traits().name) : count);
    }

    TableView* table_ = new TableView(Text::tr("findings"));
    QLabel* verdict_ = makeLabel();
    QLabel* detail_ = makeParagraph();
    std::shared_ptr<const Anomalies> found_;
    FabricPtr design_;
    bool isChecked_ = false;
    BackgroundJob checking_{this};
    FabricChooser* chooser_ = new FabricChooser(
        workspace(), *this, [this](const QString& /*name*/, const Scenario& design) { setDesign(design.fabric); });
};

} // namespace

void installChecks(Shell& shell) {
    auto* page = new ChecksPage(shell.workspace());
    shell.addDrawerPage(Text::tr("Checks"), page);
    addAction(shell.menu(Menu::Fabric), "checkCabling", Text::tr("&Check the cabling"), {},
              [&shell, page] { shell.showPage(page); });
}

} // namespace closeup
