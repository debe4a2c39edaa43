#include "app/command.h"
#include "app/command_line.h"
#include "app/console.h"
#include "app/input_notes.h"
#include "core/analysis/report/requirement.h"
#include "core/io/scenario/source.h"
#include "core/io/text/text_file.h"
#include "core/model/base/cancel.h"
#include "core/model/base/error.h"
#include "core/model/base/language.h"
#include "core/model/base/memory.h"
#include "core/model/base/text.h"

#include <QApplication>
#include <QSettings>

#include <algorithm>
#include <memory>
#include <optional>

namespace closeup {
namespace {

/// `--language`, which every command takes.
Parameter languageOption() {
    QStringList codes;
    for (const Language& language : languages())
        codes << language.code;
    codes << "system";
    return {.key = "language",
            .type = Parameter::Type::Choice,
            .choices = codes,
            .help = Text::tr("For messages and pictures; without it, commands speak English"),
            .valueName = "CODE"};
}

/// Its value, which is needed before the words are parsed, since the help and the parser's errors are in it.
std::optional<QString> languageAmong(const QStringList& words) {
    std::optional<QString> code;
    for (qsizetype index = 0; index < words.size() && words[index] != "--"; ++index) {
        if (words[index] == "--language")
            code = words.value(index + 1);
        else if (words[index].startsWith("--language="))
            code = words[index].section(u'=', 1);
    }
    return code;
}

/// "rails" names an example as well as a command, and is the example unless a source follows it.
bool opensExample(const QStringList& words) {
    Command window = windowCommand();
    window.options.push_back(languageOption());
    return exampleNames().contains(words.first()) && fitsCommand(window, words);
}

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
    const bool isWindow = named == inEnglish.end() || opensExample(words);
    // A script's output must not depend on who runs it, so only the window follows the user's and the system's choice.
    const QString language =
        languageAmong(words).value_or(isWindow ? QSettings().value(languageSetting).toString() : "en");

    // Qt would take options such as --title for its own.
    int programNameOnly = 1;
    // Help and bad usage need a translator, and so an application, but must not need a display.
    auto application = createApplication(Platform::Core, programNameOnly, argv);
    installLanguage(language);
    Command command = isWindow ? windowCommand() : subcommands()[named - inEnglish.begin()];
    if (std::ranges::find(command.options, "out", &Parameter::key) != command.options.end())
        command.options.push_back(
            option("overwrite", {}, Text::tr("Let an output replace a file that this command reads")));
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
    // These two are used late, and a mistake in them should not wait for the work.
    arguments->forEach("require", [](const QString& text) { static_cast<void>(Requirement(text)); });
    arguments->forEach("encoding", checkEncoding);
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
    } catch (const Cancelled&) {
        printErr(Text::tr("closeup: stopped before there was any result"));
        return exitInterrupted;
    } catch (const InputError& error) {
        printErr("closeup: " + error.message() + otherSheetsHint(error));
    } catch (const std::bad_alloc&) {
        printErr("closeup: " + Text::tr("there is not enough memory for this input"));
    } catch (const std::exception& error) {
        printErr("closeup: " + Text::tr("internal error: %1").arg(QString::fromUtf8(error.what())));
    }
    return exitBadInput;
}
