#include "ui/jobs/job_details.h"

#include "core/base/text.h"
#include "core/scenario/job_findings.h"
#include "core/workload/timing.h"
#include "ui/document/workspace.h"
#include "ui/jobs/peers.h"
#include "ui/jobs/swatch.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/row_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace closeup {

/// The parts of a step side by side, in proportion.
class JobDetails::StepBar : public QWidget {
public:
    StepBar() { setFixedHeight(14); }

    void setShares(std::vector<std::pair<double, QColor>> shares) {
        shares_ = std::move(shares);
        setVisible(!shares_.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double thinnest = 2;
        const double room = width() - thinnest * static_cast<double>(shares_.size());
        QPainter painter(this);
        double left = 0;
        for (const auto& [share, color] : shares_) {
            painter.fillRect(QRectF(left, 0, thinnest + share * room, height()), color);
            left += thinnest + share * room;
        }
    }

private:
    std::vector<std::pair<double, QColor>> shares_;
};

JobDetails::JobDetails(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), name_(makeParagraph({}, "heading")), shape_(makeParagraph({}, "muted")),
      findings_(makeColumn()), speed_(makeParagraph()), bar_(new StepBar), parts_(new RowList(Text::tr("Step"))),
      neighbours_(makeParagraph({}, "muted")) {
    speed_->setObjectName("jobSpeed");
    QBoxLayout* column = makeColumn(this);
    column->addWidget(name_);
    column->addWidget(shape_);
    column->addLayout(findings_);
    for (QWidget* widget : std::initializer_list<QWidget*>{speed_, bar_, parts_, neighbours_})
        column->addWidget(widget);
    connect(parts_, &RowList::picked, &workspace, &Workspace::reveal);
}

void JobDetails::showJob(const Result& result, std::size_t job) {
    const Job& spec = result.jobs->layout->jobs[job];
    const JobReport& report = result.jobs->reports[job];
    const Theme& theme = workspace_.theme();
    name_->setText(spec.name);
    shape_->setText(describeJob(result.fabric(), spec));
    showFindings(result, job);
    std::vector<RowList::Row> rows;
    std::vector<std::pair<double, QColor>> shares;
    for (const StepPart& part : stepParts(report.step)) {
        const QColor color =
            part.phase ? phaseColor(*part.phase) : blend(theme.mutedText, theme.panel, rows.empty() ? 0.2 : 0.6);
        const ArcId bottleneck = part.phase ? report.bottlenecks[indexOf(*part.phase)] : ArcId();
        shares.emplace_back(part.exposedS / report.step.totalS, color);
        rows.push_back({{part.title, part.phase ? formatStepTime(part.wholeS) : QString(),
                         formatStepTime(part.exposedS), formatPercent(shares.back().first)},
                        bottleneck.valid() ? Elements{linkOf(bottleneck)} : Elements(),
                        {},
                        swatchIcon(color)});
    }
    bar_->setShares(std::move(shares));
    parts_->setRows(std::move(rows),
                    {Text::tr("Part", "of a step"), Text::tr("Takes"), Text::tr("Adds"), Text::tr("Share")});
    const bool runs = report.status != JobStatus::Stopped;
    speed_->setVisible(runs);
    neighbours_->setVisible(runs);
    speed_->setText(speedText(spec, report.step));
    const QString hint = Text::tr("Click a phase to see the link that holds it back.");
    neighbours_->setText(
        report.aloneStepS == report.step.totalS
            ? hint
            : Text::tr("Slowdown from neighbours: %1. Alone, a step would take %2.")
                      .arg(formatSlowdown(report.neighbourSlowdown()), formatStepTime(report.aloneStepS)) +
                  ' ' + hint);
}

void JobDetails::showFindings(const Result& result, std::size_t job) {
    clearLayout(*findings_);
    const auto add = [this](const Finding& finding, const char* role, const QString& action) {
        findings_->addWidget(makeParagraph(finding.text, finding.isAlarm ? "alarm" : role));
        auto* row = new QWidget;
        QBoxLayout* buttons = makeRow({});
        row->setLayout(buttons);
        if (!finding.elements.empty())
            buttons->addWidget(
                makeButton(action, [this, elements = finding.elements] { workspace_.reveal(elements); }));
        findings_->addWidget(row);
        return buttons;
    };
    const std::vector<Finding> findings = findingsOfJob(result, job);
    if (!findings.empty())
        add(findings.front(), "warning", Text::tr("Show the cause"));
    if (findings.size() > 1)
        add(findings.back(), "", Text::tr("Show these servers"));
    if (const std::optional<Finding> collision = collisionFinding(result, job))
        add(*collision, "warning", Text::tr("Show the link"))
            ->addWidget(makeButton(Text::tr("Try queue pairs"),
                                   [this] { window()->findChild<QAction*>("tryQueuePairs")->trigger(); }));
}

} // namespace closeup
