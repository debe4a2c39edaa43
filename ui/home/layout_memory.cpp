// Remembers the window's place and the arrangement of its panes, and resets them.

#include "core/base/text.h"
#include "ui/home/home_parts.h"
#include "ui/widgets/basics.h"
#include "ui/window/files.h"
#include "ui/window/panes.h"
#include "ui/window/shell.h"

#include <QScreen>

namespace closeup {
namespace {

constexpr auto geometrySetting = "layout/geometry";
constexpr QSize firstWindowSize(1920, 1080);

void forEachSetting(PaneArrangement& arrangement, const auto& visit) {
    visit("layout/sideWidth", arrangement.sideWidth);
    visit("layout/showsSide", arrangement.showsSide);
    visit("layout/sidePage", arrangement.sidePage);
    visit("layout/drawerShare", arrangement.drawerShare);
    visit("layout/showsDrawer", arrangement.showsDrawer);
    visit("layout/drawerPage", arrangement.drawerPage);
}

void placeAsAtFirst(QWidget& window) {
    const QSize screen = window.screen()->availableSize();
    const QSize size = firstWindowSize.boundedTo(screen);
    // A window that is maximised already would only be pulled out of shape.
    if (size != screen || !window.isMaximized()) {
        window.setWindowState(Qt::WindowNoState);
        // Should it be restored from being maximised, it must have room for its frame.
        window.resize(size == screen ? size * 0.9 : size);
    }
    if (size == screen)
        window.setWindowState(Qt::WindowMaximized);
}

} // namespace

void installLayoutMemory(Shell& shell, Panes& panes, QSettings& settings) {
    QWidget& window = shell.widget();
    // This brings back onto a screen a window whose own has gone.
    if (!window.restoreGeometry(settings.value(geometrySetting).toByteArray()))
        placeAsAtFirst(window);
    PaneArrangement remembered;
    forEachSetting(remembered, [&]<class Value>(const char* key, Value& value) {
        value = settings.value(key, value).template value<Value>();
    });
    panes.arrange(remembered);

    QObject::connect(&shell.files(), &Files::closing, &panes, [&] {
        settings.setValue(geometrySetting, window.saveGeometry());
        PaneArrangement present = panes.arrangement();
        forEachSetting(present, [&](const char* key, const auto& value) { settings.setValue(key, value); });
    });
    addAction(shell.menu(Menu::View), "resetLayout", Text::tr("&Reset the layout"), {}, [&] {
        placeAsAtFirst(window);
        panes.arrange({});
    });
}

} // namespace closeup
