// Queue, rate, round trip and paused time of the selection, over the simulation.

#include "core/analysis/congestion/history_charts.h"
#include "core/analysis/findings/description.h"
#include "core/model/base/text.h"
#include "core/model/fabric/brief_text.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"
#include "ui/features/congestion/parts.h"
#include "ui/features/congestion/playback.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"

#include <QBoxLayout>
#include <QLabel>

#include <cmath>

namespace closeup {
namespace {

QString subjectOf(const Fabric& fabric, const Elements& selection, CongestionControl control) {
    const QString name = selection.empty()      ? Text::tr("The whole fabric")
                         : selection.size() > 1 ? Text::tr("The selection")
                                                : briefNameOf(fabric, selection.front());
    const auto* link = selection.size() == 1 ? std::get_if<LinkId>(&selection.front()) : nullptr;
    const QString hint = link != nullptr
                             ? Text::tr("Up is towards %1.").arg(briefName(fabric, fabric.link(*link).upper))
                             : Text::tr("Select a link for its two directions.");
    return Text::tr("%1, simulated under %2. %3").arg(name, congestionControlTitle(control), hint);
}

class HistoryPage : public Panel {
public:
    HistoryPage(Workspace& workspace, Playback& playback) : Panel(workspace), playback_(playback) {
        QBoxLayout* row = makeRow({});
        const std::array names{"queueChart", "rateChart", "rttChart", "pausedChart"};
        for (std::size_t index = 0; index < charts_.size(); ++index) {
            auto* chart = new ChartView;
            charts_[index] = chart;
            workspace.adopt(*chart);
            chart->setObjectName(names[index]);
            row->addWidget(chart, 1);
            connect(chart, &ChartFrame::pickedAt, this, [&workspace, &playback](QPointF point) {
                workspace.showOverlay("pfc");
                playback.seek(point.x());
            });
            connect(&playback, &Playback::changed, chart,
                    [chart, &playback] { chart->setCursorAt(playback.timeUs()); });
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
            draw({});
            return;
        }
        const QString subject = subjectOf(workspace().fabric(), selection, run->control);
        job_.start([run, selection](const std::stop_token& stop) { return historyOf(*run, selection, stop); },
                   [this, subject,
                    caption = mapCaption(*workspace().document().result()->scenario)](const FabricHistory& history) {
                       for (ChartView* chart : charts_)
                           chart->setCaption(subject + '\n' + caption);
                       subject_->setText(subject);
                       draw(history);
                   });
    }

private:
    void draw(const FabricHistory& history) {
        const std::array drawn{&history.queue, &history.rate, &history.roundTrip, &history.paused};
        for (std::size_t index = 0; index < charts_.size(); ++index)
            charts_[index]->setChart(*drawn[index]);
    }

    Playback& playback_;
    QLabel* subject_ = makeParagraph({}, "muted");
    std::array<ChartView*, 4> charts_{};
    BackgroundJob job_{this};
};

} // namespace

QWidget* makeHistoryPage(Workspace& workspace, Playback& playback) {
    return new HistoryPage(workspace, playback);
}

} // namespace closeup
