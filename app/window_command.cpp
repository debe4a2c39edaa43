#include "app/commands.h"
#include "app/import_options.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/scenario/source.h"
#include "ui/fabric/fabric_tools.h"
#include "ui/home/home.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDBusConnection>
#include <QStandardPaths>

namespace closeup {
namespace {

int runWindow(const Arguments& arguments) {
    const OpenedSource opened = openWithOptions(arguments.value("SOURCE", startupExample), arguments);
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr)
        throw InputError(Text::tr("there is no display, so the window cannot open; the commands of closeup --help "
                                  "need none"));
    const bool hasOptions =
        std::ranges::any_of(scenarioOptions(), [&](const Option& option) { return arguments.has(option.name); });
    // With options applied it is no longer what the file holds, and Save must not replace that unasked.
    const bool isAsSaved = opened.kind == SourceKind::ScenarioFile && !hasOptions;
    UserProfile profile{QSettings(),
                        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/closeup/recovery",
                        SystemTheme(looksDark(QApplication::palette(), qEnvironmentVariable("XDG_CURRENT_DESKTOP")))};
    profile.systemTheme.followPortal(QDBusConnection::sessionBus());
    MainWindow window(opened.scenario, isAsSaved ? arguments.value("SOURCE") : QString(), themeOf(profile));
    installHome(window, profile, arguments.has("SOURCE") || hasOptions ? Launch::WithSource : Launch::Bare);
    if (opened.kind == SourceKind::FabricFile)
        rememberImport(window, arguments.value("SOURCE"), importOptionsFrom(arguments),
                       {opened.scenario.fabric, opened.import});
    window.show();
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {{},
            Text::tr("Closeup explores the networks of GPU clusters. With no command it opens the window."),
            Options{sourceOption(Use::Optional)} + scenarioOptions(),
            runWindow,
            Platform::Display};
}

} // namespace closeup
