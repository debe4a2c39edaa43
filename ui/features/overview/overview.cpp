// The Overview page, and the drawer's page of charts.

#include "core/analysis/fabric/check.h"
#include "core/analysis/findings/findings.h"
#include "core/analysis/wording/glossary.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/found_damage.h"
#include "core/model/fabric/hardware.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/overview/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

/// In plain sentences, who is cut off and what changed against the baseline.
class FindingsView : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::FindingsView)
public:
    explicit FindingsView(Workspace& workspace) : Panel(workspace) {
        text_->setObjectName("findings");
        text_->setTextFormat(Qt::RichText);
        text_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard |
                                       Qt::TextSelectableByMouse);
        addWidgets(*makeColumn(this), {heading_, text_});
        connect(text_, &QLabel::linkActivated, this, &FindingsView::followLink);
        connect(&workspace.document(), &Document::fabricChanged, this, [this] {
            job_.cancel();
            findings_.clear();
            shown_.clear();
        });
    }

protected:
    void refresh() override {
        const Document& document = workspace().document();
        heading_->setText(document.hasPinnedBaseline() ? tr("What changed since the pinned baseline")
                          : std::ranges::all_of(document.scenario().failures, &Failure::isFound) ? tr("Findings")
                                                                                                 : tr("What changed"));
        text_->setEnabled(document.isCurrent() || !document.problem().isEmpty());
        if (!document.problem().isEmpty() || !document.result()) {
            job_.cancel();
            showFindings({{document.problem().isEmpty() ? tr("Solving…") : document.problem(),
                           {},
                           !document.problem().isEmpty()}});
        } else if (job_.isRunning()) {
            scheduleRefresh();
        } else if (document.isCurrent()) {
            job_.start([result = document.result(), baseline = document.baseline()](
                           const std::stop_token&) { return findingsOf(*result, baseline.get()); },
                       [this](const std::vector<Finding>& findings) { showFindings(findings); });
        }
    }

private:
    void showFindings(std::vector<Finding> findings) {
        findings_ = std::move(findings);
        const std::vector<Finding> leading = leadingFindings(findings_);
        shown_ = showsAll_ ? findings_ : leading;
        const Theme& theme = workspace().theme();
        const auto link = [&](const QString& target, const QString& words) {
            return QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
                .arg(target, theme.accent.name(), words);
        };
        static const QRegularExpression numberWithUnit("(\\d[\\d,.]* (?:%|[TGM]b/s|[mµ]?s\\b))");
        QString html;
        for (std::size_t index = 0; index < shown_.size(); ++index) {
            const Finding& finding = shown_[index];
            html += QString("<p style='margin:0 0 5px; color:%1'>%2%3</p>")
                        .arg((finding.isAlarm ? theme.failure : blend(theme.text, theme.mutedText, 0.4)).name(),
                             finding.text.toHtmlEscaped().replace(numberWithUnit, "<nobr>\\1</nobr>"),
                             finding.elements.empty() ? QString() : ' ' + link(QString::number(index), tr("Show")));
        }
        if (leading.size() < findings_.size())
            html +=
                QString("<p style='margin:0 0 5px'>%1</p>")
                    .arg(link("fold", showsAll_ ? tr("Fewer findings") : tr("All %1 findings").arg(findings_.size())));
        text_->setText(html);
        text_->setToolTip(plainToolTip(explainTerms(html).join(u'\n')));
    }

    void followLink(const QString& link) {
        if (link == u"fold") {
            showsAll_ = !showsAll_;
            showFindings(findings_);
        } else if (link.toULongLong() < shown_.size()) {
            workspace().reveal(Elements(shown_[link.toULongLong()].elements));
        }
    }

    QLabel* heading_ = makeLabel({}, "heading");
    QLabel* text_ = makeParagraph();
    std::vector<Finding> findings_;
    std::vector<Finding> shown_;
    bool showsAll_ = false;
    BackgroundJob job_{this};
};

/// The scenario's own explanation, and the assumptions behind its result.
class NotesView : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::NotesView)
public:
    enum class Part { Explanation, Caveats };

    NotesView(Workspace& workspace, Part part) : Panel(workspace), part_(part) {
        addWidgets(*makeColumn(this), {heading_, text_});
        followSelection();
        connect(&workspace, &Workspace::lensChanged, this, &Panel::scheduleRefresh);
    }

protected:
    void refresh() override {
        const Document& document = workspace().document();
        const Scenario& scenario = document.scenario();
        if (part_ == Part::Caveats) {
            heading_->setText(tr("Assumptions"));
            text_->setText(document.result() ? caveatsOf(*document.result()).join("\n\n") : QString());
        } else {
            heading_->setText(displayTitle(scenario));
            // It gives way to the inspector, and to a lens.
            text_->setText(!workspace().selection().empty() || workspace().lens() ? QString()
                           : scenario.explanation.isEmpty() ? shownText(scenario.fabric->traits().description)
                                                            : shownText(scenario.explanation));
        }
        heading_->setVisible(!text_->text().isEmpty());
        text_->setVisible(!text_->text().isEmpty());
    }

private:
    Part part_;
    QLabel* heading_ = makeParagraph({}, "heading");
    QLabel* text_ = makeParagraph({}, "muted");
};

/// Names the GPUs beside the results that rest on them, and leads to where they are changed.
class HardwareNotice : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::HardwareNotice)
public:
    HardwareNotice(Workspace& workspace, const Offers& offers) : Panel(workspace) {
        text_->setObjectName("hardwareNotice");
        QPushButton* change = makeButton(tr("Change…"), [&offers] { offers.changeHardware(); });
        change->setAccessibleName(tr("Change the hardware"));
        change->setStyleSheet("padding: 2px 8px");
        QBoxLayout* row = makeRow({text_, change});
        row->setStretch(0, 1);
        makeColumn(body_)->addLayout(row);
        makeColumn(this)->addWidget(body_);
        followSelection();
    }

protected:
    void refresh() override {
        const Scenario& scenario = workspace().document().scenario();
        const bool hasGpus = scenario.fabric->traits().nvlinkGbps > 0 || !scenario.workload.jobs.empty();
        text_->setText(describeHardware(*scenario.fabric));
        // It gives way to the inspector.
        body_->setVisible(hasGpus && workspace().selection().empty());
    }

private:
    QWidget* body_ = new QWidget;
    QLabel* text_ = makeParagraph({}, "muted");
};

/// Says, unasked, that a fabric of the user's own is miscabled, and leads to the Checks page. Otherwise it takes no
/// room.
class CablingNotice : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::CablingNotice)
public:
    CablingNotice(Workspace& workspace, const Offers& offers) : Panel(workspace) {
        first_->setObjectName("cablingNotice");
        first_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QPushButton* list = makeButton(tr("Show all"), [this, &workspace, &offers] {
            offers.checkCabling();
            workspace.reveal(firstElements_);
        });
        list->setStyleSheet("padding: 2px 8px");
        QBoxLayout* column = makeColumn(body_);
        column->addLayout(makeRow({heading_, nullptr, list}));
        column->addWidget(first_);
        makeColumn(this)->addWidget(body_);
        body_->hide();
        connect(&workspace.document(), &Document::fabricChanged, this, [this] {
            checking_.cancel();
            checked_.reset();
            showAnomalies({});
        });
    }

protected:
    void refresh() override {
        const Scenario& scenario = workspace().document().scenario();
        if (!scenario.preset.isEmpty() || checked_.lock() == scenario.fabric)
            return;
        checked_ = scenario.fabric;
        checking_.start([fabric = scenario.fabric](const std::stop_token&) { return checkFabric(*asFound(fabric)); },
                        [this](const Anomalies& found) { showAnomalies(found); });
    }

private:
    void showAnomalies(const Anomalies& found) {
        const auto first = std::ranges::find_if(found, &Anomaly::isProblem);
        body_->setVisible(first != found.end());
        firstElements_ = first != found.end() ? first->elements : Elements();
        if (first == found.end())
            return;
        heading_->setText(formatCount(static_cast<double>(std::ranges::count_if(found, &Anomaly::isProblem)),
                                      tr("%1 cabling problem"), tr("%1 cabling problems")));
        first_->setText(first->text);
    }

    QWidget* body_ = new QWidget;
    QLabel* heading_ = makeLabel({}, "heading");
    QLabel* first_ = makeParagraph({}, "warning");
    Elements firstElements_;
    std::weak_ptr<const Fabric> checked_;
    BackgroundJob checking_{this};
};

} // namespace

void installOverview(Shell& shell) {
    Workspace& workspace = shell.workspace();
    QWidget* matrix = makeLoadMatrixChart(workspace);
    QWidget* histogram = makeHistogramChart(workspace);
    matrix->setFixedHeight(250);
    histogram->setFixedHeight(180);
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(page);
    column->setSpacing(4);
    addWidgets(*column,
               {makeInspector(workspace), makeLensPanel(shell), new NotesView(workspace, NotesView::Part::Explanation),
                new HardwareNotice(workspace, shell.offers()),
                makeFailureList(workspace, *shell.shellActions().restoreAll), new FindingsView(workspace),
                new CablingNotice(workspace, shell.offers()), matrix, histogram,
                new NotesView(workspace, NotesView::Part::Caveats)});
    column->addStretch();
    shell.addSidePage(Text::tr("Overview"), page);
    shell.loadPages().add("charts", Text::tr("Charts"), Text::tr("Who sends to whom, and how much more would fit"),
                          makeChartsPage(workspace));
}

} // namespace closeup
