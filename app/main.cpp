#include "app/command_line.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/language_option.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <QApplication>
#include <QSettings>

#include <algorithm>
#include <memory>

namespace closeup {
namespace {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Qt looks for XDG_RUNTIME_DIR as it starts, and warns where there is none, as under cron. Closeup keeps nothing
/// there.
void hideRuntimeFolderWarnings() {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("QStandardPaths:") || !message.contains("runtime"))
                usual(type, context, message);
        });
}

std::unique_ptr<QCoreApplication> createApplication(Platform platform, int& argc, char** argv) {
    if (platform == Platform::Painting)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // With no display Qt would abort, so the window's command is left to say so.
    if (platform == Platform::Core || !hasDisplay())
        return std::make_unique<QCoreApplication>(argc, argv);
    QGuiApplication::setDesktopFileName("closeup");
    return std::make_unique<QApplication>(argc, argv);
}

int runProgram(int argc, char** argv) {
    QCoreApplication::setOrganizationName("closeup");
    QCoreApplication::setApplicationName("closeup");
    QCoreApplication::setApplicationVersion(CLOSEUP_VERSION);
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    const std::vector<Command> inEnglish = subcommands();
    const auto named = std::ranges::find(inEnglish, words.value(0), &Command::name);
    const bool isWindow = named == inEnglish.end();
    // A script's output must not depend on who runs it, so only the window follows the user's and the system's choice.
    const QString language =
        languageAmong(words).value_or(isWindow ? QSettings().value(languageSetting).toString() : "en");

    // Qt would take options such as --title for its own.
    int programNameOnly = 1;
    // Help and bad usage need a translator, and so an application, but must not need a display.
    auto application = createApplication(Platform::Core, programNameOnly, argv);
    installLanguage(language);
    Command command = isWindow ? windowCommand() : subcommands()[named - inEnglish.begin()];
    command.options.push_back(languageOption());
    const std::optional<Arguments> arguments =
        isWindow ? parseCommandLine(command, words, subcommands()) : parseCommandLine(command, words.sliced(1), {});
    if (!arguments)
        return exitDone;
    if (command.platform != Platform::Core) {
        application.reset();
        application = createApplication(command.platform, programNameOnly, argv);
        installLanguage(language);
    }
    return command.run(*arguments);
}

} // namespace
} // namespace closeup

int main(int argc, char** argv) {
    using namespace closeup;
    keepFreedMemory();
    hideRuntimeFolderWarnings();
    try {
        return runProgram(argc, argv);
    } catch (const InputError& error) {
        printErr("closeup: " + error.message());
    } catch (const std::bad_alloc&) {
        printErr("closeup: " + Text::tr("there is not enough memory for this input"));
    } catch (const std::exception& error) {
        printErr("closeup: " + Text::tr("internal error: %1").arg(QString::fromUtf8(error.what())));
    }
    return exitBadInput;
}
