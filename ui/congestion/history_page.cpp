// Queue, rate, round trip and paused time of the selection, over the simulation.

#include "core/base/text.h"
#include "core/congestion/series.h"
#include "core/fabric/names.h"
#include "core/scenario/description.h"
#include "ui/congestion/parts.h"
#include "ui/congestion/playback.h"
#include "ui/congestion/plot_chart.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>

#include <cmath>

namespace closeup {
namespace {

QString subjectOf(const Fabric& fabric, const Elements& selection, CongestionControl control) {
    const QString name = selection.empty()      ? Text::tr("The whole fabric")
                         : selection.size() > 1 ? Text::tr("The selection")
                                                : nameOf(fabric, selection.front());
    const auto* link = selection.size() == 1 ? std::get_if<LinkId>(&selection.front()) : nullptr;
    const QString hint = link != nullptr ? Text::tr("Up is towards %1.").arg(fabric.node(fabric.link(*link).upper).name)
                                         : Text::tr("Select a link for its two directions.");
    return Text::tr("%1, simulated under %2. %3").arg(name, congestionControlTitle(control), hint);
}

class HistoryPage : public Panel {
public:
    HistoryPage(Workspace& workspace, Playback& playback) : Panel(workspace), playback_(playback) {
        QBoxLayout* row = makeRow({});
        const std::array names{"queueChart", "rateChart", "rttChart", "pausedChart"};
        for (std::size_t index = 0; index < charts_.size(); ++index) {
            PlotChart* chart = charts_[index] = new PlotChart(workspace);
            chart->setObjectName(names[index]);
            row->addWidget(chart, 1);
            connect(chart, &PlotChart::pickedAt, this, [&workspace, &playback](double ms) {
                workspace.showOverlay("pfc");
                playback.seek(ms * 1000);
            });
            connect(&playback, &Playback::changed, chart, [chart, &playback] {
                chart->setCursorAt(playback.timeUs() ? std::optional(*playback.timeUs() / 1000) : std::nullopt);
            });
        }
        subject_->setObjectName("historySubject");
        QBoxLayout* column = makeColumn(this);
        column->addWidget(subject_);
        column->addLayout(row, 1);
        followSelection();
    }

protected:
    void refresh() override {
        const CongestionResultPtr run = playback_.simulation();
        const Elements selection = workspace().selection();
        setEnabled(workspace().document().isCurrent());
        if (!run) {
            job_.cancel();
            const bool isBusy = workspace().document().isBusy();
            subject_->setText(isBusy ? Text::tr("Simulating…")
                                     : Text::tr("Nothing was simulated. Choose a congestion control, or PFC alone."));
            draw({}, 0);
            return;
        }
        const QString subject = subjectOf(workspace().fabric(), selection, run->control);
        job_.start([run, selection](const std::stop_token& stop) { return historyOf(*run, selection, stop); },
                   [this, run, subject, caption = scenarioCaption(*workspace().document().result()->scenario)](
                       const FabricHistory& history) {
                       for (PlotChart* chart : charts_)
                           chart->setCaption(subject + '\n' + caption);
                       subject_->setText(subject);
                       draw(history, run->durationUs);
                   });
    }

private:
    void draw(const FabricHistory& history, double durationUs) {
        std::vector<double> timesMs = history.timesUs;
        for (double& time : timesMs)
            time /= 1000;
        const auto plotOf = [&](const QString& title, const std::vector<HistorySeries>& series, Plot::Axis y) {
            const auto inMs = [](double ms) { return Text::tr("%1 ms").arg(formatTrimmed(ms, 2)); };
            Plot plot{.title = title, .x = {.format = inMs, .most = durationUs / 1000}, .y = std::move(y)};
            bool hasValues = false;
            for (const HistorySeries& line : series) {
                const bool isFirst = plot.traces.empty();
                plot.traces.push_back({line.title, timesMs, line.values,
                                       isFirst ? workspace().theme().warning : workspace().theme().accent,
                                       isFirst ? Plot::Mark::Line : Plot::Mark::Dashes});
                hasValues |= std::ranges::any_of(line.values, [](double value) { return !std::isnan(value); });
            }
            if (!hasValues && !series.empty())
                plot.whyEmpty = Text::tr("No traffic passes here.");
            return plot;
        };
        const auto inUs = [](double us) { return formatDuration(us * 1e-6); };
        const auto inPercent = [](double share) { return formatPercent(share); };
        charts_[0]->setPlot(plotOf(Text::tr("Queue"), history.queueBytes, {.format = formatBytes, .most = 1e4}));
        charts_[1]->setPlot(plotOf(Text::tr("Rate"), history.gbps, {.format = formatRate, .most = 1}));
        charts_[2]->setPlot(
            plotOf(Text::tr("Round trip, up to the time run"), history.rttUs, {.format = inUs, .most = 1}));
        charts_[3]->setPlot(plotOf(Text::tr("Time paused"), history.pausedFraction, {.format = inPercent, .most = 1}));
    }

    Playback& playback_;
    QLabel* subject_ = makeParagraph({}, "muted");
    std::array<PlotChart*, 4> charts_{};
    BackgroundJob job_{this};
};

} // namespace

QWidget* makeHistoryPage(Workspace& workspace, Playback& playback) {
    return new HistoryPage(workspace, playback);
}

} // namespace closeup
