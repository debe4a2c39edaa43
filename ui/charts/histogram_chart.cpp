#include "ui/charts/histogram_chart.h"

#include "core/base/text.h"
#include "ui/charts/matrix_chart.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace closeup {
namespace {

constexpr int binCount = UtilizationHistogram::binCount;
/// Each tier takes this much of the axis: its bars, and a gap.
constexpr int tierPitch = binCount + 2;

} // namespace

HistogramChart::HistogramChart(Workspace& workspace, QWidget* parent) : Chart(workspace, parent) {
    plot().xAxis->grid()->setVisible(false);
    plot().xAxis->setLabel(tr("Utilisation, 0 to 100 % in each tier"));
    plot().yAxis->ticker()->setTickCount(3);
    followSelection();
}

void HistogramChart::refresh() {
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
        tallest = std::max(tallest, static_cast<double>(std::ranges::max(histogram.bins, {}, &Elements::size).size()));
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

void HistogramChart::labelForExport(bool isExported) const {
    plot().yAxis->setLabel(isExported ? tr("Links") : QString());
}

std::optional<std::pair<std::size_t, int>> HistogramChart::barAt(double position) const {
    const long place = std::lround(position);
    if (place < 0 || place / tierPitch >= std::ssize(histograms_) || place % tierPitch >= binCount)
        return std::nullopt;
    return std::pair(static_cast<std::size_t>(place / tierPitch), static_cast<int>(place % tierPitch));
}

QString HistogramChart::readOutAt(QPointF coordinates) const {
    const auto bar = barAt(coordinates.x());
    if (!bar)
        return {};
    const auto [tier, bin] = *bar;
    return tr("%1: %2 at %3 to %4")
        .arg(histograms_[tier].title,
             formatCount(static_cast<double>(histograms_[tier].bins[bin].size()), tr("%1 link"), tr("%1 links")),
             formatNumber(100.0 * bin / binCount), formatPercent((bin + 1.0) / binCount));
}

void HistogramChart::pickAt(QPointF coordinates, bool extendsSelection) {
    if (const auto bar = barAt(coordinates.x())) {
        const Elements links = histograms_[bar->first].bins[bar->second];
        extendsSelection ? workspace().toggleSelected(links) : workspace().reveal(links);
    }
}

} // namespace closeup
