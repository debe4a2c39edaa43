// Rewrites the figures of docs/validation.md, and its chart, from a fresh run of every reference case.

#include "core/io/text/output_file.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "tests/support/clos_reference.h"
#include "tests/support/packet_reference.h"
#include "tests/validation/collectives_section.h"
#include "tests/validation/markdown.h"

#include <qcustomplot.h>

#include <algorithm>

using namespace closeup;

namespace {

using Comparison = test::ReferenceComparison;
using Comparisons = std::vector<Comparison>;

struct FamilyStyle {
    Comparison::Family family;
    const char* title;
    QRgb color;
    QCPScatterStyle::ScatterShape shape;
};

constexpr std::array familyStyles{
    FamilyStyle{Comparison::Family::PfcAlone, "PFC alone", 0x0072b2, QCPScatterStyle::ssCircle},
    FamilyStyle{Comparison::Family::DefaultDcqcn, "DCQCN", 0xd55e00, QCPScatterStyle::ssCross},
    FamilyStyle{Comparison::Family::OtherDcqcnTimers, "DCQCN, other timers", 0x009e73, QCPScatterStyle::ssTriangle}};

/// Everything from this heading on is generated.
const QByteArray resultsHeading = "## Results\n";

QString scoreTable(const Comparisons& all) {
    QString text = tableHead({"Long flows", "Cases", "Every role's rate within 10 %", "Within 15 %",
                              "Every paused fraction within 0.06", "Median error of the peak queue"});
    for (const FamilyStyle& style : familyStyles) {
        std::array<int, 3> within{};
        std::vector<double> queueErrors;
        for (const Comparison& each : all) {
            if (each.family != style.family || !each.hasLongFlows())
                continue;
            within[0] += each.rateError() <= 0.10 ? 1 : 0;
            within[1] += each.rateError() <= 0.15 ? 1 : 0;
            within[2] += each.pauseError() <= 0.06 ? 1 : 0;
            queueErrors.push_back(std::abs(each.peakQueueBytes.relativeError()));
        }
        std::ranges::sort(queueErrors);
        QStringList cells{style.title, QString::number(queueErrors.size())};
        for (const int count : within)
            cells << QString("%1 (%2)").arg(count).arg(
                formatPercent(count / static_cast<double>(queueErrors.size()), 0));
        text += tableRow(cells << formatPercent(queueErrors[queueErrors.size() / 2]));
    }
    return text;
}

QString completionTable(const Comparisons& all) {
    QString text = tableHead({"All-to-all: last completion", "Packets, µs", "Closeup, µs", "Error"});
    for (const Comparison& each : all) {
        if (!each.hasLongFlows()) {
            text += tableRow({'`' + each.name + '`', formatNumber(each.completion.reference),
                              formatNumber(each.completion.simulated), signedPercent(each.completion.relativeError())});
        }
    }
    return text;
}

QString missTable(const Comparisons& all) {
    QString text = tableHead({"Case", "Figure", "Packets", "Closeup", "Error"});
    for (const Comparison& each : all) {
        if (each.hasLongFlows() && each.rateError() > 0.10) {
            const Comparison::Pair& rate = each.worstRate();
            text +=
                tableRow({'`' + each.name + '`', "Rate of `" + rate.name + "`, Gb/s", formatNumber(rate.reference, 1),
                          formatNumber(rate.simulated, 1), signedPercent(rate.relativeError())});
        }
        if (const Comparison::Pair& pause = each.worstPause; each.pauseError() > 0.06) {
            text += tableRow({'`' + each.name + '`', "Paused fraction of `" + pause.name + '`',
                              formatNumber(pause.reference, 2), formatNumber(pause.simulated, 2),
                              formatNumber(pause.simulated - pause.reference, 2)});
        }
    }
    return text;
}

QString closTable(const std::vector<test::ClosComparison>& all, bool ofStandIns) {
    QString text = tableHead({"Case", "Flows", "Per-flow error", "Slowest flow, Gb/s: packets", "Closeup",
                              "Largest mean queue, kB: packets", "Closeup"});
    for (const test::ClosComparison& each : all) {
        if (each.isStandIn != ofStandIns)
            continue;
        text += tableRow({'`' + each.name + '`', QString::number(each.packets.gbps.size()),
                          formatPercent(each.perFlowError()), formatNumber(std::ranges::min(each.packets.gbps), 2),
                          formatNumber(std::ranges::min(each.fluid.gbps), 2),
                          formatNumber(each.packets.queueBytes / 1e3), formatNumber(each.fluid.queueBytes / 1e3)});
    }
    return text;
}

QString closResults() {
    const std::vector<test::ClosComparison> all = test::compareWithClosReference();
    return "\n## Results on Clos fabrics\n" + closTable(all, false) +
           "\nOnly for reference, since Closeup lacks these controls:\n" + closTable(all, true);
}

/// Closeup against the packet simulator, with the band of the tolerance about the diagonal.
void addScatter(QCustomPlot& plot, const Comparisons& all, bool ofRates) {
    auto* panel = new QCPAxisRect(&plot);
    plot.plotLayout()->addElement(0, ofRates ? 0 : 1, panel);
    QCPAxis* packets = panel->axis(QCPAxis::atBottom);
    QCPAxis* fluid = panel->axis(QCPAxis::atLeft);
    const QString figure = ofRates ? "mean rate of each role, Gb/s" : "paused fraction, worst link of each case";
    packets->setLabel("Packet simulator: " + figure);
    fluid->setLabel(ofRates ? "Closeup (dashed: ±10 %)" : "Closeup (dashed: ±0.06)");
    const QCPRange range = ofRates ? QCPRange(2, 260) : QCPRange(-0.03, 1.03);
    for (QCPAxis* axis : {packets, fluid}) {
        if (ofRates) {
            axis->setScaleType(QCPAxis::stLogarithmic);
            const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
            for (const int gbps : {2, 5, 10, 20, 50, 100, 200})
                ticker->addTick(gbps, QString::number(gbps));
            axis->setTicker(ticker);
        }
        axis->setRange(range);
        axis->grid()->setLayer("grid");
    }
    for (const double side : {-1, 1}) {
        QCPGraph* band = plot.addGraph(packets, fluid);
        for (const double value : {range.lower, range.upper})
            band->addData(value, ofRates ? value * (1 + 0.1 * side) : value + 0.06 * side);
        band->setPen(QPen(Qt::gray, 1, Qt::DashLine));
    }
    auto* legend = new QCPLegend;
    panel->insetLayout()->addElement(legend, Qt::AlignTop | Qt::AlignLeft);
    legend->setLayer("legend");
    legend->setBorderPen(Qt::NoPen);
    for (const FamilyStyle& style : familyStyles) {
        QCPGraph* points = plot.addGraph(packets, fluid);
        points->setLineStyle(QCPGraph::lsNone);
        points->setScatterStyle({style.shape, QColor(style.color), 7});
        points->setName(style.title);
        points->addToLegend(legend);
        for (const Comparison& each : all) {
            if (each.family != style.family || !each.hasLongFlows())
                continue;
            for (const Comparison::Pair& pair : ofRates ? each.roleRates : std::vector{each.worstPause})
                points->addData(pair.reference, pair.simulated);
        }
    }
}

QByteArray chartPng(const Comparisons& all) {
    QCustomPlot plot;
    plot.setAutoAddPlottableToLegend(false);
    plot.plotLayout()->clear();
    addScatter(plot, all, true);
    addScatter(plot, all, false);
    QBuffer png;
    plot.toPixmap(900, 420, 1.5).save(&png, "PNG");
    return png.data();
}

} // namespace

int main(int argc, char** argv) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QDir docs(QApplication::arguments().value(1, "docs"));
    QFile page(docs.filePath("validation.md"));
    const QByteArray old = page.open(QIODevice::ReadOnly) ? page.readAll() : QByteArray();
    if (!old.contains(resultsHeading))
        throw InputError({page.fileName()}, "no page with a Results heading; give the docs folder as the argument");
    const Comparisons all = test::compareWithPacketReference();
    const QString results = scoreTable(all) + "\n![Closeup against the packet simulator](images/validation.png)\n" +
                            completionTable(all) + "\n## The cases that miss\n" + missTable(all) + closResults();
    writeFiles({{page.fileName(), old.left(old.indexOf(resultsHeading)) + resultsHeading + results.toUtf8()},
                {docs.filePath("images/validation.png"), chartPng(all)}});
    test::writeCollectivesSection(docs);
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 2;
}
