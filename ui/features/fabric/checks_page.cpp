// The Checks page: what looks wrong in the cabling.

#include "core/analysis/report/analysis.h"
#include "core/io/presets/presets.h"
#include "core/model/base/text.h"
#include "ui/features/fabric/fabric_chooser.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

#include <utility>

namespace closeup {
namespace {

class ChecksPage : public Panel {
public:
    explicit ChecksPage(Workspace& workspace) : Panel(workspace) {
        verdict_->setObjectName("checksVerdict");
        auto* against = new QPushButton(Text::tr("Compare with a design"));
        auto* menu = new QMenu(against);
        const auto use = [this](const QString& /*name*/, const Scenario& design) { setDesign(design.fabric); };
        closeup::addAction(*menu, "checkAgainstFile", Text::tr("A scenario or fabric file…"), {},
                           [this, use] { chooser_->askForFile(Text::tr("Open the design"), use); });
        QMenu* presets = menu->addMenu(Text::tr("A preset"));
        for (const QString& name : presetNames())
            closeup::addAction(*presets, qPrintable("checkAgainst." + name), name, {},
                               [this, name, use] { chooser_->open(name, use); });
        closeup::addAction(*menu, "checkAgainstNothing", Text::tr("None"), {}, [this] { setDesign({}); });
        against->setMenu(menu);
        table_->addControl(against);
        table_->addControl(each_);
        table_->addControl(verdict_);
        each_->setObjectName("checksEach");
        connect(each_, &QCheckBox::toggled, this, [this] { forget(); });
        table_->view().horizontalHeader()->setStretchLastSection(true);
        // Beside a paragraph, its wish for height would make a low drawer scroll.
        table_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        table_->setMinimumHeight(120);
        QBoxLayout* column = makeColumn(this);
        column->addWidget(table_, 1);
        column->addWidget(detail_);
        detail_->setObjectName("checksDetail");
        // A finding is often longer than its row.
        connect(table_, &TableView::picked, this, [this] {
            constexpr std::size_t textColumn = 3;
            const std::vector<std::size_t> rows = table_->selectedRows();
            const bool isOne = found_ && rows.size() == 1 && rows.front() < found_->rowCount;
            detail_->setText(isOne ? found_->cell(rows.front(), textColumn).text() : coverage_);
        });
        connect(table_, &TableView::picked, &workspace, &Workspace::reveal);
        connect(&workspace.document(), &Document::fabricChanged, this, [this] { forget(); });
        connect(&workspace.document(), &Document::opened, this, [this] { setDesign({}); });
    }

protected:
    void refresh() override {
        if (std::exchange(isChecked_, true))
            return;
        Arguments arguments(analysisNamed("check").parameters);
        if (each_->isChecked())
            arguments.set("each", {"true"});
        arguments.attachment = design_;
        checking_.start([run = analysisNamed("check").run, scenario = workspace().document().scenario(),
                         arguments](const std::stop_token&) { return run(scenario, arguments, {}); },
                        [this](const Report& report) { showFindings(report); });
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
        detail_->clear();
        found_.reset();
        scheduleRefresh();
    }

    void showFindings(const Report& report) {
        found_ = report.tables.front();
        table_->setEmptyText(report.headline);
        table_->setTable(*found_);
        QStringList sentences;
        for (const Paragraph& point : report.points)
            sentences << point.text;
        coverage_ = sentences.join(u' ');
        detail_->setText(coverage_);
        const double problems = *findFigure(report.figures, "problems")->value;
        const QString count = formatCount(problems, Text::tr("%1 problem"), Text::tr("%1 problems"));
        setRole(*verdict_, problems > 0 ? "warning" : "muted");
        verdict_->setText(design_ ? Text::tr("%1, compared with %2").arg(count, design_->traits().name) : count);
    }

    TableView* table_ = new TableView(Text::tr("findings"));
    QCheckBox* each_ = new QCheckBox(Text::tr("List each"));
    QLabel* verdict_ = makeLabel();
    QLabel* detail_ = makeParagraph();
    /// What was compared and what was not.
    QString coverage_;
    std::optional<Table> found_;
    FabricPtr design_;
    bool isChecked_ = false;
    BackgroundJob checking_{this};
    FabricChooser* chooser_ = new FabricChooser(workspace(), *this);
};

} // namespace

void installChecks(Shell& shell) {
    auto* page = new ChecksPage(shell.workspace());
    shell.checkPages().add("cabling", Text::tr("Cabling"), Text::tr("What looks wrong in the cabling"), page);
    shell.offers().checkCabling = [&shell, page] { shell.showPage(page); };
    addAction(shell.menu(Menu::Fabric), "checkCabling", Text::tr("&Check the cabling"), {},
              shell.offers().checkCabling);
}

} // namespace closeup
