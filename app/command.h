#pragma once

#include "core/analysis/report/arguments.h"

namespace closeup {

constexpr int exitDone = 0;
constexpr int exitRequirementFailed = 1;
constexpr int exitBadInput = 2;
/// As a shell reports a program that Ctrl-C ended.
constexpr int exitInterrupted = 130;

using Use = Parameter::Use;

/// An option whose text the command reads itself. With no `valueName` it is a flag.
inline Parameter option(const QString& key, const QString& valueName, const QString& help, Use use = Use::Optional) {
    return {.key = key,
            .type = valueName.isEmpty() ? Parameter::Type::Flag : Parameter::Type::Text,
            .help = help,
            .valueName = valueName,
            .use = use};
}

/// What a command needs of Qt. Painting is a QApplication on the offscreen platform, so it needs no display.
enum class Platform { Core, Painting, Display };

struct Command {
    QString name;
    /// One line for the help.
    QString summary;
    Parameters options;
    /// Returns the exit status. An InputError becomes a message and exitBadInput.
    std::function<int(const Arguments&)> run;
    Platform platform = Platform::Core;
};

/// In the order of the help. With none of them named, the window opens.
std::vector<Command> subcommands();

// The commands that are no analysis of one scenario.
Command windowCommand();
Command listCommand();
Command infoCommand();
Command compareCommand();
Command searchCommand();
Command mergeCommand();
Command designCommand();
Command renderCommand();
Command exportCommand();
Command reportCommand();
Command tourCommand();
Command deckCommand();

} // namespace closeup
