// File › Report: what to put into a report, and where to write it.

#include "core/model/base/text.h"
#include "ui/features/report/report_files.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/places.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/exports.h"
#include "ui/shell/window/shell.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace closeup {
namespace {

/// A box for an analysis: one that has finished on its page, or else one to run with its defaults.
struct OfferedAnalysis {
    Analysis analysis;
    std::optional<ReportedAnalysis> finished;
    QCheckBox* box = nullptr;
};

/// A study takes long and has settings, so it is run on its page first. The summary is in every report.
std::vector<OfferedAnalysis> offeredAnalyses(Shell& shell) {
    std::map<QString, ReportedAnalysis> finished;
    for (const auto& offer : shell.offers().finishedAnalyses) {
        if (const std::optional<ReportedAnalysis> one = offer())
            finished[one->key] = *one;
    }
    std::vector<OfferedAnalysis> offered;
    for (const Analysis& analysis : analyses()) {
        const bool needsArguments =
            std::ranges::count(analysis.parameters, Parameter::Use::Required, &Parameter::use) > 0;
        if (finished.contains(analysis.key))
            offered.push_back({analysis, finished[analysis.key]});
        else if (analysis.hasOwnPage && !needsArguments && analysis.key != "solve" &&
                 analysis.appliesTo(shell.workspace().document().scenario()))
            offered.push_back({analysis, std::nullopt});
    }
    return offered;
}

struct ReportChoice {
    ChangeRequest request;
    std::vector<Analysis> toRun{};
    bool showsWhatIsInView = false;
};

std::optional<ReportChoice> askReportChoice(Shell& shell) {
    const Document& document = shell.workspace().document();
    ChangeRequest request{document.scenario()};
    if (document.hasPinnedBaseline())
        request.baseline = *document.baseline()->scenario;
    std::vector<OfferedAnalysis> offered = offeredAnalyses(shell);

    QDialog dialog(&shell.widget());
    dialog.setWindowTitle(Text::tr("Report"));
    dialog.setMinimumWidth(560);
    auto* form = new QFormLayout(&dialog);
    const bool isOfDesign =
        request.scenario.failures.empty() && !request.baseline &&
        std::ranges::none_of(offered, [](const OfferedAnalysis& one) { return one.analysis.key == "drain"; });
    form->addRow(makeParagraph(
        isOfDesign
            ? Text::tr(
                  "Nothing has failed, so the report is of the design: its schematic, bill, power, worst single "
                  "failure and ten measures, in one HTML or PDF file. The CSV files and the scenario go beside it.")
            : Text::tr("One HTML or PDF file for a ticket: a drain's verdict or who is hurt, the steps to take, "
                       "the assumptions, and pictures before and after. The CSV files and the scenario go beside it."),
        "muted"));
    auto* title = new QLineEdit;
    title->setObjectName("reportTitle");
    title->setPlaceholderText(Text::tr("Optional, such as the name of a ticket"));
    auto* remarks = new QPlainTextEdit;
    remarks->setTabChangesFocus(true);
    remarks->setFixedHeight(72);
    form->addRow(Text::tr("Title"), title);
    form->addRow(Text::tr("Remarks"), remarks);
    const auto addBox = [&](const QString& text, bool isChecked) {
        auto* box = new QCheckBox(plainMenuText(text));
        box->setChecked(isChecked);
        form->addRow(QString(), box);
        return box;
    };
    const QCheckBox* inView = addBox(Text::tr("Pictures of what is in view, not of the whole cluster"), false);
    const QCheckBox* measures = addBox(isOfDesign ? Text::tr("The ten measures and the worst single failure")
                                                  : Text::tr("Appendix: the ten measures"),
                                       true);
    auto* boxes = new QGridLayout;
    for (auto& [analysis, finished, box] : offered) {
        constexpr int boxesInARow = 3;
        box = new QCheckBox(plainMenuText(analysis.title));
        box->setChecked(finished.has_value());
        box->setToolTip(plainToolTip(analysis.key == "drain"
                                         ? Text::tr("The drain, which \"before\" and \"after\" then show")
                                         : analysis.summary));
        boxes->addWidget(box, boxes->count() / boxesInARow, boxes->count() % boxesInARow);
    }
    form->addRow(Text::tr("Also"), boxes);
    form->addRow(makeParagraph(Text::tr("To include a drain, a sweep or another study, run it first, "
                                        "from the Analyse menu."),
                               "muted"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("Save…"));
    form->addRow(buttons);
    dialog.resize(dialog.minimumWidth(), form->totalHeightForWidth(dialog.minimumWidth()));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    request.title = title->text().trimmed();
    request.remarks = remarks->toPlainText().trimmed();
    request.withMeasures = measures->isChecked();
    ReportChoice choice{.request = request, .showsWhatIsInView = inView->isChecked()};
    for (const auto& [analysis, finished, box] : offered) {
        if (box->isChecked() && finished)
            choice.request.analyses.push_back(*finished);
        else if (box->isChecked())
            choice.toRun.push_back(analysis);
    }
    return choice;
}

void writeReport(Shell& shell) {
    const std::optional<ReportChoice> choice = askReportChoice(shell);
    if (!choice)
        return;
    const QString path = askSavePath(&shell.widget(), Text::tr("Save the report"), "report.html",
                                     {Text::tr("Web page (*.html)"), Text::tr("PDF document (*.pdf)")});
    if (path.isEmpty())
        return;
    checkReportPath(path);
    std::function<Camera(const Projection&)> view;
    if (choice->showsWhatIsInView && !shell.workspace().lens())
        view = [place = mapPlaceOf(shell.map().projection())](const Projection& whole) {
            return cameraAt(whole, place);
        };
    const Document& document = shell.workspace().document();
    const std::vector earlier{document.result(), document.healthy(), document.baseline()};
    shell.exports().start(path, [=](const std::stop_token& stop) {
        ChangeRequest request = choice->request;
        for (const Analysis& analysis : choice->toRun)
            request.include(analysis, Arguments(analysis.allParameters()), {.stop = stop, .earlier = earlier});
        writeFiles(reportFiles(path, assessChange(request, {.earlier = earlier, .stop = stop}), view, stop));
    });
}

} // namespace

void installReport(Shell& shell) {
    addAction(shell.menu(Menu::File), "report", Text::tr("Write a re&port…"), Qt::CTRL | Qt::Key_R,
              [&] { writeReport(shell); });
}

} // namespace closeup
