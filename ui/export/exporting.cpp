// The File menu's exports: the map as a picture, the results as CSV files, and the fabric's cabling.

#include "ui/export/exporting.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/fabric/fabric_export.h"
#include "core/io/results/result_tables.h"
#include "core/scenario/description.h"
#include "core/scenario/result_pair.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/export/map_picture.h"
#include "ui/export/picture_dialog.h"
#include "ui/map/layout/places.h"
#include "ui/map/map_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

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
    MapPicture map{workspace.scene(), displayTitle(document.scenario()), scenarioCaption(document.scenario())};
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
    const QString path = askSavePath(&shell.widget(), title, "map.png", pictureFilters());
    if (path.isEmpty())
        return;
    const Picture picture = mapPicture(
        pictureOfMap(shell, *choice->isLight ? Theme::light() : Theme::dark(), *choice->showsWhole), choice->pixels);
    writeInBackground(shell, path, [path, picture](const std::stop_token&) { writePicture(path, picture); });
}

void exportResults(Shell& shell) {
    const QString folder =
        QFileDialog::getExistingDirectory(&shell.widget(), Text::tr("Choose a folder for the CSV files"));
    if (folder.isEmpty())
        return;
    if (!QDir(folder).entryList({"links.csv", "flows.csv", "switches.csv", "summary.csv", "jobs.csv"}).isEmpty() &&
        QMessageBox::question(&shell.widget(), "Closeup",
                              Text::tr("This folder already holds such CSV files. Replace them?")) != QMessageBox::Yes)
        return;
    const Document& document = shell.workspace().document();
    // Any stage that is still missing is worked out first, so that the files equal those of the command line.
    writeInBackground(shell, folder,
                      [folder, scenario = document.scenario(),
                       earlier = std::vector{document.result(), document.healthy()}](const std::stop_token& stop) {
                          const auto [result, healthy] = evaluatePair(scenario, {.earlier = earlier, .stop = stop});
                          writeFiles(resultFiles(folder, *result, healthy.get()));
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
    writeInBackground(shell, path,
                      [path, format, fabric = shell.workspace().document().scenario().fabric](const std::stop_token&) {
                          writeFile(path, exportFabric(*fabric, *format));
                      });
}

} // namespace

void writeInBackground(Shell& shell, const QString& target, const std::function<void(const std::stop_token&)>& write) {
    // A job of its own, since a later export must not cancel an earlier one.
    auto* job = new BackgroundJob(&shell.widget());
    job->setObjectName("export");
    QObject::connect(job, &BackgroundJob::failed, job, [&shell](const QString& message) {
        shell.workspace().announce({});
        showProblem(&shell.widget(), message);
    });
    shell.workspace().announce(Text::tr("Writing %1…").arg(target));
    job->start([&shell, target, write](const BackgroundJob::Context& context) {
        write(context.stop);
        context.post([&shell, target] { shell.workspace().announce(Text::tr("Wrote %1").arg(target)); });
    });
    QObject::connect(job, &BackgroundJob::runningChanged, job, &QObject::deleteLater);
}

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
