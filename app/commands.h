#pragma once

#include "app/command.h"

namespace closeup {

// Each command is defined in a file of its own, NAME_command.cpp.
Command windowCommand();
Command listCommand();
Command infoCommand();
Command solveCommand();
Command placeCommand();
Command traceCommand();
Command renderCommand();
Command exportCommand();
Command pausesCommand();
Command controlsCommand();
Command ecmpCommand();
Command flapCommand();
Command checkCommand();
Command designCommand();
Command billCommand();
Command sweepCommand();
Command monteCarloCommand();
Command mergeCommand();
Command drainCommand();
Command repairsCommand();
Command compareCommand();
Command reportCommand();
Command tourCommand();
Command deckCommand();

/// In the order of the help. With none of them named, the window opens.
inline std::vector<Command> subcommands() {
    return {
        listCommand(),       //
        infoCommand(),       //
        solveCommand(),      //
        placeCommand(),      //
        traceCommand(),      //
        pausesCommand(),     //
        controlsCommand(),   //
        ecmpCommand(),       //
        flapCommand(),       //
        renderCommand(),     //
        exportCommand(),     //
        checkCommand(),      //
        designCommand(),     //
        billCommand(),       //
        sweepCommand(),      //
        monteCarloCommand(), //
        mergeCommand(),      //
        drainCommand(),      //
        repairsCommand(),    //
        compareCommand(),    //
        reportCommand(),     //
        tourCommand(),       //
        deckCommand(),       //
    };
}

} // namespace closeup
