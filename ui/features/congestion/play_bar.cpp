// The strip under the map that plays the PFC overlay over time.

#include "core/engine/congestion/history.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/congestion/parts.h"
#include "ui/features/congestion/playback.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"

#include <QAbstractSlider>
#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace closeup {
namespace {

/// A slider over the frames, drawn as the number of paused links in each.
class PauseScrubber : public QAbstractSlider {
public:
    PauseScrubber(Workspace& workspace, Playback& playback) : workspace_(workspace), playback_(playback) {
        setAccessibleName(Text::tr("Simulated time"));
        setToolTip(Text::tr("Paused links over time. Drag, or use the arrow keys."));
        setOrientation(Qt::Horizontal);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(30);
        connect(this, &QAbstractSlider::actionTriggered, this, [this] { playback_.seekFrame(sliderPosition()); });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (const CongestionResultPtr run = playback_.simulation())
            playback_.seek(event->position().x() / width() * run->durationUs);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const CongestionResultPtr run = playback_.simulation();
        if (!run)
            return;
        const Theme& theme = workspace_.theme();
        QPainter painter(this);
        const double perUs = width() / run->durationUs;
        painter.fillRect(QRectF(0, 0, run->simulatedUs * perUs, height()), theme.canvas);
        std::size_t maxPauses = 1;
        for (const auto& frame : run->frames)
            maxPauses = std::max(maxPauses, frame->pauses.size());
        const std::optional<std::size_t> shown = playback_.frame();
        for (std::size_t index = 0; index < run->frames.size(); ++index) {
            const CongestionFrame& frame = *run->frames[index];
            const double share = static_cast<double>(frame.pauses.size()) / static_cast<double>(maxPauses);
            const double barHeight = share > 0 ? std::max(2.0, share * (height() - 4)) : 0;
            const QRectF bar(frame.fromUs * perUs, height() - barHeight, (frame.toUs - frame.fromUs) * perUs - 1,
                             barHeight);
            painter.fillRect(bar, withAlpha(theme.warning, !shown || index <= *shown ? 0.85 : 0.3));
            if (index == shown)
                painter.fillRect(QRectF(bar.center().x() - 1, 0, 2, height()), theme.text);
        }
        painter.setPen(hasFocus() ? theme.accent : theme.border);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    Workspace& workspace_;
    Playback& playback_;
};

class PlayBar : public QWidget {
public:
    PlayBar(Workspace& workspace, Playback& playback) : workspace_(workspace), playback_(playback) {
        play_->setFixedWidth(76);
        moment_->setObjectName("playbackMoment");
        moment_->setMinimumWidth(moment_->fontMetrics().horizontalAdvance(Text::tr("10.25 ms: 12,288 links paused")));
        makeColumn(this, 6)->addLayout(makeRow({play_, scrubber_, moment_, wholeRun_, makePfcAloneButton(workspace)}));
        connect(&workspace, &Workspace::sceneChanged, this, &PlayBar::follow);
        connect(&playback, &Playback::changed, this, &PlayBar::follow);
        hide();
    }

private:
    void follow() {
        const CongestionResultPtr run = playback_.simulation();
        // It stays while an edit is simulated anew, so that the map does not jump.
        const ResultPtr& result = workspace_.document().result();
        setVisible(workspace_.shownOverlay().key == "pfc" && (run || (result && result->pending.simulation)));
        scrubber_->update();
        play_->setText(playback_.isPlaying() ? Text::tr("Pause") : Text::tr("Play"));
        wholeRun_->setEnabled(playback_.timeUs().has_value());
        if (!run) {
            moment_->setText(Text::tr("Simulating…"));
            return;
        }
        const std::optional<std::size_t> frame = playback_.frame();
        scrubber_->setRange(0, static_cast<int>(run->frames.size()) - 1);
        scrubber_->setValue(static_cast<int>(frame.value_or(0)));
        const QString time = frame ? formatDuration(run->frames[*frame]->toUs * 1e-6)
                                   : Text::tr("All %1").arg(formatDuration(run->simulatedUs * 1e-6));
        const auto links = static_cast<double>(frame ? run->frames[*frame]->pausedLinks() : run->pausedLinks);
        moment_->setText(time + ": " +
                         (links > 0 ? formatCount(links, Text::tr("%1 link paused"), Text::tr("%1 links paused"))
                                    : Text::tr("no pauses")));
    }

    Workspace& workspace_;
    Playback& playback_;
    PauseScrubber* scrubber_ = new PauseScrubber(workspace_, playback_);
    QPushButton* play_ = makeButton({}, [this] { playback_.setPlaying(!playback_.isPlaying()); }, "primary");
    QPushButton* wholeRun_ = makeButton(Text::tr("Whole run"), [this] { playback_.showWholeRun(); });
    QLabel* moment_ = makeLabel();
};

} // namespace

QWidget* makePfcAloneButton(Workspace& workspace) {
    Document& document = workspace.document();
    QPushButton* button = makeButton(Text::tr("Try PFC alone"), [&workspace] {
        workspace.document().edit(congestionControlTitle(CongestionControl::None),
                                  [](Scenario& scenario) { scenario.congestion.control = CongestionControl::None; });
        workspace.showOverlay("pfc");
    });
    button->setToolTip(Text::tr("See the pauses that the congestion control prevents"));
    const auto follow = [button, &document] {
        const CongestionSettings& settings = document.scenario().congestion;
        button->setVisible(settings.enabled && settings.control != CongestionControl::None);
    };
    QObject::connect(&document, &Document::resultChanged, button, follow);
    // Showing it before it has a parent would make it a window.
    QTimer::singleShot(0, button, follow);
    return button;
}

QWidget* makePlayBar(Workspace& workspace, Playback& playback) {
    return new PlayBar(workspace, playback);
}

} // namespace closeup
