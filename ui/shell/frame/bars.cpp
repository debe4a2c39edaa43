#include "ui/shell/frame/bars.h"

#include "core/analysis/metrics/summary.h"
#include "core/analysis/wording/glossary.h"
#include "core/engine/congestion/result.h"
#include "core/engine/evaluate/draws.h"
#include "core/model/base/text.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/paint/draw_list.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace closeup {
namespace {

constexpr int widthForWideValues = 1580;
constexpr int wideValueWidth = 170;
constexpr int narrowValueWidth = 116;

/// Its title stands in small type above its present choice, so that both fit in a narrow window.
class ChooserButton : public QToolButton {
public:
    explicit ChooserButton(const Workspace& workspace) : workspace_(workspace) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        paintShapes(painter, {TextShape{{12, 3, width() - 12.0, 13},
                                        accessibleName(),
                                        workspace_.theme().mutedText,
                                        10,
                                        QFont::Medium,
                                        Qt::AlignLeft}});
    }

private:
    const Workspace& workspace_;
};

class HeadlineTile : public QWidget {
public:
    explicit HeadlineTile(const Workspace& workspace) : workspace_(workspace) {}

    void showFigure(const Figure& figure, const Figure* baseline) {
        figure_ = figure;
        change_ = baseline != nullptr ? changeOf(figure, *baseline) : FigureChange();
        setObjectName("tile." + figure.key);
        setAccessibleName(figure.title);
        setAccessibleDescription((formatValue(figure) + ' ' + change_.text).trimmed());
        QStringList lines{figure.title + ": " + formatValue(figure), remarkOn(figure)};
        if (!change_.text.isEmpty())
            lines << (workspace_.document().hasPinnedBaseline() ? Text::tr("Pinned baseline: %1")
                                                                : Text::tr("Healthy: %1"))
                         .arg(formatValue(*baseline));
        lines << explainTerms(lines.join(u' '));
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
        const double noteWidth = inside.width() - (changeIsBesideValue ? 0 : changeWidth);
        QPainter painter(this);
        paintShapes(painter,
                    {BoxShape{rect(), 7, theme.isDark ? theme.card : theme.panel},
                     TextShape{titleRow, fitted(titleWithin(inside.width()), inside.width(), 12), theme.mutedText, 12,
                               QFont::Normal, Qt::AlignLeft},
                     TextShape{valueRow, value, workspace_.document().isCurrent() ? theme.text : theme.mutedText,
                               valueSize, QFont::DemiBold, Qt::AlignLeft},
                     TextShape{changeIsBesideValue ? valueRow : noteRow, change_.text,
                               change_.isWorse    ? theme.failure
                               : change_.isBetter ? theme.good
                                                  : theme.mutedText,
                               12, QFont::DemiBold, Qt::AlignRight},
                     TextShape{noteRow, fitted(noteWithin(noteWidth), noteWidth, 11),
                               blend(theme.mutedText, theme.card, 0.2), 11, QFont::Normal, Qt::AlignLeft}});
    }

private:
    QString bounds() const { return formatBounds(figure_.quantity, figure_.spread.value_or(Spread())); }

    QString titleWithin(double room) const {
        const QString ofMean = firstFitting({Text::tr("%1, mean").arg(figure_.title)}, room, 12);
        return bounds().isEmpty() || ofMean.isEmpty() ? figure_.title : ofMean;
    }

    /// The range comes first; the tool tip has the rest.
    QString noteWithin(double room) const {
        if (bounds().isEmpty())
            return remarkOn(figure_);
        const QString range =
            firstFitting({formatRange(figure_.quantity, figure_.spread.value_or(Spread()))}, room, 11);
        return range.isEmpty() ? bounds() : range;
    }

    const Workspace& workspace_;
    Figure figure_;
    FigureChange change_;
};

class Headline : public Panel {
public:
    explicit Headline(Workspace& workspace) : Panel(workspace), row_(new QHBoxLayout(this)) {
        row_->setContentsMargins(12, 10, 12, 2);
        row_->setSpacing(8);
        setFixedHeight(80);
    }

protected:
    void refresh() override {
        const Document& document = workspace().document();
        const QStringList keys = document.result() ? headlineKeys(*document.result()) : QStringList();
        const Summary figures = document.result() ? summarize(*document.result()) : Summary();
        const Summary baseline = document.baseline() && document.isCurrent()
                                     ? summarizeBaseline(*document.baseline(), *document.result())
                                     : Summary();
        // Two simulations that have come differently far cannot be compared.
        const bool isSimulating =
            !baseline.empty() && (document.result()->pending.simulation || document.baseline()->pending.simulation);
        while (std::ssize(tiles_) < keys.size()) {
            tiles_.push_back(new HeadlineTile(workspace()));
            row_->addWidget(tiles_.back(), 1);
        }
        for (qsizetype index = 0; index < std::ssize(tiles_); ++index) {
            const Figure* figure = findFigure(figures, keys.value(index));
            tiles_[index]->setVisible(figure != nullptr);
            if (figure != nullptr)
                tiles_[index]->showFigure(*figure, isSimulating && figure->key == "paused_links"
                                                       ? nullptr
                                                       : findFigure(baseline, figure->key));
        }
    }

private:
    QBoxLayout* row_;
    std::vector<HeadlineTile*> tiles_;
};

class StatusLine : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(closeup::StatusLine)

public:
    explicit StatusLine(Workspace& workspace)
        : workspace_(workspace), activity_(makeLabel({}, "muted")), progress_(new QProgressBar) {
        constexpr int messageMs = 8000;
        Document& document = workspace.document();
        stopOrResume_ = makeButton({}, [&document] {
            if (document.isBusy() || document.isAddingDraws())
                document.cancelEvaluation();
            else
                document.evaluateAgain();
        });
        stopOrResume_->setObjectName("stopOrResume");
        stopOrResume_->setStyleSheet("padding: 1px 8px");
        progress_->setFixedWidth(120);
        progress_->setAccessibleName(tr("Progress of the simulation"));
        setSizeGripEnabled(false);
        setFixedHeight(28);
        setContentsMargins(8, 0, 8, 0);
        auto* hint = makeLabel(
            tr("Wheel zooms · drag pans · Shift-drag selects · double-click enters · F fails · R restores"), "muted");
        hint->setMinimumWidth(1);
        addWidget(hint, 1);
        // A message hides only those widgets that are already on screen, and one may come before the window opens.
        connect(this, &QStatusBar::messageChanged, hint, [hint, text = hint->text()](const QString& message) {
            hint->setText(message.isEmpty() ? text : QString());
        });
        for (QWidget* widget : std::initializer_list<QWidget*>{activity_, progress_, stopOrResume_})
            addPermanentWidget(widget);
        connect(&document, &Document::resultChanged, this, &StatusLine::showWork);
        connect(&document, &Document::busyChanged, this, &StatusLine::showWork);
        connect(&workspace, &Workspace::announced, this,
                [this](const QString& message) { showMessage(message, messageMs); });
        showWork();
    }

private:
    void showWork() {
        const Document& document = workspace_.document();
        const ResultPtr& result = document.result();
        const bool isUnfinished =
            !document.isCurrent() || result->pending.any() || !result->draws || !result->draws->isComplete();
        const bool isWorking = document.isBusy() || document.isAddingDraws();
        const bool isSimulating =
            document.isBusy() && document.isCurrent() && result->congestion && result->pending.simulation;
        QString text;
        if (!document.problem().isEmpty())
            text = tr("Not solved");
        else if (!isWorking)
            text = isUnfinished ? tr("Stopped before the end") : tr("Up to date");
        else if (!document.isCurrent())
            text = tr("Solving…");
        else if (result->pending.bisection)
            text = tr("Searching for the bisection…");
        else if (result->pending.completion)
            text = tr("Finding completion times…");
        else if (result->pending.simulation)
            text = tr("Simulating…");
        else
            text = isUnfinished ? tr("Trying other hash draws…") : tr("Solving the healthy fabric to compare with…");
        activity_->setText(text);
        progress_->setVisible(isSimulating);
        progress_->setValue(isSimulating ? static_cast<int>(100 * result->congestion->progress()) : 0);
        stopOrResume_->setText(isWorking ? tr("Stop") : tr("Resume"));
        stopOrResume_->setVisible(isWorking || (isUnfinished && document.problem().isEmpty()));
    }

    Workspace& workspace_;
    QLabel* activity_;
    QProgressBar* progress_;
    QPushButton* stopOrResume_;
};

} // namespace

TopBar::TopBar(Workspace& workspace, QWidget* search)
    : workspace_(workspace), chooserRow_(makeRow({})), overlayRow_(makeRow({})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 8);
    row->setSpacing(0);
    row->addLayout(chooserRow_);
    row->addSpacing(18);
    row->addLayout(overlayRow_);
    row->addSpacing(12);
    row->addStretch();
    row->addWidget(search, 1);
    overlayRow_->setSpacing(3);
    setMinimumWidth(900);
    showOverlays();
    connect(&workspace, &Workspace::overlayChanged, this, &TopBar::showOverlays);
    connect(&workspace.document(), &Document::scenarioChanged, this, &TopBar::relabelChoosers);
}

QMenu& TopBar::addChooser(const QString& title, std::function<QString()> text) {
    auto* button = new ChooserButton(workspace_);
    button->setMinimumWidth(static_cast<int>(textWidth(title, 10, QFont::Medium)) + 34);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setProperty("role", "menu");
    button->setAccessibleName(title);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    chooserRow_->addWidget(button);
    choosers_.push_back({button, title, std::move(text)});
    relabelChoosers();
    return *menu;
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    relabelChoosers();
}

void TopBar::relabelChoosers() {
    const int room = width() >= widthForWideValues ? wideValueWidth : narrowValueWidth;
    for (const Chooser& chooser : choosers_) {
        QString value = chooser.text();
        // A closing remark in brackets goes first, and stays in the tool tip.
        if (fontMetrics().horizontalAdvance(value) > room && value.endsWith(u')'))
            value = value.section(" (", 0, 0);
        value = fontMetrics().elidedText(value, Qt::ElideMiddle, room);
        chooser.button->setText(plainMenuText(value));
        chooser.button->setToolTip(plainToolTip(tr("%1: %2").arg(chooser.title, chooser.text())));
    }
}

void TopBar::showOverlays() {
    const std::vector<Overlay>& overlays = workspace_.overlays();
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        const Overlay& overlay = overlays[index];
        if (index == overlayButtons_.size()) {
            auto* button = new QToolButton;
            overlayButtons_.push_back(button);
            button->setObjectName("overlay." + overlay.key);
            button->setProperty("role", "overlay");
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setText(plainMenuText(overlay.title));
            button->setToolTip(plainToolTip(overlay.description));
            connect(button, &QToolButton::clicked, this, [this, key = overlay.key] { workspace_.showOverlay(key); });
            overlayRow_->addWidget(button);
        }
        const bool isShown = overlay.key == workspace_.shownOverlay().key;
        overlayButtons_[index]->setChecked(isShown);
        overlayButtons_[index]->setVisible(overlay.hasButton || isShown);
    }
}

QWidget* makeHeadline(Workspace& workspace) {
    return new Headline(workspace);
}

QStatusBar* makeStatusLine(Workspace& workspace) {
    return new StatusLine(workspace);
}

} // namespace closeup
