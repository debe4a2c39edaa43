#include "ui/compare/comparison_page.h"

#include "core/base/words.h"
#include "core/io/results/comparison_tables.h"
#include "core/io/text/output_file.h"
#include "core/scenario/description.h"
#include "ui/compare/comparison_chart.h"
#include "ui/compare/comparison_tree.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_csv.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>

namespace closeup {
namespace {

QStringList columnNames(const Comparison& comparison) {
    QStringList names;
    for (const ComparisonColumn& column : comparison.columns)
        names << wordTitle(column.name);
    return names;
}

} // namespace

ComparisonPage::ComparisonPage(Workspace& workspace, bool withOverview, const QString& fileName)
    : Panel(workspace), withOverview_(withOverview), controls_(makeRow({})), status_(makeParagraph()),
      bar_(new QProgressBar), body_(new QWidget), tree_(new ComparisonTree) {
    status_->setObjectName("comparisonStatus");
    status_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    status_->setIndent(6);
    bar_->setTextVisible(false);
    bar_->setFixedSize(90, 6);
    bar_->setAccessibleName(tr("Progress"));
    runOrCancel_ = makeButton({}, [this] {
        const bool wasRunning = progress_ == Progress::Running;
        job_.cancel();
        problem_.clear();
        progress_ = wasRunning ? Progress::Stopped : Progress::Due;
        refresh();
    });
    notes_ = makeButton(tr("Assumptions"), [this] {
        QMessageBox box(QMessageBox::NoIcon, tr("Assumptions"), comparison_.caveats().join("\n\n"), QMessageBox::Close,
                        this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    });
    export_ = makeButton(tr("Export CSV…"), [this, fileName] { exportCsv(fileName); });
    offerCsv(*tree_, tree_->accessibleName(), [this] { return comparisonCsv(comparison_); });

    QBoxLayout* top = makeRow({status_, bar_, runOrCancel_, notes_, export_});
    top->insertLayout(0, controls_);
    top->setStretchFactor(status_, 1);
    QWidget* details = makeDetails();
    QBoxLayout* panes = makeRow({tree_, details});
    panes->setSpacing(12);
    panes->setStretchFactor(tree_, 2);
    panes->setStretchFactor(details, 1);
    body_->setLayout(panes);
    // The table scrolls, so the drawer need not.
    body_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    body_->setMinimumHeight(150);
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(body_, 1);
    column->addStretch();

    Document& document = workspace.document();
    connect(&document, &Document::scenarioChanged, this,
            [this, &document, known = inputsOf(document.scenario())]() mutable {
                if (Scenario inputs = inputsOf(document.scenario()); inputs != known) {
                    known = std::move(inputs);
                    invalidate();
                }
            });
    connect(&document, &Document::busyChanged, this, &Panel::scheduleRefresh);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        progress_ = Progress::Stopped;
        showProblemInLine(message);
    });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &ComparisonPage::showDetails);
}

QWidget* ComparisonPage::makeDetails() {
    auto* details = new QWidget;
    details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    definition_ = makeParagraph({}, "muted");
    definition_->setObjectName("measureDefinition");
    chartChoice_ = new QComboBox;
    chartChoice_->setAccessibleName(tr("Chart"));
    chart_ = new ComparisonChartView(workspace());
    QBoxLayout* column = makeColumn(details);
    column->setSpacing(4);
    column->addWidget(definition_);
    column->addWidget(chart_, 1);
    column->addWidget(chartChoice_);
    column->addStretch();
    connect(chartChoice_, &QComboBox::activated, this, &ComparisonPage::showDetails);
    return details;
}

bool ComparisonPage::isCurrent() const {
    return progress_ == Progress::Done && !comparison_.columns.empty();
}

void ComparisonPage::invalidate() {
    job_.cancel();
    progress_ = Progress::Due;
    isStale_ = true;
    problem_.clear();
    scheduleRefresh();
}

void ComparisonPage::showProblemInLine(const QString& message) {
    problem_ = message.left(1).toUpper() + message.mid(1);
    scheduleRefresh();
}

void ComparisonPage::hideEvent(QHideEvent* /*event*/) {
    if (progress_ != Progress::Running)
        return;
    job_.cancel();
    progress_ = Progress::Due;
    scheduleRefresh();
}

void ComparisonPage::start() {
    const Contenders contenders = prepare();
    if (!contenders) {
        comparison_ = {};
        progress_ = Progress::Done;
        return;
    }
    progress_ = Progress::Running;
    const Document& document = workspace().document();
    const CompareOptions given{withOverview_, {document.result(), document.healthy()}, comparison_.columns};
    job_.start([this, contenders, given](const BackgroundJob::Context& context) {
        const auto post = [&](const Comparison& comparison, Progress progress) {
            context.post([this, comparison, progress] {
                comparison_ = comparison;
                isStale_ = false;
                progress_ = progress;
                scheduleRefresh();
                if (progress == Progress::Done)
                    Q_EMIT finished();
            });
        };
        CompareOptions options = given;
        options.stop = context.stop;
        options.observer = [&](const Comparison& partial) { post(partial, Progress::Running); };
        post(compareScenarios(contenders(), options), Progress::Done);
    });
}

void ComparisonPage::refresh() {
    // The document's own results are taken over, so waiting for them spares a second simulation.
    if (progress_ == Progress::Due && !workspace().document().isBusy())
        start();
    const bool isWorking = progress_ == Progress::Due || progress_ == Progress::Running;
    if (!problem_.isEmpty())
        status_->setText(problem_);
    else if (progress_ == Progress::Stopped)
        status_->setText(isStale_ ? tr("Cancelled: these figures are out of date.") : tr("Cancelled, so partial."));
    else
        status_->setText(isWorking ? tr("Measuring…") : idleText());
    setRole(*status_, !problem_.isEmpty() ? "alarm" : progress_ == Progress::Stopped ? "warning" : "muted");
    bar_->setVisible(isWorking);
    bar_->setValue(isStale_ ? 0 : static_cast<int>(100 * comparison_.progress()));
    runOrCancel_->setVisible(progress_ == Progress::Running || progress_ == Progress::Stopped);
    runOrCancel_->setText(isWorking ? tr("Cancel") : tr("Run"));
    for (QWidget* widget : {static_cast<QWidget*>(notes_), static_cast<QWidget*>(export_), body_})
        widget->setVisible(!comparison_.columns.empty());
    export_->setEnabled(isCurrent());
    tree_->actions().front()->setEnabled(isCurrent());
    notes_->setToolTip(plainToolTip(comparison_.caveats().join("\n\n")));
    showFigures();
}

void ComparisonPage::showFigures() {
    tree_->setSections(comparison_.sections(), columnNames(comparison_), workspace().theme(), isStale_);
    QStringList captions;
    for (const ComparisonColumn& column : comparison_.columns) {
        captions << tr("%1: %2").arg(column.name, scenarioCaption(column.scenario));
        tree_->headerItem()->setToolTip(
            static_cast<int>(captions.size()),
            plainToolTip(captions.back() + '\n' + column.scenario.fabric->traits().description));
    }
    chart_->setCaption(captions.join('\n'));
    chart_->setStale(isStale_);
    showDetails();
}

void ComparisonPage::showDetails() {
    const ComparisonSection* section = tree_->currentSection();
    QStringList titles;
    for (std::size_t index = 0; section != nullptr && index < section->charts.size(); ++index)
        titles << section->charts[index].axes.title;
    if (chartChoice_->property("titles") != titles) {
        chartChoice_->setProperty("titles", titles);
        chartChoice_->clear();
        chartChoice_->addItems(titles);
    }
    chartChoice_->setVisible(titles.size() > 1);
    chart_->setVisible(!titles.isEmpty());
    // Beside a chart there is no room for it, and it is a hover away.
    definition_->setVisible(titles.isEmpty());
    definition_->setText(section != nullptr ? section->definition : QString());
    if (!titles.isEmpty())
        chart_->setChart(section->charts[chartChoice_->currentIndex()], columnNames(comparison_));
}

void ComparisonPage::exportCsv(const QString& fileName) {
    const QByteArray csv = comparisonCsv(comparison_);
    if (const QString path = askSavePath(this, tr("Export the table"), fileName, {tr("CSV (*.csv)")});
        !path.isEmpty()) {
        writeFile(path, csv);
        workspace().announce(tr("Wrote %1").arg(path));
    }
}

} // namespace closeup
