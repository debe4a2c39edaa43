#include "ui/panels/findings_view.h"

#include "core/base/stored_text.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRegularExpression>

namespace closeup {

FindingsView::FindingsView(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), heading_(makeLabel({}, "heading")), text_(makeParagraph()) {
    text_->setObjectName("findings");
    text_->setTextFormat(Qt::RichText);
    text_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard |
                                   Qt::TextSelectableByMouse);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(heading_);
    column->addWidget(text_);
    connect(text_, &QLabel::linkActivated, this, &FindingsView::followLink);
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        job_.cancel();
        findings_.clear();
        shown_.clear();
    });
}

void FindingsView::followLink(const QString& link) {
    if (link == u"fold") {
        showsAll_ = !showsAll_;
        showFindings(findings_);
    } else if (link.toULongLong() < shown_.size()) {
        workspace().reveal(Elements(shown_[link.toULongLong()].elements));
    }
}

void FindingsView::refresh() {
    const Document& document = workspace().document();
    heading_->setText(document.hasPinnedBaseline()           ? tr("What changed since the pinned baseline")
                      : document.scenario().failures.empty() ? tr("As it stands")
                                                             : tr("What changed"));
    text_->setEnabled(document.isCurrent() || !document.problem().isEmpty());
    if (!document.problem().isEmpty() || !document.result()) {
        job_.cancel();
        showFindings(
            {{document.problem().isEmpty() ? tr("Solving…") : document.problem(), {}, !document.problem().isEmpty()}});
    } else if (job_.isRunning()) {
        scheduleRefresh();
    } else if (document.isCurrent()) {
        job_.start([result = document.result(), baseline = document.baseline()](
                       const std::stop_token&) { return findingsOf(*result, baseline.get()); },
                   [this](const std::vector<Finding>& findings) { showFindings(findings); });
    }
}

void FindingsView::showFindings(std::vector<Finding> findings) {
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
        html += QString("<p style='margin:0 0 5px'>%1</p>")
                    .arg(link("fold", showsAll_ ? tr("Fewer findings") : tr("All %1 findings").arg(findings_.size())));
    text_->setText(html);
}

NotesView::NotesView(Workspace& workspace, Part part, QWidget* parent)
    : Panel(workspace, parent), part_(part), heading_(makeParagraph({}, "heading")), text_(makeParagraph({}, "muted")) {
    QBoxLayout* column = makeColumn(this);
    column->addWidget(heading_);
    column->addWidget(text_);
    followSelection();
}

void NotesView::refresh() {
    const Document& document = workspace().document();
    const Scenario& scenario = document.scenario();
    if (part_ == Part::Caveats) {
        heading_->setText(tr("Assumptions"));
        text_->setText(document.result() ? caveatsOf(*document.result()).join("\n\n") : QString());
    } else {
        heading_->setText(displayTitle(scenario));
        // It gives way to the inspector.
        text_->setText(!workspace().selection().empty() ? QString()
                       : scenario.explanation.isEmpty() ? shownText(scenario.fabric->traits().description)
                                                        : shownText(scenario.explanation));
    }
    heading_->setVisible(!text_->text().isEmpty());
    text_->setVisible(!text_->text().isEmpty());
}

} // namespace closeup
