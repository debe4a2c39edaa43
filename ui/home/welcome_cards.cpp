#include "ui/home/welcome_cards.h"

#include "ui/document/workspace.h"
#include "ui/map/paint/draw_list.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <array>

namespace closeup {
namespace {

// The tour's card is a night scene in either theme.
constexpr QRgb tourDeep = 0x0f2740;
constexpr QRgb tourBright = 0x145c6e;
constexpr QRgb tourLink = 0x3fc1b9;
constexpr QRgb tourHot = 0xffa53a;

TextShape fittedLine(const QRectF& room, const QString& text, const QColor& color, int size,
                     QFont::Weight weight = QFont::Normal) {
    return {room,   QFontMetricsF(uiFont(size, weight)).elidedText(text, Qt::ElideRight, room.width()),
            color,  size,
            weight, Qt::AlignLeft};
}

/// Two rows of switches, each joined to all of the other row, with one path picked out.
struct ClosEmblem {
    int uppers;
    int lowers;
    /// The path climbs from the first of these lower switches to the upper one, and comes down at the last.
    std::array<int, 3> path;
    QSizeF switchSize;
    QColor switchColor;
    QColor linkColor;
    QColor pathColor;
};

void paintEmblem(QPainter& painter, const QRectF& area, const ClosEmblem& emblem) {
    const auto upper = [&](int index) {
        return QPointF(area.left() + area.width() * (index + 1) / (emblem.uppers + 1), area.top());
    };
    const auto lower = [&](int index) {
        return QPointF(area.left() + area.width() * index / (emblem.lowers - 1), area.bottom());
    };
    const auto join = [&](int from, int to, const QPen& pen) {
        QPainterPath curve(lower(from));
        curve.cubicTo({lower(from).x(), area.center().y()}, {upper(to).x(), area.center().y()}, upper(to));
        painter.strokePath(curve, pen);
    };
    for (int from = 0; from < emblem.lowers; ++from) {
        for (int to = 0; to < emblem.uppers; ++to)
            join(from, to, QPen(emblem.linkColor, 1));
    }
    for (const int end : {emblem.path[0], emblem.path[2]})
        join(end, emblem.path[1], QPen(emblem.pathColor, 1 + emblem.switchSize.height() / 6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(emblem.switchColor);
    for (int index = 0; index < emblem.uppers + emblem.lowers; ++index) {
        QRectF box(QPointF(), emblem.switchSize);
        box.moveCenter(index < emblem.uppers ? upper(index) : lower(index - emblem.uppers));
        painter.drawRoundedRect(box, box.height() / 3, box.height() / 3);
    }
}

} // namespace

WelcomeCard::WelcomeCard(const Workspace& workspace, const QString& title, const QString& detail)
    : workspace_(workspace), title_(title) {
    setText(plainMenuText(title));
    setAccessibleDescription(detail);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void WelcomeCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

TourCard::TourCard(const Workspace& workspace, const QString& title, const QString& detail)
    : WelcomeCard(workspace, title, detail) {
    setFixedHeight(148);
}

void TourCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int brightness = underMouse() ? 120 : 100;
    QLinearGradient sky(rect().topLeft(), rect().bottomRight());
    sky.setColorAt(0, QColor(tourDeep).lighter(brightness));
    sky.setColorAt(1, QColor(tourBright).lighter(brightness));
    painter.setPen(withAlpha(tourLink, underMouse() ? 0.9 : 0.4));
    painter.setBrush(sky);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    const QColor white = Theme::dark().text;
    paintEmblem(painter, QRectF(28, 20, width() - 56, 54),
                {4, 8, {1, 2, 6}, {20, 8}, white, withAlpha(tourLink, 0.45), tourHot});

    const QRectF play(width() - 54, height() - 52, 38, 38);
    const QPointF middle = play.center();
    const QRectF line(17, play.top() - 3, play.left() - 25, 24);
    paintShapes(painter,
                {fittedLine(line, title(), white, 16, QFont::DemiBold),
                 fittedLine(line.translated(0, 21), accessibleDescription(), withAlpha(white, 0.8), 12),
                 BoxShape{play, play.width() / 2, tourHot},
                 PolygonShape{QPolygonF({middle + QPointF(-5, -8), middle + QPointF(9, 0), middle + QPointF(-5, 8)}),
                              tourDeep}});
}

EntryCard::EntryCard(const Workspace& workspace, const QString& title, const QString& detail,
                     std::optional<int> exampleIndex)
    : WelcomeCard(workspace, title, detail), exampleIndex_(exampleIndex) {
    setFixedHeight(46);
    setToolTip(plainToolTip(detail));
}

void EntryCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace().theme();
    const QRectF tile(5, 6, 40, 34);
    const QRectF line(tile.right() + 11, 5, width() - tile.right() - 17, 19);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (underMouse())
        paintShapes(painter, {BoxShape{rect(), 8, theme.card}});
    paintShapes(painter, {BoxShape{tile, 6, theme.canvas, theme.border},
                          fittedLine(line, title(), theme.text, 13, QFont::Medium),
                          fittedLine(line.translated(0, 17), accessibleDescription(), theme.mutedText, 12)});
    if (exampleIndex_) {
        const int index = *exampleIndex_;
        paintEmblem(painter, tile.adjusted(9, 9, -9, -9),
                    {2,
                     3,
                     {index % 3, index % 2, (index + 2) % 3},
                     {6, 4},
                     theme.mutedText,
                     theme.border,
                     categoryColor(index)});
        return;
    }
    const QRectF paper = tile.adjusted(13, 8, -13, -8);
    std::vector<Shape> shapes{BoxShape{paper, 2, {}, theme.accent}};
    for (const double y : {5.5, 9.5, 13.5})
        shapes.emplace_back(
            LineShape{{paper.left() + 3, paper.top() + y, paper.right() - 3, paper.top() + y}, theme.accent});
    paintShapes(painter, shapes);
}

} // namespace closeup
