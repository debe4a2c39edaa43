#include "ui/charts/chart.h"

#include "core/scenario/description.h"
#include "ui/document/workspace.h"
#include "ui/map/paint/draw_list.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QPicture>
#include <qcustomplot.h>

namespace closeup {
namespace {

constexpr QSize exportedChartSize(1800, 1200);
/// An exported chart is laid out this wide, and scaled to the size asked for.
constexpr double chartLayoutWidth = 720;
constexpr int chartHeaderHeight = 52;

} // namespace

Chart::Chart(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), title_(makeLabel({}, "heading")), reason_(makeParagraph({}, "muted")),
      plot_(new QCustomPlot) {
    title_->setMinimumWidth(1);
    plot_->setMinimumSize(150, 100);
    // So that its menu can be opened by key.
    plot_->setFocusPolicy(Qt::StrongFocus);
    plot_->setAutoAddPlottableToLegend(false);
    plot_->axisRect()->setMinimumMargins({2, 10, 8, 2});
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(3);
    column->addWidget(title_);
    column->addWidget(reason_, 1);
    column->addWidget(plot_, 1);
    reason_->hide();

    connect(plot_, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(readOutAt(coordinatesOf(event))), plot_);
    });
    connect(plot_, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            pickAt(coordinatesOf(event), event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    });
    // QCustomPlot keeps the density of the screen on which it was made.
    connect(plot_, &QCustomPlot::beforeReplot, this, [this] { plot_->setBufferDevicePixelRatio(devicePixelRatioF()); });
    // The axes choose their labels by the size that the layout before gave them, so a new size takes a second one.
    connect(plot_, &QCustomPlot::afterLayout, this, [this, known = QSize()]() mutable {
        if (std::exchange(known, plot_->viewport().size()) != plot_->viewport().size())
            QTimer::singleShot(0, plot_, [this] { plot_->replot(); });
    });
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Copy picture")), &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setImage(pictureImage(picture(exportedChartSize))); });
    connect(addAction(tr("Export picture…")), &QAction::triggered, this, [this] {
        if (const QString path = askSavePath(this, tr("Export the chart"), "chart.png", pictureFilters());
            !path.isEmpty())
            runOrExplain(window(), [&] { writePicture(path, picture(exportedChartSize)); });
    });
    // The plot passes no mouse event on to its parent.
    plot_->setContextMenuPolicy(Qt::ActionsContextMenu);
    plot_->addActions(actions());
}

Picture Chart::picture(QSize pixels) const {
    const double scale = pixels.width() / chartLayoutWidth;
    const QSizeF size = QSizeF(pixels) / scale;
    const Theme& theme = workspace().theme();
    // Recorded, so that it stays a vector drawing and can be painted after the chart has moved on.
    QPicture recording;
    QCPPainter recorder(&recording);
    recorder.setMode(QCPPainter::pmVectorized);
    recorder.setMode(QCPPainter::pmNonCosmetic);
    plot_->toPainter(&recorder, static_cast<int>(size.width()) - 24,
                     static_cast<int>(size.height()) - chartHeaderHeight - 10);
    recorder.end();
    plot_->replot();
    const QString caption =
        QFontMetricsF(uiFont(11))
            .elidedText(scenarioCaption(workspace().document().scenario()), Qt::ElideRight, size.width() - 24);
    const std::vector<Shape> header{
        FillShape{{QPointF(), size}, theme.panel.rgb()},
        TextShape{{12, 6, size.width(), 24}, title_->text(), theme.text, 15, QFont::DemiBold, Qt::AlignLeft},
        TextShape{{12, 28, size.width(), 18}, caption, theme.mutedText, 11, QFont::Normal, Qt::AlignLeft}};
    return {pixels, title_->text(), [=](QPainter& painter) {
                painter.scale(scale, scale);
                paintShapes(painter, header);
                painter.translate(12, chartHeaderHeight);
                // A recording is played back at its own resolution, which is the screen's.
                painter.scale(1.0 * recording.logicalDpiX() / painter.device()->logicalDpiX(),
                              1.0 * recording.logicalDpiY() / painter.device()->logicalDpiY());
                painter.drawPicture(0, 0, recording);
            }};
}

void Chart::showPlot(const QString& title) {
    title_->setText(title);
    title_->setToolTip(plainToolTip(title));
    plot_->setAccessibleName(title);
    reason_->hide();
    plot_->show();
    applyColors();
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::showNothing(const QString& title, const QString& reason) {
    title_->setText(title);
    reason_->setText(reason);
    plot_->hide();
    reason_->show();
}

void Chart::applyColors() {
    const Theme& theme = workspace().theme();
    plot_->setBackground(theme.panel);
    QList<QCPAxis*> axes = plot_->axisRect()->axes();
    for (QCPLayoutElement* element : plot_->plotLayout()->elements(false)) {
        if (const auto* scale = qobject_cast<QCPColorScale*>(element))
            axes << scale->axis()->axisRect()->axes();
    }
    for (QCPAxis* axis : axes) {
        axis->setBasePen(QPen(theme.border));
        axis->setTickPen(QPen(theme.border));
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setTickLabelFont(uiFont(10));
        axis->setTickLabelColor(theme.mutedText);
        axis->setTickLabelPadding(2);
        axis->setLabelFont(uiFont(11));
        axis->setLabelColor(theme.mutedText);
        axis->setLabelPadding(2);
        axis->setPadding(0);
        axis->grid()->setPen(QPen(withAlpha(theme.border, 0.5)));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot_->legend->setFont(uiFont(11));
    plot_->legend->setTextColor(theme.text);
    plot_->legend->setBrush(withAlpha(theme.panel, 0.85));
    plot_->legend->setBorderPen(Qt::NoPen);
}

QPointF Chart::coordinatesOf(const QMouseEvent* event) const {
    return {plot_->xAxis->pixelToCoord(event->position().x()), plot_->yAxis->pixelToCoord(event->position().y())};
}

} // namespace closeup
