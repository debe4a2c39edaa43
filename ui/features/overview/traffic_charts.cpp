// The traffic matrix, which can be edited and exported, and the curve of delivered against demanded.

#include "core/analysis/findings/demand_findings.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/timing.h"
#include "core/io/report/report_writers.h"
#include "core/io/text/quantity.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/overview/chart_panels.h"
#include "ui/features/overview/parts.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/table_csv.h"
#include "ui/shell/document/workspace.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <qcustomplot.h>

namespace closeup {
namespace {

ResultPtr requireCurrent(const Document& document) {
    if (!document.isCurrent())
        throw InputError(Text::tr("The matrix is out of date. Try again once solving has finished."));
    return document.result();
}

/// Asks for the demand from one place to another, and sets it.
void editDemand(Workspace& workspace, const Elements& from, const Elements& to, QWidget* parent) {
    Document& document = workspace.document();
    const ResultPtr result = requireCurrent(document);
    const Fabric& fabric = result->fabric();
    const Traffic& own = result->jobs ? *result->jobs->layout->background : *result->solution->routes->traffic;
    const double presentGbps = demandBetween(own, endpointsOf(fabric, from), endpointsOf(fabric, to));

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Set a demand"));
    dialog.setMinimumWidth(440);
    auto* form = new QFormLayout(&dialog);
    form->addRow(
        makeParagraph(Text::tr("The total from all endpoints of the one to all of the other, spread evenly. It "
                               "replaces the traffic between them, but not that of jobs. 0 removes it."),
                      "muted"));
    const auto addField = [&](const char* name, const QString& title, const QString& text) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        form->addRow(title, field);
        return field;
    };
    const QLineEdit* source = addField("demandFrom", Text::tr("From"), nameOf(fabric, from));
    const QLineEdit* destination = addField("demandTo", Text::tr("To"), nameOf(fabric, to));
    QLineEdit* rate =
        addField("demandGbps", "Gb/s", presentGbps == unlimited ? QString() : QString::number(presentGbps, 'g', 9));
    rate->setPlaceholderText(Text::tr("As fast as it can"));
    rate->selectAll();
    rate->setFocus();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    const auto apply = [&] {
        const Elements sender = resolveTrafficPlace(fabric, source->text().trimmed());
        const Elements receiver = resolveTrafficPlace(fabric, destination->text().trimmed());
        const double gbps = rate->text().trimmed().isEmpty() ? unlimited : parseQuantity(rate->text(), Dimension::Rate);
        document.edit(Text::tr("Set a demand"),
                      [&](Scenario& scenario) { setDemand(scenario, own, sender, receiver, gbps); });
        dialog.accept();
    };
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] { runOrExplain(&dialog, apply); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    // The names and the flows are those of the scenario that it opened on.
    QObject::connect(&document, &Document::scenarioChanged, &dialog, &QDialog::reject);
    dialog.exec();
}

/// Who sends how much to whom: inside the selected pod, block or group, or else in the whole fabric.
class TrafficMatrixChart : public BackgroundMatrixChart {
    Q_DECLARE_TR_FUNCTIONS(closeup::TrafficMatrixChart)
public:
    explicit TrafficMatrixChart(Workspace& workspace) : BackgroundMatrixChart(workspace, "trafficMatrix") {
        level_->setAccessibleName(tr("Rows of the matrix"));
        level_->addItems(matrixLevelTitles());
        QPushButton* edit = makeButton(tr("Edit…"), [this] { editCell(); });
        edit->setToolTip(plainToolTip(tr("Set the demand of a cell. A double click on it does the same.")));
        static_cast<QBoxLayout*>(layout())->addLayout(
            makeRow({level_, edit, makeButton(tr("CSV…"), [this] { exportCsv(); }), nullptr}));
        connect(level_, &QComboBox::currentIndexChanged, this, &TrafficMatrixChart::drawAgain);
        connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
            if (const auto cell = cellAt({plot().xAxis->pixelToCoord(event->position().x()),
                                          plot().yAxis->pixelToCoord(event->position().y())}))
                picked_ = {matrix().rows[cell->y()].elements, matrix().columns[cell->x()].elements};
        });
        connect(&plot(), &QCustomPlot::mouseDoubleClick, edit, &QPushButton::click, Qt::QueuedConnection);
        connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
            const Elements& selection = workspace.selection();
            const auto* unit = workspace.onlySelected<UnitId>();
            // Anything else keeps the view, so that a click on a cell does not take the matrix from under the pointer.
            const bool enters = unit != nullptr && workspace.fabric().unit(*unit).kind <= UnitKind::Group;
            if (const UnitId next = enters ? *unit : selection.empty() ? UnitId() : container_; next != container_) {
                container_ = next;
                drawAgain();
            }
        });
        connect(&workspace.document(), &Document::fabricChanged, this, [this] {
            container_ = {};
            picked_ = {};
        });
    }

private:
    MatrixLevel level() const { return static_cast<MatrixLevel>(level_->currentIndex()); }

    void drawAgain() {
        shown_.reset();
        scheduleRefresh();
    }

    void editCell() {
        if (picked_.first.empty()) {
            const std::vector<ChartPart> parts =
                trafficMatrix(*requireCurrent(workspace().document()), container_, level()).rows;
            if (!parts.empty())
                picked_ = {parts.front().elements, parts.back().elements};
        }
        editDemand(workspace(), Elements(picked_.first), Elements(picked_.second), window());
    }

    void exportCsv() {
        exportTable(*this, "matrix",
                    [result = requireCurrent(workspace().document()), container = container_, by = level()] {
                        return tableCsv(matrixTable(result->fabric(), trafficMatrix(*result, container, by)));
                    });
    }

    void refresh() override {
        const ResultPtr result = workspace().document().result();
        if (!result) {
            showNothing(tr("Traffic matrix"), tr("Solving…"));
        } else if (std::exchange(shown_, result->solution).lock() != result->solution) {
            job_.start([result, container = container_,
                        by = level()](const std::stop_token&) { return trafficMatrix(*result, container, by); },
                       [this](const ChartMatrix& matrix) {
                           if (std::ranges::none_of(
                                   matrix.cells, [](const ChartCell& cell) { return cell.value || cell.hasFailure; }))
                               showNothing(tr("Traffic matrix"),
                                           tr("No traffic crosses the fabric here. Add some on the Traffic page."));
                           else
                               showMatrix(matrix, 0, largestCell(matrix));
                       });
        }
    }

    QComboBox* level_ = new QComboBox;
    UnitId container_;
    /// The row and the column of the last click.
    std::pair<Elements, Elements> picked_;
};

class DemandChart : public Panel {
public:
    explicit DemandChart(Workspace& workspace) : Panel(workspace) {
        view_->setObjectName("demandCurve");
        makeColumn(this)->addWidget(view_);
        workspace.adopt(*view_);
    }

private:
    void refresh() override {
        const ResultPtr result = workspace().document().result();
        if (result && std::exchange(shown_, result->solution).lock() != result->solution)
            job_.start([result](const std::stop_token& stop) { return demandCurve(*result, stop); },
                       [this, caption = mapCaption(*result->scenario)](const Chart& chart) {
                           view_->setCaption(caption);
                           view_->setChart(chart);
                           scheduleRefresh();
                       });
        view_->setStale(!workspace().document().isCurrent() || job_.isRunning());
    }

    ChartView* view_ = new ChartView;
    std::weak_ptr<const Solution> shown_;
    BackgroundJob job_{this};
};

} // namespace

QWidget* makeTrafficMatrixChart(Workspace& workspace) {
    return new TrafficMatrixChart(workspace);
}

QWidget* makeDemandChart(Workspace& workspace) {
    return new DemandChart(workspace);
}

} // namespace closeup
