// The File menu's exports: the map as a picture, the results as CSV files, and the fabric's cabling.

#include "core/analysis/analyses/solve.h"
#include "core/analysis/findings/description.h"
#include "core/analysis/shape/lens_contents.h"
#include "core/engine/evaluate/draws.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/report/report_writers.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/picture/picture_dialog.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/map/layout/places.h"
#include "ui/map/map_picture.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/exports.h"
#include "ui/shell/window/shell.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

namespace closeup {
namespace {

constexpr QSize copiedPictureSize(1920, 1080);

/// An export must not pass an old or half-made result off as the scenario's.
void requireCurrentResult(const Document& document) {
    if (!document.isCurrent())
        throw InputError(document.problem().isEmpty()
                             ? Text::tr("The result is out of date. Export it once solving has finished.")
                             : document.problem());
}

MapPicture pictureOfMap(Shell& shell, const Theme& theme, bool showsWholeCluster) {
    const Workspace& workspace = shell.workspace();
    const Document& document = workspace.document();
    requireCurrentResult(document);
    MapPicture map{workspace.scene(), displayTitle(document.scenario()),
                   mapCaption(document.scenario(), workspace.shownOverlay().key)};
    if (const Lens& lens = workspace.drawnLook().lens)
        map.title += " · " + lensTitle(workspace.fabric(), lens);
    if (document.result()->pending.any())
        map.caption.prepend(Text::tr("Unfinished result") + " · ");
    map.scene.theme = &theme;
    map.scene.coloring = std::make_shared<Coloring>(
        workspace.shownOverlay().color({document.result(), document.baseline(), document.hasPinnedBaseline(), &theme}));
    if (!showsWholeCluster)
        map.view = [place = mapPlaceOf(shell.map().projection())](const Projection& whole) {
            return cameraAt(whole, place);
        };
    return map;
}

void exportPicture(Shell& shell) {
    requireCurrentResult(shell.workspace().document());
    const QString title = Text::tr("Export the map");
    const auto choice =
        askPictureChoice(&shell.widget(), title, {.isLight = !shell.workspace().theme().isDark, .showsWhole = false});
    if (!choice)
        return;
    QStringList filters = pictureFilters();
    if (shell.workspace().showsSchematic())
        filters << Text::tr("draw.io diagram (*.drawio)");
    const QString path = askSavePath(&shell.widget(), title, "map.png", filters);
    if (path.isEmpty())
        return;
    const MapPicture map = pictureOfMap(shell, *choice->isLight ? Theme::light() : Theme::dark(), *choice->showsWhole);
    shell.exports().start(path, [path, map, pixels = choice->pixels](const std::stop_token&) {
        writeFile(path, mapFileBytes(path, map, pixels));
    });
}

void exportResults(Shell& shell) {
    const QString folder =
        QFileDialog::getExistingDirectory(&shell.widget(), Text::tr("Choose a folder for the CSV files"));
    if (folder.isEmpty())
        return;
    QStringList existing =
        QDir(folder).entryList({"links.csv", "flows.csv", "switches.csv", "summary.csv", "jobs.csv"});
    for (QString& name : existing)
        name = QDir(folder).filePath(name);
    if (!existing.isEmpty() &&
        QMessageBox::question(&shell.widget(), "Closeup",
                              Text::tr("This folder already holds such CSV files. Replace them?")) != QMessageBox::Yes)
        return;
    if (!mayOverwriteInputs(&shell.widget(), existing))
        return;
    const Document& document = shell.workspace().document();
    // Any stage that is still missing is worked out first, so that the files equal those of the command line.
    shell.exports().start(
        folder, [folder, scenario = document.scenario(),
                 earlier = std::vector{document.result(), document.healthy()}](const std::stop_token& stop) {
            const ResultPair results = evaluatePair(scenario, {.earlier = earlier, .stop = stop});
            writeFiles(csvFiles(folder, solveReport(withAllDraws(results, {.earlier = earlier, .stop = stop}))));
        });
}

void exportCabling(Shell& shell) {
    const QString path = askSavePath(&shell.widget(), Text::tr("Export the fabric"), "cabling.csv",
                                     {Text::tr("Cabling list (*.csv)"), Text::tr("Graphviz (*.dot)"),
                                      Text::tr("GraphML (*.graphml)"), Text::tr("SimAI topology (*.simai)")});
    if (path.isEmpty())
        return;
    const std::optional<FabricFormat> format = fabricFormatNamed(QFileInfo(path).suffix().toLower());
    if (!format)
        throw InputError({path}, Text::tr("a fabric's name must end in .csv, .dot, .graphml or .simai"));
    const FabricPtr fabric = shell.workspace().document().scenario().fabric;
    shell.exports().start(
        path, [path, format, fabric](const std::stop_token&) { writeFile(path, exportFabric(*fabric, *format)); });
    if (const QStringList warnings = exportWarnings(*fabric, *format); !warnings.isEmpty())
        showProblem(&shell.widget(), warnings.join("\n\n"));
}

} // namespace

void installExports(Shell& shell) {
    QMenu& menu = shell.menu(Menu::File);
    addAction(menu, "exportPicture", Text::tr("Export the &map as a picture…"), Qt::CTRL | Qt::Key_E,
              [&] { exportPicture(shell); });
    addAction(menu, "copyPicture", Text::tr("&Copy the map as a picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&] {
        QGuiApplication::clipboard()->setImage(
            pictureImage(mapPicture(pictureOfMap(shell, shell.workspace().theme(), false), copiedPictureSize)));
        shell.workspace().announce(Text::tr("The picture is on the clipboard."));
    });
    addAction(menu, "exportResults", Text::tr("Export the &results as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
              [&] { exportResults(shell); });
    addAction(menu, "exportFabric", Text::tr("Export the &fabric…"), {}, [&] { exportCabling(shell); });
}

} // namespace closeup
