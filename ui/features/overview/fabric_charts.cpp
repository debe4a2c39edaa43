// The charts of the whole fabric: the matrices of load and bisection, and a histogram.

#include "core/analysis/wording/wording.h"
#include "core/engine/bisection/matrix.h"
#include "core/model/base/text.h"
#include "ui/features/overview/chart_panels.h"
#include "ui/features/overview/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/shell/document/workspace.h"

#include <qcustomplot.h>

namespace closeup {
namespace {

/// Less flow is worse. The scale spans a tenth at least, so that equal cells are cool and a small loss still shows.
double hottestFlowGbps(const ChartMatrix& matrix) {
    double lowest = 0.9 * largestCell(matrix);
    for (const ChartCell& cell : matrix.cells)
        lowest = std::min(lowest, cell.value.value_or(lowest));
    return lowest;
}

ChartMatrix asChart(const Fabric& fabric, const BisectionMatrix& flows) {
    ChartMatrix matrix{.title = Text::tr("Bisection: %1 × %1").arg(matrixPartTitle(fabric, flows).toLower()),
                       .rowTitle = Text::tr("From"),
                       .columnTitle = Text::tr("To"),
                       .quantity = Quantity::Gbps};
    for (std::size_t from = 0; from < flows.parts.size(); ++from) {
        matrix.rows.push_back({matrixPartName(fabric, flows.parts[from]), flows.parts[from]});
        for (std::size_t to = 0; to < flows.parts.size(); ++to) {
            ChartCell cell{.elements = flows.parts[from]};
            if (from != to) {
                cell.value = flows.gbps(from, to);
                cell.hasFailure = *cell.value == 0;
                cell.elements.insert(cell.elements.end(), flows.parts[to].begin(), flows.parts[to].end());
            }
            matrix.cells.push_back(std::move(cell));
        }
    }
    matrix.columns = matrix.rows;
    return matrix;
}

/// ToR × spine load, in the block that the selection was last in.
class LoadMatrixChart : public MatrixChart {
    Q_DECLARE_TR_FUNCTIONS(closeup::LoadMatrixChart)
public:
    explicit LoadMatrixChart(Workspace& workspace) : MatrixChart(workspace, "loadMatrix") {
        connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
            const UnitId block = workspace.selection().empty()
                                     ? UnitId()
                                     : blockShowing(workspace.fabric(), workspace.selection().front());
            if (block.valid() && std::exchange(block_, block) != block)
                scheduleRefresh();
        });
        connect(&workspace.document(), &Document::fabricChanged, this, [this] { block_ = {}; });
    }

private:
    void refresh() override {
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

    UnitId block_;
};

/// The maximum flow between each two blocks.
class BisectionMatrixChart : public BackgroundMatrixChart {
    Q_DECLARE_TR_FUNCTIONS(closeup::BisectionMatrixChart)
public:
    explicit BisectionMatrixChart(Workspace& workspace) : BackgroundMatrixChart(workspace, "bisectionMatrix") {}

private:
    void refresh() override {
        const ResultPtr result = workspace().document().result();
        const QString title = tr("Bisection: block × block");
        if (result && std::exchange(shown_, result->state).lock() == result->state)
            return;
        showNothing(title, tr("Solving…"));
        if (!result)
            return;
        job_.start([state = result->state](
                       const std::stop_token& stop) { return asChart(state->fabric(), bisectionMatrix(*state, stop)); },
                   [this, title](const ChartMatrix& matrix) {
                       if (matrix.cells.empty())
                           showNothing(title, tr("This fabric has no two parts to measure between."));
                       else
                           showMatrix(matrix, largestCell(matrix), hottestFlowGbps(matrix));
                   });
    }
};

constexpr int binCount = UtilizationHistogram::binCount;
/// Each tier takes this much of the axis: its bars, and a gap.
constexpr int tierPitch = binCount + 2;

/// Links by utilisation, a histogram for each tier side by side. A bar selects its links, and is outlined when one of
/// them is selected.
class HistogramChart : public ChartPanel {
    Q_DECLARE_TR_FUNCTIONS(closeup::HistogramChart)
public:
    explicit HistogramChart(Workspace& workspace) : ChartPanel(workspace, "histogram") {
        plot().xAxis->grid()->setVisible(false);
        plot().xAxis->setLabel(tr("Utilisation, 0 to 100 % in each tier"));
        plot().yAxis->ticker()->setTickCount(3);
        followSelection();
    }

private:
    void refresh() override {
        const ResultPtr result = workspace().document().result();
        const QString title = tr("Links by utilisation");
        histograms_ = result ? utilizationHistograms(*result) : std::vector<UtilizationHistogram>();
        if (histograms_.empty()) {
            showNothing(title, result ? tr("This fabric has no links.") : tr("Solving…"));
            return;
        }
        const Theme& theme = workspace().theme();
        const Palette palette = Palette::load(theme);
        const SelectionTest selection(workspace().fabric(), workspace().selection());
        const auto tiers = QSharedPointer<QCPAxisTickerText>::create();
        double tallest = 1;
        for (const UtilizationHistogram& histogram : histograms_)
            tallest =
                std::max(tallest, static_cast<double>(std::ranges::max(histogram.bins, {}, &Elements::size).size()));
        plot().clearPlottables();
        for (std::size_t tier = 0; tier < histograms_.size(); ++tier) {
            const auto first = static_cast<double>(tier * tierPitch);
            tiers->addTick(first + (binCount - 1) / 2.0, histograms_[tier].title);
            for (int bin = 0; bin < binCount; ++bin) {
                const Elements& links = histograms_[tier].bins[bin];
                if (links.empty())
                    continue;
                auto* bar = new QCPBars(plot().xAxis, plot().yAxis);
                // One saturated link among thousands must still make a bar that can be seen.
                bar->addData(first + bin, std::max(static_cast<double>(links.size()), tallest * 0.02));
                bar->setWidth(0.86);
                bar->setBrush(alongRamp(palette.ramp, (bin + 1.0) / binCount));
                bar->setPen(selection.touches(links) ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
            }
        }
        plot().xAxis->setTicker(tiers);
        plot().xAxis->setRange(-1, static_cast<double>(histograms_.size() * tierPitch) - 2);
        plot().yAxis->setRange(0, tallest * 1.04);
        showPlot(title);
    }

    void labelForExport(bool isExported) const override {
        plot().yAxis->setLabel(isExported ? tr("Links") : QString());
    }

    /// The tier and the bin at a place along the axis.
    std::optional<std::pair<std::size_t, int>> barAt(double position) const {
        const long place = std::lround(position);
        if (place < 0 || place / tierPitch >= std::ssize(histograms_) || place % tierPitch >= binCount)
            return std::nullopt;
        return std::pair(static_cast<std::size_t>(place / tierPitch), static_cast<int>(place % tierPitch));
    }

    QString readOutAt(QPointF coordinates) const override {
        const auto bar = barAt(coordinates.x());
        if (!bar)
            return {};
        const auto [tier, bin] = *bar;
        return tr("%1: %2 at %3 to %4")
            .arg(histograms_[tier].title,
                 formatCount(static_cast<double>(histograms_[tier].bins[bin].size()), tr("%1 link"), tr("%1 links")),
                 formatNumber(100.0 * bin / binCount), formatPercent((bin + 1.0) / binCount));
    }

    std::optional<Elements> elementsAt(QPointF coordinates) const override {
        const auto bar = barAt(coordinates.x());
        return bar ? std::optional(histograms_[bar->first].bins[bar->second]) : std::nullopt;
    }

    std::vector<UtilizationHistogram> histograms_;
};

} // namespace

QWidget* makeLoadMatrixChart(Workspace& workspace) {
    return new LoadMatrixChart(workspace);
}

QWidget* makeHistogramChart(Workspace& workspace) {
    return new HistogramChart(workspace);
}

QWidget* makeChartsPage(Workspace& workspace) {
    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->setSpacing(14);
    for (QWidget* chart : std::initializer_list<QWidget*>{makeTrafficMatrixChart(workspace), makeDemandChart(workspace),
                                                          new BisectionMatrixChart(workspace)})
        row->addWidget(chart, 1);
    return charts;
}

} // namespace closeup
