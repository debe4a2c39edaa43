#include "ui/kit/charts/chart_frame.h"

#include "ui/kit/picture/picture_dialog.h"
#include "ui/kit/picture/picture_file.h"
#include "ui/kit/picture/text_wrap.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"

#include <QPicture>
#include <qcustomplot.h>

namespace closeup {
namespace {

constexpr QSize exportedChartSize(1800, 1200);
/// An exported chart is laid out in at least this room, and scaled to the size asked for.
constexpr QSizeF minChartLayout(720, 360);
constexpr int chartMargin = 12;
constexpr int chartTitleHeight = 30;
constexpr int chartCaptionLineHeight = 16;

} // namespace

ChartFrame::ChartFrame(QWidget* parent)
    : QWidget(parent), title_(makeLabel({}, "heading")), export_(new QToolButton), reason_(makeParagraph({}, "muted")),
      plot_(new QCustomPlot) {
    title_->setMinimumWidth(1);
    plot_->setMinimumSize(150, 100);
    // So that its menu can be opened by key.
    plot_->setFocusPolicy(Qt::StrongFocus);
    plot_->setAutoAddPlottableToLegend(false);
    plot_->axisRect()->setMinimumMargins({2, 10, 8, 2});
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(3);
    QBoxLayout* top = makeRow({title_, export_});
    top->setStretchFactor(title_, 1);
    column->addLayout(top);
    column->addWidget(reason_, 1);
    column->addWidget(plot_, 1);
    reason_->hide();

    connect(plot_, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(readOutAt(coordinatesOf(event))), plot_);
    });
    connect(plot_, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            Q_EMIT pickedAt(coordinatesOf(event),
                            event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    });
    // QCustomPlot keeps the density of the screen on which it was made.
    connect(plot_, &QCustomPlot::beforeReplot, this, [this] { plot_->setBufferDevicePixelRatio(devicePixelRatioF()); });
    // The axes choose their labels by the size that the layout before gave them, so a new size takes a second one.
    connect(plot_, &QCustomPlot::afterLayout, this, [this, known = QSize()]() mutable {
        if (std::exchange(known, plot_->viewport().size()) != plot_->viewport().size())
            QTimer::singleShot(0, plot_, [this] { plot_->replot(); });
    });
    addExportActions();
}

void ChartFrame::addExportActions() {
    auto* menu = new QMenu(export_);
    closeup::addAction(*menu, "copyChart", tr("Copy picture"), {}, [this] {
        QGuiApplication::clipboard()->setImage(pictureImage(picture(exportedChartSize)));
        Q_EMIT announced(tr("Copied the chart."));
    });
    closeup::addAction(*menu, "exportChart", tr("Export picture…"), {}, [this] {
        const std::optional<PictureChoice> choice = askPictureChoice(this, tr("Export the chart"), {exportedChartSize});
        const QString path =
            choice ? askSavePath(this, tr("Export the chart"), "chart.png", pictureFilters()) : QString();
        if (!choice || path.isEmpty())
            return;
        writePicture(path, picture(choice->pixels));
        Q_EMIT announced(tr("Wrote %1").arg(path));
    });
    export_->setText(QStringLiteral("⋯"));
    export_->setToolTip(tr("Copy or export this chart"));
    export_->setAccessibleName(export_->toolTip());
    export_->setProperty("role", "crumb");
    export_->setStyleSheet("QToolButton { padding: 0 2px; } QToolButton::menu-indicator { image: none; }");
    export_->setPopupMode(QToolButton::InstantPopup);
    export_->setMenu(menu);
    export_->hide();
    plot_->setContextMenuPolicy(Qt::ActionsContextMenu);
    plot_->addActions(menu->actions());
}

void ChartFrame::setTheme(const Theme& theme) {
    theme_ = &theme;
    redraw();
}

void ChartFrame::setStale(bool isStale) {
    if (std::exchange(isStale_, isStale) != isStale)
        redraw();
}

Picture ChartFrame::picture(QSize pixels, bool hasHeader) const {
    const double scale = std::min(pixels.width() / minChartLayout.width(), pixels.height() / minChartLayout.height());
    const QSizeF size = QSizeF(pixels) / scale;
    const double room = size.width() - 2 * chartMargin;
    const QString title = title_->text();
    QStringList captions;
    for (const QString& caption :
         (isStale_ ? caption_ + '\n' + tr("The scenario has changed since.") : caption_).split('\n'))
        captions << wrappedLines(caption, room, 11, 2);
    const double top =
        hasHeader ? chartTitleHeight + static_cast<double>(captions.size()) * chartCaptionLineHeight + 4 : 0;
    const auto paintHeader = [=, &theme = *theme_](QPainter& painter) {
        constexpr int alignment = Qt::AlignLeft | Qt::AlignVCenter;
        painter.fillRect(QRectF({}, size), theme.panel);
        if (!hasHeader)
            return;
        painter.setFont(uiFont(15, QFont::DemiBold));
        painter.setPen(theme.text);
        painter.drawText(QRectF(chartMargin, 6, room, 24), alignment, title);
        painter.setFont(uiFont(11));
        painter.setPen(theme.mutedText);
        for (int line = 0; line < captions.size(); ++line)
            painter.drawText(
                QRectF(chartMargin, chartTitleHeight + line * chartCaptionLineHeight, room, chartCaptionLineHeight),
                alignment, captions[line]);
    };
    // Recorded, so that it stays a vector drawing and can be painted after the chart has moved on.
    QPicture recording;
    QCPPainter recorder(&recording);
    recorder.setMode(QCPPainter::pmVectorized);
    recorder.setMode(QCPPainter::pmNonCosmetic);
    labelForExport(true);
    // The axes choose their labels by the size that the layout before gave them.
    const QSize plotSize(static_cast<int>(room), std::max(100, static_cast<int>(size.height() - top) - chartMargin));
    plot_->toPixmap(plotSize.width(), plotSize.height(), 0.05);
    plot_->toPainter(&recorder, plotSize.width(), plotSize.height());
    recorder.end();
    labelForExport(false);
    plot_->replot();
    plot_->replot(QCustomPlot::rpQueuedReplot);

    return {pixels, title, [=](QPainter& painter) {
                painter.scale(scale, scale);
                paintHeader(painter);
                painter.translate(chartMargin, top);
                // A recording is played back at its own resolution, which is the screen's.
                painter.scale(1.0 * recording.logicalDpiX() / painter.device()->logicalDpiX(),
                              1.0 * recording.logicalDpiY() / painter.device()->logicalDpiY());
                painter.drawPicture(0, 0, recording);
            }};
}

void ChartFrame::showPlot(const QString& title) {
    title_->setText(title);
    title_->setToolTip(plainToolTip(title));
    plot_->setAccessibleName(title);
    reason_->hide();
    plot_->show();
    export_->show();
    applyColors();
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ChartFrame::showNothing(const QString& title, const QString& reason) {
    title_->setText(title);
    reason_->setText(reason);
    plot_->hide();
    export_->hide();
    reason_->show();
}

void ChartFrame::applyColors() {
    const Theme& theme = *theme_;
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

QPointF ChartFrame::coordinatesOf(const QMouseEvent* event) const {
    return {plot_->xAxis->pixelToCoord(event->position().x()), plot_->yAxis->pixelToCoord(event->position().y())};
}

} // namespace closeup
