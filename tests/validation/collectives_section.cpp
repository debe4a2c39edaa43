#include "tests/validation/collectives_section.h"

#include "core/io/text/output_file.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "tests/support/hardware_reference.h"
#include "tests/validation/markdown.h"

#include <qcustomplot.h>

#include <algorithm>

namespace closeup::test {
namespace {

using Points = std::vector<CollectivePoint>;

const QByteArray startMark = "<!-- closeup_validation writes from here -->\n";
const QByteArray endMark = "<!-- to here -->\n";

QString errorText(const MeasuredAndModelled& pair) {
    return signedPercent(pair.ratio() - 1);
}

QString collectiveScores(const Points& points) {
    QString text = tableHead({"Buffer", "Close means", "Required", "Close"});
    for (const bool large : {true, false}) {
        const auto judged = std::ranges::count(points, large, &CollectivePoint::isLarge);
        const auto close = std::ranges::count_if(
            points, [&](const CollectivePoint& point) { return point.isLarge() == large && point.isClose(); });
        const QString share = formatPercent(static_cast<double>(close) / static_cast<double>(judged), 0);
        text += tableRow({large ? "1 GiB and up" : "Smaller", large ? "Within 15 %" : "Within a factor of 1.5",
                          large ? "85 %" : "75 %", QString("%1 of %2 (%3)").arg(close).arg(judged).arg(share)});
    }
    return text;
}

QString collectiveMisses(const Points& points) {
    QString text = tableHead({"The points that miss", "MiB", "Measured, GB/s", "Closeup, GB/s", "Error"});
    for (const CollectivePoint& point : points) {
        if (!point.isClose())
            text += tableRow({'`' + point.name + '`', formatNumber(point.bytes / (1U << 20U)),
                              formatNumber(point.measured), formatNumber(point.modelled), errorText(point)});
    }
    return text;
}

QString expertTable() {
    QString text = tableHead({"DeepEP: dispatch and combine", "EP", "Measured", "Closeup", "Error"});
    const auto add = [&](const QString& title, const QString& unit, const std::vector<MeasuredAndModelled>& rows) {
        for (const MeasuredAndModelled& row : rows)
            text += tableRow({title, row.name, formatNumber(row.measured) + unit, formatNumber(row.modelled) + unit,
                              errorText(row)});
    };
    add("4,096 tokens, a copy for each server", " GB/s", compareWithDeepEpNormal());
    add("128 tokens, a copy for each expert", " µs", compareWithDeepEpLowLatency());
    return text;
}

QString scalingTable() {
    QString text = tableHead({"NVIDIA's weak scaling", "GPUs", "First step, s", "Measured growth", "Closeup's growth"});
    for (const ScalingRow& row : compareWithWeakScaling())
        text += tableRow({row.name, formatNumber(row.firstGpus) + " to " + formatNumber(row.lastGpus),
                          formatNumber(row.firstStepS, 2), signedPercent(row.measured / row.firstStepS - 1),
                          signedPercent(row.modelled / row.firstStepS - 1)});
    return text;
}

/// Closeup against the measurements, with the band of the tolerance about the diagonal.
void addCollectivePanel(QCustomPlot& plot, const Points& points, bool large) {
    auto* panel = new QCPAxisRect(&plot);
    plot.plotLayout()->addElement(0, large ? 0 : 1, panel);
    QCPAxis* measured = panel->axis(QCPAxis::atBottom);
    QCPAxis* modelled = panel->axis(QCPAxis::atLeft);
    measured->setLabel(QString("Measured bus bandwidth, GB/s: ") + (large ? "1 GiB and up" : "smaller buffers"));
    modelled->setLabel(large ? "Closeup (dashed: ±15 %)" : "Closeup (dashed: a factor of 1.5)");
    const QCPRange range(25, 1200);
    for (QCPAxis* axis : {measured, modelled}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const int tick : {30, 50, 100, 200, 500, 1000})
            ticker->addTick(tick, QString::number(tick));
        axis->setTicker(ticker);
        axis->setRange(range);
        axis->grid()->setLayer("grid");
    }
    for (const double factor : {large ? 0.85 : 1 / 1.5, large ? 1.15 : 1.5}) {
        QCPGraph* band = plot.addGraph(measured, modelled);
        band->addData({range.lower, range.upper}, {range.lower * factor, range.upper * factor});
        band->setPen(QPen(Qt::gray, 1, Qt::DashLine));
    }
    auto* legend = new QCPLegend;
    panel->insetLayout()->addElement(legend, Qt::AlignBottom | Qt::AlignRight);
    legend->setLayer("legend");
    legend->setBorderPen(Qt::NoPen);
    for (const auto& [kind, color, shape] : {std::tuple("all-reduce", 0x0072b2, QCPScatterStyle::ssCircle),
                                             {"all-gather", 0xd55e00, QCPScatterStyle::ssCross},
                                             {"all-to-all", 0x009e73, QCPScatterStyle::ssTriangle}}) {
        QCPGraph* marks = plot.addGraph(measured, modelled);
        marks->setLineStyle(QCPGraph::lsNone);
        marks->setScatterStyle({shape, QColor(color), 7});
        marks->setName(kind);
        marks->addToLegend(legend);
        for (const CollectivePoint& point : points) {
            if (point.isLarge() == large && point.name.contains(kind))
                marks->addData(point.measured, point.modelled);
        }
    }
}

QByteArray collectivesPng(const Points& points) {
    QCustomPlot plot;
    plot.setAutoAddPlottableToLegend(false);
    plot.plotLayout()->clear();
    addCollectivePanel(plot, points, true);
    addCollectivePanel(plot, points, false);
    QBuffer png;
    plot.toPixmap(900, 420, 1.5).save(&png, "PNG");
    return png.data();
}

} // namespace

void writeCollectivesSection(const QDir& docs) {
    QFile page(docs.filePath("validation.md"));
    const QByteArray old = page.open(QIODevice::ReadOnly) ? page.readAll() : QByteArray();
    if (!old.contains(startMark) || !old.contains(endMark))
        throw InputError({page.fileName()}, "no page with the marks; give the docs folder as the argument");
    const Points points = compareWithNcclTests();
    const QString section = collectiveScores(points) + "\n![Closeup against nccl-tests](images/collectives.png)\n" +
                            collectiveMisses(points) + expertTable() + scalingTable() + '\n';
    writeFiles({{page.fileName(),
                 old.left(old.indexOf(startMark)) + startMark + section.toUtf8() + old.mid(old.indexOf(endMark))},
                {docs.filePath("images/collectives.png"), collectivesPng(points)}});
}

} // namespace closeup::test
