// The button under an empty overlay's notice, which gives the overlay what it lacks.

#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layers/frame.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/editing.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/shell.h"

#include <QPushButton>

namespace closeup {
namespace {

/// The selection; with none, a switch of the second tier, or else of the first.
void failAnExample(Workspace& workspace) {
    const Fabric& fabric = workspace.fabric();
    NodeId example(0);
    for (const NodeId node : fabric.switches()) {
        if (fabric.node(node).tier > fabric.node(example).tier && fabric.node(node).tier <= spineTier)
            example = node;
    }
    if (workspace.selection().empty())
        workspace.select({example});
    failElements(workspace, workspace.selection());
}

} // namespace

void installEmptyOverlayButton(Shell& shell) {
    Workspace& workspace = shell.workspace();
    MapView& map = shell.map();
    const auto& fills = shell.offers().fills;
    shell.offers().fills[Lack::Failure] = {Text::tr("Fail the selection, or else a switch"),
                                           [&workspace] { failAnExample(workspace); }};
    QPushButton* button = makeButton(
        {},
        [&] {
            if (const auto fill = fills.find(workspace.scene().coloring->lack); fill != fills.end())
                fill->second.run();
        },
        "primary");
    button->setObjectName("fillOverlay");
    button->setParent(&map);
    button->hide();

    // After the map has been painted, so that colours that no frame shows are never worked out.
    constexpr int delayMs = 15;
    auto* delay = new QTimer(button);
    setUpDelay(*delay, delayMs, [&, button] {
        const std::shared_ptr<const Coloring> coloring = workspace.scene().coloring;
        const auto fill = fills.find(coloring->lack);
        const QRect notice = noticeRect(*coloring, map.rect()).toRect();
        button->setVisible(fill != fills.end() && !notice.isEmpty());
        if (button->isHidden())
            return;
        button->setText(fill->second.text);
        button->adjustSize();
        button->move(notice.center().x() - button->width() / 2, notice.bottom() + 8);
    });
    QObject::connect(&workspace, &Workspace::sceneChanged, delay, qOverload<>(&QTimer::start));
    QObject::connect(&map, &MapView::cameraChanged, delay, qOverload<>(&QTimer::start));
}

} // namespace closeup
