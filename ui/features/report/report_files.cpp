#include "ui/features/report/report_files.h"

#include "core/analysis/findings/description.h"
#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/report/assessment.h"
#include "core/analysis/shape/schematic.h"
#include "core/analysis/tours/captions.h"
#include "core/engine/congestion/result.h"
#include "core/io/report/attachments.h"
#include "core/io/report/report_writers.h"
#include "core/io/text/text_file.h"
#include "core/model/base/text.h"
#include "ui/kit/charts/chart_view.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/layout/wiring.h"
#include "ui/map/map_picture.h"
#include "ui/map/overlays/overlay.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

#include <set>

namespace closeup {
namespace {

/// Laid out at half of this, so that names can still be read at the width of a page.
constexpr QSize reportPicturePixels(2240, 1180);
constexpr double reportPictureScale = 2;

/// The block that holds all of some failures, if one does.
UnitId blockHolding(const Fabric& fabric, const Failures& failures) {
    std::set<UnitId> blocks;
    for (const Failure& failure : failures) {
        const auto* link = std::get_if<LinkId>(&failure.element);
        for (const NodeId node :
             link != nullptr ? std::vector{fabric.link(*link).lower} : nodesOf(fabric, failure.element))
            blocks.insert(fabric.enclosing(node, UnitKind::Block));
    }
    return blocks.size() == 1 ? *blocks.begin() : UnitId();
}

std::vector<ReportPicture> reportPictures(const ChangeAssessment& assessment,
                                          const std::function<Camera(const Projection&)>& view) {
    const ResultPtr& after = assessment.after.result;
    const auto model = mapModelOf(after->scenario->fabric);
    std::vector<ReportPicture> pictures;
    const auto add = [&](const QString& caption, const ResultPtr& result, const QString& overlay,
                         const std::function<Camera(const Projection&)>& camera) {
        const bool isAgainstHealthy = assessment.before->state->isHealthy() && !assessment.request.baseline;
        const OverlayInput input{result, assessment.before, !isAgainstHealthy, &Theme::light()};
        MapScene scene = sceneOf(model, overlay, input);
        if (result == after)
            scene.notes =
                std::make_shared<Notes>(notesToShow(after->scenario->presentation, nullptr, assessment.after));
        const MapPicture map{scene, displayTitle(*result->scenario), mapCaption(*result->scenario, overlay), camera};
        pictures.push_back(
            {caption, picturePng(mapPicture(map, reportPicturePixels, reportPictureScale)), reportPicturePixels});
    };
    if (assessment.isOfDesign()) {
        MapScene scene = sceneOf(model, "structure", {after, after, false, &Theme::light()});
        scene.schematic = std::make_shared<Schematic>(schematicOf(after->state));
        const MapPicture map{scene, displayTitle(*after->scenario), mapCaption(*after->scenario, "structure")};
        pictures.push_back({Text::tr("Schematic"), picturePng(mapPicture(map, reportPicturePixels, reportPictureScale)),
                            reportPicturePixels});
    }
    const bool showsLoad = hasTraffic(*after->scenario);
    const QString overlay = showsLoad ? "load" : "bisection";
    if (assessment.hasChange()) {
        add(Text::tr("Before"), assessment.before, overlay, view);
        add(Text::tr("After"), after, overlay, view);
        const UnitId block = blockHolding(after->fabric(), assessment.newFailures());
        const auto onBlock = [block](const Projection& whole) { return focusedOn(whole, block); };
        if (showsLoad)
            add(Text::tr("The change in load"), after, "change", block.valid() && !view ? onBlock : view);
    } else {
        add(showsLoad ? Text::tr("Link load") : Text::tr("Bisection"), after, overlay, view);
    }
    if (after->congestion && after->congestion->pausedLinks > 0)
        add(assessment.hasChange() ? Text::tr("PFC pauses after (simulated)") : Text::tr("PFC pauses (simulated)"),
            after, "pfc", view);
    return pictures;
}

} // namespace

void checkReportPath(const QString& path) {
    if (!QStringList{"html", "htm", "pdf"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw InputError({path}, Text::tr("a report's name must end in .html or .pdf"));
}

std::vector<OutputFile> reportFiles(const QString& path, ChangeAssessment assessment,
                                    const std::function<Camera(const Projection&)>& view, const std::stop_token& stop) {
    checkReportPath(path);
    for (ReportedAnalysis& analysis : assessment.request.analyses)
        addChartPictures(analysis.report, stop);
    std::vector<OutputFile> files = reportAttachments(path, assessment);
    const QString madeOn =
        Text::tr("Made with Closeup %1 on %2 UTC")
            .arg(QCoreApplication::applicationVersion(), QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm"));
    QStringList attached;
    for (const OutputFile& file : files)
        attached << QFileInfo(file.path).fileName();
    const Report content = changeReport(assessment, reportPictures(assessment, view), attached, madeOn);
    const QString style = readTextFile(":/themes/report.css").text;
    const QByteArray bytes =
        path.endsWith(".pdf", Qt::CaseInsensitive)
            ? reportPdf(content, style)
            : reportHtml(content, style + readTextFile(":/themes/report-browser.css").text, reportPicturePixels.width())
                  .toUtf8();
    files.insert(files.begin(), {path, bytes});
    return files;
}

} // namespace closeup
