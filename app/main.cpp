#include "app/command_line.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <QApplication>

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

std::unique_ptr<QCoreApplication> createApplication(Platform platform, int& argc, char** argv) {
    QCoreApplication::setApplicationName("closeup");
    QCoreApplication::setApplicationVersion(CLOSEUP_VERSION);
    if (platform == Platform::Painting)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // With no display Qt would abort, so the window's command is left to say so.
    if (platform == Platform::Core || !hasDisplay())
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

int runProgram(int argc, char** argv) {
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    std::vector<Command> others = subcommands();
    const auto named = std::ranges::find(others, words.value(0), &Command::name);
    const Command command = named != others.end() ? *named : windowCommand();
    if (named != others.end()) {
        words.removeFirst();
        others.clear();
    }
    const std::optional<Arguments> arguments = parseCommandLine(command, words, others);
    if (!arguments)
        return exitDone;
    // Qt would take options such as --title for its own.
    int programNameOnly = 1;
    const auto application = createApplication(command.platform, programNameOnly, argv);
    return command.run(*arguments);
}

} // namespace
} // namespace closeup

int main(int argc, char** argv) {
    using namespace closeup;
    keepFreedMemory();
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
