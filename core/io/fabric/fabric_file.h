#pragma once

#include "core/io/fabric/import_options.h"
#include "core/io/text/text_file.h"
#include "core/model/fabric/fabric.h"

#include <stop_token>

namespace closeup {

/// How a file became a fabric, in sentences. What was assumed is in the fabric's traits, so that results carry it.
struct ImportSummary : FileAccount {
    /// In English, since scripts read it; shownText translates it.
    QString format{};
    QStringList read{};
    /// The file lacks speeds, or gives membership in place of cables: the user should be asked.
    bool lacksSpeeds = false;
    bool isMembershipOnly = false;
};

struct ImportedFabric {
    FabricPtr fabric;
    ImportSummary summary;
};

/// The file is a table, but which columns name the two ends is for the user to say.
struct UnknownColumnsError : InputError {
    using InputError::InputError;
};

/// Reads a fabric in any known format, recognised by its contents: `readFabric(readTextFile(path))`.
/// Throws InputError.
ImportedFabric readFabric(const TextFile& file, const ImportOptions& options = {}, std::stop_token stop = {});

/// Whether a file is surely a fabric. Ask this before looksLikeTraffic, which any table of numbers satisfies.
bool looksLikeFabric(const TextFile& file);

/// The whole summary as plain lines under headings, the assumptions included.
QString describeImport(const ImportedFabric& imported);

} // namespace closeup
