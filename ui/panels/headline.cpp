#include "ui/panels/headline.h"

#include "core/scenario/summary.h"
#include "ui/document/workspace.h"
#include "ui/map/paint/draw_list.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QPainter>

namespace closeup {

class Headline::Tile : public QWidget {
public:
    explicit Tile(const Workspace& workspace) : workspace_(workspace) {}

    void showFigure(const Figure& figure, const Figure* baseline) {
        figure_ = figure;
        change_ = baseline != nullptr ? changeOf(figure, *baseline) : FigureChange();
        setObjectName("tile." + figure.key);
        setAccessibleName(figure.title);
        setAccessibleDescription((formatValue(figure) + ' ' + change_.text).trimmed());
        QStringList lines{figure.title + ": " + formatValue(figure), figure.note};
        if (!change_.text.isEmpty())
            lines << (workspace_.document().hasPinnedBaseline() ? Headline::tr("Pinned baseline: %1")
                                                                : Headline::tr("Healthy: %1"))
                         .arg(formatValue(*baseline));
        lines.removeAll(QString());
        setToolTip(plainToolTip(lines.join('\n')));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = workspace_.theme();
        const QRectF inside = QRectF(rect()).adjusted(11, 5, -11, -5);
        const auto fitted = [](const QString& text, double room, int size) {
            return QFontMetricsF(uiFont(size)).elidedText(text, Qt::ElideRight, room);
        };
        const QRectF titleRow(inside.topLeft(), QSizeF(inside.width(), 18));
        const QRectF valueRow = titleRow.adjusted(0, 18, 0, 24);
        const QRectF noteRow = titleRow.translated(0, 40);
        const QString value = formatValue(figure_);
        const double changeWidth = change_.text.isEmpty() ? 0 : textWidth(change_.text, 12, QFont::DemiBold) + 6;
        const int valueSize = textWidth(value, 19, QFont::DemiBold) + changeWidth <= inside.width() ? 19 : 15;
        const bool changeIsBesideValue = textWidth(value, valueSize, QFont::DemiBold) + changeWidth <= inside.width();
        QPainter painter(this);
        paintShapes(
            painter,
            {BoxShape{rect(), 7, theme.isDark ? theme.card : theme.panel},
             TextShape{titleRow, fitted(figure_.title, inside.width(), 12), theme.mutedText, 12, QFont::Normal,
                       Qt::AlignLeft},
             TextShape{valueRow, value, workspace_.document().isCurrent() ? theme.text : theme.mutedText, valueSize,
                       QFont::DemiBold, Qt::AlignLeft},
             TextShape{changeIsBesideValue ? valueRow : noteRow, change_.text,
                       change_.isWorse    ? theme.failure
                       : change_.isBetter ? theme.good
                                          : theme.mutedText,
                       12, QFont::DemiBold, Qt::AlignRight},
             TextShape{noteRow, fitted(figure_.note, inside.width() - (changeIsBesideValue ? 0 : changeWidth), 11),
                       blend(theme.mutedText, theme.card, 0.2), 11, QFont::Normal, Qt::AlignLeft}});
    }

private:
    const Workspace& workspace_;
    Figure figure_;
    FigureChange change_;
};

Headline::Headline(Workspace& workspace, QWidget* parent) : Panel(workspace, parent), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(12, 10, 12, 2);
    row_->setSpacing(8);
    setFixedHeight(80);
}

void Headline::refresh() {
    const Document& document = workspace().document();
    const QStringList keys = document.result() ? headlineKeys(*document.result()) : QStringList();
    const Summary figures = document.result() ? summarize(*document.result()) : Summary();
    const Summary baseline = document.baseline() && document.isCurrent() ? summarize(*document.baseline()) : Summary();
    // Two simulations that have come differently far cannot be compared.
    const bool isSimulating =
        !baseline.empty() && (document.result()->pending.simulation || document.baseline()->pending.simulation);
    while (std::ssize(tiles_) < keys.size())
        row_->addWidget(tiles_.emplace_back(new Tile(workspace())), 1);
    for (qsizetype index = 0; index < std::ssize(tiles_); ++index) {
        const Figure* figure = findFigure(figures, keys.value(index));
        tiles_[index]->setVisible(figure != nullptr);
        if (figure != nullptr)
            tiles_[index]->showFigure(
                *figure, isSimulating && figure->key == "paused_links" ? nullptr : findFigure(baseline, figure->key));
    }
}

} // namespace closeup
