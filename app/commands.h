#pragma once

#include "app/command.h"

namespace closeup {

// Each command is defined in a file of its own, NAME_command.cpp.
Command windowCommand();
Command listCommand();
Command infoCommand();
Command solveCommand();
Command traceCommand();
Command exportCommand();

/// In the order of the help. With none of them named, the window opens.
inline std::vector<Command> subcommands() {
    return {
        listCommand(),   //
        infoCommand(),   //
        solveCommand(),  //
        traceCommand(),  //
        exportCommand(), //
    };
}

} // namespace closeup
