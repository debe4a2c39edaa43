#include "ui/features/evidence/counter_feed.h"

#include "core/io/evidence/evidence_files.h"
#include "core/io/evidence/prometheus.h"
#include "core/model/fabric/names.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QInputDialog>

namespace closeup {
namespace {

constexpr auto liveInterval = std::chrono::seconds(15);

} // namespace

CounterFeed::CounterFeed(Shell& shell) : QObject(&shell.widget()), shell_(shell) {
    const Document& document = shell.workspace().document();
    ticker_.setInterval(liveInterval);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        if (!job_.isRunning())
            fetch(std::nullopt, false);
    });
    connect(&document, &Document::fabricChanged, this, &CounterFeed::reset);
    connect(&document, &Document::opened, this, &CounterFeed::reset);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        const bool hasPicture = hasAnswered_;
        if (isConnected() && !hasAnswered_)
            reset();
        if (hasPicture)
            setWhyOld(message);
        else
            showProblem(&shell_.widget(), message);
    });
}

void CounterFeed::reset() {
    job_.cancel();
    ticker_.stop();
    files_.clear();
    intervalS_.reset();
    log_.reset();
    server_.reset();
    hasAnswered_ = false;
    setWhyOld({});
}

void CounterFeed::forget() {
    reset();
    shell_.workspace().document().edit(tr("Forget what was observed"),
                                       [](Scenario& scenario) { scenario.observed = {}; });
}

void CounterFeed::addFiles(const std::vector<TextFile>& files) {
    // After an undo, the earlier files are no longer wanted.
    if (isConnected() || !shell_.workspace().document().scenario().observed.ports)
        reset();
    hasAnswered_ = false;
    std::vector<TextFile> all = files_;
    std::erase_if(all, [&](const TextFile& old) { return std::ranges::count(files, old.text, &TextFile::text) > 0; });
    all.insert(all.end(), files.begin(), files.end());
    readFiles(all, std::nullopt);
}

void CounterFeed::readFiles(const std::vector<TextFile>& files, std::optional<double> intervalS) {
    const Workspace& workspace = shell_.workspace();
    const auto* selected = workspace.onlySelected<NodeId>();
    const CounterDefaults defaults{selected != nullptr ? uniqueName(workspace.fabric(), *selected) : QString(),
                                   intervalS};
    job_.start(
        [fabric = workspace.document().scenario().fabric, files, defaults](const std::stop_token&) {
            const auto log = std::make_shared<CounterLog>(fabric);
            readCounters(files, defaults, *log);
            return std::pair(log, log->readingsAt({.intervalS = defaults.intervalS}));
        },
        [this, files, intervalS](const std::pair<std::shared_ptr<CounterLog>, CounterLog::Outcome>& read) {
            const CounterLog::Outcome& outcome = read.second;
            files_ = files;
            intervalS_ = intervalS;
            log_ = read.first;
            put(outcome.readings, true);
            bool isGiven = false;
            if (outcome.lacksInterval && !outcome.readings.has(Measured::Gbps)) {
                const double seconds = QInputDialog::getDouble(
                    &shell_.widget(), tr("Counters"),
                    tr("These are totals, with no time. Over how many seconds were they counted, or how far apart were "
                       "they read?\nCancel if you do not know, or will add a later reading."),
                    60, 0.001, 1e9, 3, &isGiven);
                if (isGiven)
                    readFiles(files, seconds);
            }
            if (!isGiven)
                showAccount(shell_.widget(), outcome);
        });
}

void CounterFeed::connectTo(const CounterServer& server) {
    reset();
    server_ = server;
    shell_.workspace().announce(tr("Asking %1…").arg(server.url));
    fetch(std::nullopt, true);
    ticker_.start();
    Q_EMIT changed();
}

void CounterFeed::fetch(std::optional<double> atS, bool isFirst) {
    job_.start(
        [fabric = shell_.workspace().document().scenario().fabric, server = server_.value_or(CounterServer()),
         atS](const std::stop_token& stop) {
            CounterLog log(fabric);
            fetchCounters(server, {.atS = atS, .stop = stop}, *fabric, log);
            return log.readingsAt({});
        },
        [this, isFirst](const CounterLog::Outcome& outcome) {
            put(outcome.readings, isFirst);
            if (isFirst)
                showAccount(shell_.widget(), outcome);
        });
}

void CounterFeed::put(const PortReadings& readings, bool isFirst) {
    Document& document = shell_.workspace().document();
    if (isFirst)
        document.endGesture();
    // The moments that follow undo as one.
    document.editInGesture(tr("Read counters"), [&](Scenario& scenario) {
        scenario.observed.ports = readings;
        scenario.observed.server = server_.value_or(scenario.observed.server);
    });
    hasAnswered_ = true;
    setWhyOld({});
    if (isFirst) {
        shell_.workspace().announce(readings.notes.value(0));
        Q_EMIT arrived();
    }
}

void CounterFeed::setLive(bool isLive) {
    ticker_.stop();
    if (isLive && isConnected()) {
        fetch(std::nullopt, false);
        ticker_.start();
    }
    Q_EMIT changed();
}

std::optional<std::pair<double, double>> CounterFeed::fileSpanS() const {
    const std::optional<std::pair<double, double>> span = log_ ? log_->timeSpanS() : std::nullopt;
    return span && span->first < span->second ? span : std::nullopt;
}

void CounterFeed::showMoment(double timeS) {
    setLive(false);
    if (isConnected())
        fetch(timeS, false);
    else if (log_)
        job_.start([log = log_, options = ReadingOptions{timeS, intervalS_}](
                       const std::stop_token&) { return log->readingsAt(options); },
                   [this](const CounterLog::Outcome& outcome) { put(outcome.readings, false); });
}

void CounterFeed::setWhyOld(const QString& reason) {
    if (std::exchange(whyOld_, reason) != reason) {
        for (Overlay overlay : measuredOverlays()) {
            overlay.color = [color = overlay.color, reason](const OverlayInput& input) {
                Coloring coloring = color(input);
                if (!reason.isEmpty()) {
                    coloring.legend.title = tr("%1 (old)").arg(coloring.legend.title);
                    coloring.notice = tr("These readings are old. %1").arg(reason);
                }
                return coloring;
            };
            shell_.workspace().setOverlay(overlay);
        }
    }
    Q_EMIT changed();
}

} // namespace closeup
