#pragma once

#include "app/command.h"
#include "core/io/json/json.h"
#include "core/io/text/output_file.h"
#include "core/scenario/figure.h"

namespace closeup {

/// What a command has to say, to people and to scripts alike.
struct Report {
    QString heading{};
    Summary figures{};
    /// Where it has a figure of the same key, people see the change beside the value.
    Summary baseline{};
    /// For people: sentences and tables (see formatColumns), printed under the figures.
    QStringList paragraphs{};
    /// Assumptions and approximations.
    QStringList caveats{};
    /// For scripts: more members of the JSON object.
    Json::Object details{};
    std::vector<OutputFile> files{};
    /// Set if the paragraphs already show the figures.
    bool hidesFigures = false;
    /// More figures, for --json and --require alone.
    Summary scriptFigures{};
};

/// --json and --require.
Options reportOptions();

/// Writes the files, all or none; prints the report, as JSON if asked; checks each --require. Returns the exit status.
int deliver(const Arguments& arguments, const Report& report);

} // namespace closeup
