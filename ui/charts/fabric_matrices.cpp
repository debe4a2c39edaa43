#include "ui/charts/fabric_matrices.h"

#include "core/base/text.h"
#include "core/bisection/matrix.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"

namespace closeup {
namespace {

double largestCell(const ChartMatrix& matrix) {
    double largest = 0;
    for (const ChartCell& cell : matrix.cells)
        largest = std::max(largest, cell.value.value_or(0));
    return largest;
}

/// Less flow is worse. The scale spans a tenth at least, so that equal cells are cool and a small loss still shows.
double hottestFlowGbps(const ChartMatrix& matrix) {
    double lowest = 0.9 * largestCell(matrix);
    for (const ChartCell& cell : matrix.cells)
        lowest = std::min(lowest, cell.value.value_or(lowest));
    return lowest;
}

ChartMatrix asChart(const BisectionMatrix& flows) {
    ChartMatrix matrix{.title = Text::tr("Bisection: %1 × %1").arg(flows.partTitle.toLower()),
                       .rowTitle = Text::tr("From"),
                       .columnTitle = Text::tr("To"),
                       .quantity = Quantity::Gbps};
    for (std::size_t from = 0; from < flows.parts.size(); ++from) {
        matrix.rows.push_back({flows.parts[from].name, flows.parts[from].elements});
        for (std::size_t to = 0; to < flows.parts.size(); ++to) {
            ChartCell cell{.elements = flows.parts[from].elements};
            if (from != to) {
                cell.value = flows.gbps(from, to);
                cell.hasFailure = *cell.value == 0;
                cell.elements.insert(cell.elements.end(), flows.parts[to].elements.begin(),
                                     flows.parts[to].elements.end());
            }
            matrix.cells.push_back(std::move(cell));
        }
    }
    matrix.columns = matrix.rows;
    return matrix;
}

} // namespace

LoadMatrixChart::LoadMatrixChart(Workspace& workspace, QWidget* parent) : MatrixChart(workspace, parent) {
    connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
        const UnitId block =
            workspace.selection().empty() ? UnitId() : blockShowing(workspace.fabric(), workspace.selection().front());
        if (block.valid() && std::exchange(block_, block) != block)
            scheduleRefresh();
    });
    connect(&workspace.document(), &Document::fabricChanged, this, [this] { block_ = {}; });
}

void LoadMatrixChart::refresh() {
    const ResultPtr result = workspace().document().result();
    const QString title = tr("Link load: ToR × spine");
    if (!result) {
        showNothing(title, tr("Solving…"));
        return;
    }
    if (ChartMatrix matrix = loadMatrix(*result, block_.valid() ? block_ : blockOfInterest(*result));
        matrix.cells.empty())
        showNothing(title, tr("This fabric has no links between ToRs and spines."));
    else
        showMatrix(std::move(matrix), 0, 1);
}

TrafficMatrixChart::TrafficMatrixChart(Workspace& workspace, QWidget* parent) : MatrixChart(workspace, parent) {
    connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
        const Elements& selection = workspace.selection();
        const UnitId* unit = selection.size() == 1 ? std::get_if<UnitId>(&selection.front()) : nullptr;
        // Anything else keeps the view, so that a click on a cell does not take the matrix from under the pointer.
        const bool enters = unit != nullptr && workspace.fabric().unit(*unit).kind <= UnitKind::Group;
        if (const UnitId next = enters ? *unit : selection.empty() ? UnitId() : container_; next != container_) {
            container_ = next;
            shown_.reset();
            scheduleRefresh();
        }
    });
    connect(&workspace, &Workspace::themeChanged, this, [this] { shown_.reset(); });
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        job_.cancel();
        container_ = {};
        shown_.reset();
    });
}

void TrafficMatrixChart::refresh() {
    const ResultPtr result = workspace().document().result();
    if (!result) {
        showNothing(tr("Traffic matrix"), tr("Solving…"));
    } else if (std::exchange(shown_, result->solution).lock() != result->solution) {
        job_.start(
            [result, container = container_](const std::stop_token&) { return trafficMatrix(*result, container); },
            [this](const ChartMatrix& matrix) {
                if (std::ranges::none_of(matrix.cells,
                                         [](const ChartCell& cell) { return cell.value || cell.hasFailure; }))
                    showNothing(tr("Traffic matrix"),
                                tr("No traffic crosses the fabric here. Add some on the Traffic page."));
                else
                    showMatrix(matrix, 0, largestCell(matrix));
            });
    }
}

BisectionMatrixChart::BisectionMatrixChart(Workspace& workspace, QWidget* parent) : MatrixChart(workspace, parent) {
    connect(&workspace, &Workspace::themeChanged, this, [this] { shown_.reset(); });
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        job_.cancel();
        shown_.reset();
    });
}

void BisectionMatrixChart::refresh() {
    const ResultPtr result = workspace().document().result();
    const QString title = tr("Bisection: block × block");
    if (result && std::exchange(shown_, result->state).lock() == result->state)
        return;
    showNothing(title, tr("Solving…"));
    if (!result)
        return;
    job_.start([state = result->state](const std::stop_token& stop) { return asChart(bisectionMatrix(*state, stop)); },
               [this, title](const ChartMatrix& matrix) {
                   if (matrix.cells.empty())
                       showNothing(title, tr("This fabric has no two parts to measure between."));
                   else
                       showMatrix(matrix, largestCell(matrix), hottestFlowGbps(matrix));
               });
}

} // namespace closeup
