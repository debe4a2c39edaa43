// The welcome page. It stands in the side panel's place, so that the map is in view and alive from the first moment,
// and gives way as soon as there is something to inspect.

#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "ui/features/home/home_parts.h"
#include "ui/features/home/recent_files.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/paint/draw_list.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/frame/panes.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/shell.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QScrollArea>

#include <array>
#include <memory>
#include <optional>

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

/// A painted button of the welcome page: a title, a line about it, and a picture.
class WelcomeCard : public QAbstractButton {
public:
    WelcomeCard(const QString& title, const QString& detail, int height) : title_(title) {
        setFixedHeight(height);
        setText(plainMenuText(title));
        setAccessibleDescription(detail);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    const QString& title() const { return title_; }

private:
    QString title_;
};

/// The large card that starts the tour.
class TourCard : public WelcomeCard {
public:
    TourCard() : WelcomeCard(Text::tr("Take the MegaScale tour"), Text::tr("From one server to 12,288 GPUs"), 148) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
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
        paintShapes(
            painter,
            {fittedLine(line, title(), white, 16, QFont::DemiBold),
             fittedLine(line.translated(0, 21), accessibleDescription(), withAlpha(white, 0.8), 12),
             BoxShape{play, play.width() / 2, tourHot},
             PolygonShape{QPolygonF({middle + QPointF(-5, -8), middle + QPointF(9, 0), middle + QPointF(-5, 8)}),
                          tourDeep}});
    }
};

/// A row for an example or a file.
class EntryCard : public WelcomeCard {
public:
    /// An example's picture is a small fabric, which `exampleIndex` varies; without one it is a sheet of paper.
    EntryCard(const Workspace& workspace, const QString& title, const QString& detail,
              std::optional<int> exampleIndex = {})
        : WelcomeCard(title, detail, 46), workspace_(workspace), exampleIndex_(exampleIndex) {
        setToolTip(plainToolTip(detail));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = workspace_.theme();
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

private:
    const Workspace& workspace_;
    std::optional<int> exampleIndex_;
};

constexpr auto welcomeSetting = "showsWelcome";
constexpr qsizetype maxRecentOnWelcome = 4;

class WelcomePage : public QWidget {
public:
    WelcomePage(Shell& shell, Panes& panes, RecentFiles& recent, QSettings& settings) : shell_(shell), recent_(recent) {
        setObjectName("welcomePage");
        QBoxLayout* whole = makeColumn(this);
        whole->setSpacing(0);
        QScrollArea* scroller = makeScroller(makeContent());
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        whole->addWidget(scroller, 1);
        whole->addWidget(makeFooter(panes, settings));
        connect(&recent, &RecentFiles::changed, this, &WelcomePage::showRecent);
        showRecent();
    }

private:
    void onClick(QAbstractButton& button, const std::function<void()>& action) {
        connect(&button, &QAbstractButton::clicked, this, [this, action] { runOrExplain(window(), action); });
    }

    QWidget* makeContent() {
        auto* content = new QWidget;
        QBoxLayout* column = makeColumn(content);
        column->setContentsMargins(14, 10, 14, 10);
        column->setSpacing(8);
        column->addWidget(makeLabel(Text::tr("Welcome to Closeup"), "banner"));
        column->addWidget(
            makeParagraph(Text::tr("The map is live. Click a switch and press F to see who is hurt."), "muted"));
        column->addSpacing(4);
        auto* card = new TourCard;
        onClick(*card, [this] { shell_.offers().takeTour(); });
        column->addWidget(card);
        column->addLayout(makeStarts());
        column->addWidget(makeParagraph(
            Text::tr("Or drop a file here: a cabling list, an ibnetdiscover dump, DOT, GraphML, a scenario…"), "hint"));
        recentPart_ = new QWidget;
        makeColumn(recentPart_)->setSpacing(0);
        column->addWidget(recentPart_);
        column->addLayout(makeExamples());
        column->addStretch();
        return content;
    }

    QLayout* makeStarts() {
        QPushButton* open =
            makeButton(Text::tr("Open your own fabric…"), [this] { shell_.shellActions().open->trigger(); }, "primary");
        QPushButton* design = makeButton(Text::tr("Design one…"), [this] { shell_.offers().designFabric(); });
        open->setMinimumHeight(34);
        design->setMinimumHeight(34);
        QBoxLayout* row = makeRow({open, design});
        row->setStretchFactor(open, 1);
        return row;
    }

    QLayout* makeExamples() {
        QBoxLayout* column = makeColumn();
        column->setSpacing(0);
        column->addWidget(makeLabel(Text::tr("Examples"), "section"));
        for (const Example& example : bundledExamples()) {
            if (example.name == tourExample)
                continue;
            auto* card = new EntryCard(shell_.workspace(), example.title, example.explanation, column->count() - 1);
            onClick(*card, [this, name = example.name] { shell_.files().openSource(name); });
            column->addWidget(card);
        }
        return column;
    }

    QWidget* makeFooter(Panes& panes, QSettings& settings) {
        auto* atStart = new QCheckBox(Text::tr("Show this page at start"));
        atStart->setToolTip(Text::tr("Help › Welcome page brings it back."));
        atStart->setChecked(settings.value(welcomeSetting, true).toBool());
        connect(atStart, &QCheckBox::toggled, this,
                [&settings](bool shows) { settings.setValue(welcomeSetting, shows); });
        auto* footer = new QFrame;
        footer->setProperty("role", "footer");
        footer->setLayout(
            makeRow({atStart, nullptr, makeButton(Text::tr("Close"), [&panes] { panes.uncoverSide(); })}));
        footer->layout()->setContentsMargins(14, 7, 14, 3);
        return footer;
    }

    void showRecent() {
        QLayout& list = *recentPart_->layout();
        clearLayout(list);
        list.addWidget(makeLabel(Text::tr("Recent files"), "section"));
        const QStringList paths = recent_.paths().mid(0, maxRecentOnWelcome);
        for (const QString& path : paths) {
            auto* card = new EntryCard(shell_.workspace(), QFileInfo(path).fileName(), folderForPeople(path));
            onClick(*card, [this, path] { recent_.open(path); });
            list.addWidget(card);
        }
        recentPart_->setVisible(!paths.isEmpty());
    }

    Shell& shell_;
    RecentFiles& recent_;
    QWidget* recentPart_ = nullptr;
};

} // namespace

void installWelcome(Shell& shell, Panes& panes, RecentFiles& recent, QSettings& settings, Launch launch) {
    // Made when first shown, and then kept.
    const auto page = std::make_shared<QWidget*>();
    const auto show = [&, page] {
        if (*page == nullptr)
            *page = new WelcomePage(shell, panes, recent, settings);
        panes.coverSide(*page);
    };
    QMenu& help = shell.menu(Menu::Help);
    help.insertAction(help.actions().value(0),
                      addAction(help, "welcome", Text::tr("&Welcome page"), Qt::ALT | Qt::Key_Home, show));
    Workspace& workspace = shell.workspace();
    QObject::connect(&workspace, &Workspace::selectionChanged, &panes, [&] {
        if (!workspace.selection().empty())
            panes.uncoverSide();
    });
    QObject::connect(&workspace.document(), &Document::scenarioChanged, &panes, &Panes::uncoverSide);
    if (launch == Launch::Bare && settings.value(welcomeSetting, true).toBool())
        show();
}

} // namespace closeup
