#include "app/command.h"
#include "app/import_options.h"
#include "app/input_notes.h"
#include "app/scenario_options.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "ui/features/features.h"
#include "ui/features/home/home.h"
#include "ui/shell/window/main_window.h"

#include <QApplication>
#include <QStandardPaths>

#ifdef CLOSEUP_HAS_DBUS
#include <QDBusConnection>
#endif

namespace closeup {
namespace {

int runWindow(const Arguments& arguments) {
    const OpenedSource opened =
        openWithOptions(arguments.text("source", startupExample), arguments, {.variesScenario = true});
    tellUntakenOptions(arguments);
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr)
        throw InputError(Text::tr("there is no display, so the window cannot open; the commands of closeup --help "
                                  "need none"));
    const bool hasOptions =
        std::ranges::any_of(scenarioOptions(), [&](const Parameter& one) { return arguments.has(one.key); });
    // With options applied it is no longer what the file holds, and Save must not replace that unasked.
    const bool isAsSaved = opened.kind == SourceKind::ScenarioFile && !hasOptions;
    UserProfile profile{QSettings(),
                        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/closeup/recovery",
                        SystemTheme(looksDark(QApplication::palette(), qEnvironmentVariable("XDG_CURRENT_DESKTOP")))};
#ifdef CLOSEUP_HAS_DBUS
    profile.systemTheme.followPortal(QDBusConnection::sessionBus());
#endif
    MainWindow window(installFeatures, opened.scenario, isAsSaved ? arguments.text("source") : QString(),
                      themeOf(profile));
    installHome(window, profile, arguments.has("source") || hasOptions ? Launch::WithSource : Launch::Bare);
    if (opened.kind == SourceKind::FabricFile)
        window.offers().rememberImport(arguments.text("source"), importOptionsFrom(arguments),
                                       {opened.scenario.fabric, opened.import});
    window.show();
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {{},
            Text::tr("Closeup explores the networks of GPU clusters. With no command it opens the window."),
            Parameters{sourceOption(Use::Optional)} + scenarioOptions(),
            runWindow,
            Platform::Display};
}

} // namespace closeup
