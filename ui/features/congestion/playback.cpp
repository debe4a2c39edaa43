#include "ui/features/congestion/playback.h"

#include "core/engine/congestion/history.h"
#include "core/model/base/text.h"
#include "ui/shell/document/workspace.h"

#include <algorithm>

namespace closeup {
namespace {

constexpr int playbackTickMs = 80;

std::size_t frameAt(const CongestionResult& run, double timeUs) {
    const auto after = std::ranges::upper_bound(run.frames, timeUs, {}, [](const auto& frame) { return frame->toUs; });
    return std::min<std::size_t>(after - run.frames.begin(), run.frames.size() - 1);
}

double middleUs(const CongestionFrame& frame) {
    return (frame.fromUs + frame.toUs) / 2;
}

Coloring colorPausesAt(const OverlayInput& input, std::optional<double> timeUs) {
    const CongestionResultPtr& run = input.result->congestion;
    if (!run || !timeUs || run->pausedLinks == 0)
        return colorPauses(input);
    const CongestionFrame& frame = *run->frames[frameAt(*run, *timeUs)];
    const auto fractions =
        std::make_shared<IdVector<ArcId, double>>(frame.pausedFractions(input.result->fabric().arcCount()));
    Coloring coloring =
        colorPausedFractions(*input.result->state, *input.theme, [fractions](ArcId arc) { return (*fractions)[arc]; });
    const QString time = formatDuration(frame.toUs * 1e-6);
    coloring.legend.title = Text::tr("Paused at %1, simulated").arg(time);
    if (frame.pauses.empty())
        coloring.notice = Text::tr("No pauses at %1 (simulated).").arg(time);
    return coloring;
}

} // namespace

Playback::Playback(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    ticker_.setInterval(playbackTickMs);
    connect(&ticker_, &QTimer::timeout, this, &Playback::advance);
    connect(&workspace.document(), &Document::opened, this, &Playback::showWholeRun);
    connect(&workspace, &Workspace::overlayChanged, this, [this] {
        if (isPlaying() && workspace_.shownOverlay().key != "pfc")
            setPlaying(false);
    });
}

CongestionResultPtr Playback::simulation() const {
    const ResultPtr& result = workspace_.document().result();
    return result ? result->congestion : nullptr;
}

std::optional<std::size_t> Playback::frame() const {
    const CongestionResultPtr run = simulation();
    return run && timeUs_ ? std::optional(frameAt(*run, *timeUs_)) : std::nullopt;
}

void Playback::seek(double timeUs) {
    ticker_.stop();
    // A highlight would dim the very colours that change.
    workspace_.clearHighlights();
    moveTo(std::max(timeUs, 0.0));
}

void Playback::seekFrame(std::size_t frame) {
    if (const CongestionResultPtr run = simulation())
        seek(middleUs(*run->frames[std::min(frame, run->frames.size() - 1)]));
}

void Playback::showWholeRun() {
    ticker_.stop();
    moveTo(std::nullopt);
}

void Playback::setPlaying(bool playing) {
    const CongestionResultPtr run = simulation();
    ticker_.stop();
    if (playing && run) {
        workspace_.showOverlay("pfc");
        workspace_.clearHighlights();
        if (!frame() || (run->isComplete() && *frame() + 1 == run->frames.size()))
            seekFrame(0);
        ticker_.start();
    }
    Q_EMIT changed();
}

void Playback::advance() {
    const CongestionResultPtr run = simulation();
    const std::size_t next = frame().value_or(0) + 1;
    if (run && next < run->frames.size())
        moveTo(middleUs(*run->frames[next]));
    else if (!workspace_.document().isBusy())
        setPlaying(false);
}

void Playback::moveTo(std::optional<double> timeUs) {
    timeUs_ = timeUs;
    Overlay overlay = *std::ranges::find(workspace_.overlays(), QStringLiteral("pfc"), &Overlay::key);
    overlay.color = [timeUs](const OverlayInput& input) { return colorPausesAt(input, timeUs); };
    workspace_.setOverlay(overlay);
    Q_EMIT changed();
}

} // namespace closeup
