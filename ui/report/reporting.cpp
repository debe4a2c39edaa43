// File › Report: what to put into a report, and where to write it.

#include "core/base/text.h"
#include "ui/document/workspace.h"
#include "ui/export/exporting.h"
#include "ui/map/layout/places.h"
#include "ui/map/map_view.h"
#include "ui/report/report_files.h"
#include "ui/studies/study_page.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace closeup {
namespace {

/// Those that have run to their end on the scenario as it stands.
std::vector<ReportedStudy> finishedStudies(const QWidget& window) {
    std::vector<ReportedStudy> studies;
    for (const StudyPage* page : window.findChildren<StudyPage*>()) {
        if (page->report() && page->report()->isComplete && !page->isStale())
            studies.push_back({page->objectName().remove("Page").toLower(), page->windowTitle(),
                               page->studied()->failures, *page->report()});
    }
    return studies;
}

struct ReportChoice {
    ChangeRequest request;
    bool showsWhatIsInView = false;
};

std::optional<ReportChoice> askReportChoice(Shell& shell) {
    const Document& document = shell.workspace().document();
    ChangeRequest request{document.scenario()};
    if (document.hasPinnedBaseline())
        request.baseline = *document.baseline()->scenario;
    const std::vector<ReportedStudy> studies = finishedStudies(shell.widget());

    QDialog dialog(&shell.widget());
    dialog.setWindowTitle(Text::tr("Report"));
    dialog.setMinimumWidth(560);
    auto* form = new QFormLayout(&dialog);
    form->addRow(makeParagraph(Text::tr("One HTML or PDF file for a ticket: what was failed, who is hurt, pictures "
                                        "before and after, jobs, the hottest links and the assumptions. The CSV files "
                                        "and the scenario go beside it."),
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
    const QCheckBox* measures = addBox(Text::tr("The ten measures"), true);
    std::vector<const QCheckBox*> studyBoxes;
    studyBoxes.reserve(studies.size());
    for (const ReportedStudy& study : studies)
        studyBoxes.push_back(addBox(study.key == "drain"
                                        ? Text::tr("The drain, which \"before\" and \"after\" then show")
                                        : Text::tr("Study: %1").arg(study.title),
                                    true));
    if (studies.empty())
        form->addRow(QString(), makeParagraph(Text::tr("To include a drain, a sweep or another study, run it first, "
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
    for (std::size_t index = 0; index < studies.size(); ++index) {
        if (studyBoxes[index]->isChecked())
            request.studies.push_back(studies[index]);
    }
    return ReportChoice{request, inView->isChecked()};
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
    if (choice->showsWhatIsInView)
        view = [place = mapPlaceOf(shell.map().projection())](const Projection& whole) {
            return cameraAt(whole, place);
        };
    const Document& document = shell.workspace().document();
    const std::vector earlier{document.result(), document.healthy(), document.baseline()};
    writeInBackground(shell, path, [=, request = choice->request](const std::stop_token& stop) {
        writeFiles(reportFiles(path, assessChange(request, {.earlier = earlier, .stop = stop}), view));
    });
}

} // namespace

void installReport(Shell& shell) {
    addAction(shell.menu(Menu::File), "report", Text::tr("Write a re&port…"), Qt::CTRL | Qt::Key_R,
              [&] { writeReport(shell); });
}

} // namespace closeup
