#pragma once

#include "core/io/fabric/wiring.h"

namespace closeup {

class Json;

/// What one device says of what is plugged into one of its ports.
struct LldpNeighbour {
    QString device{};
    QString port{};
    /// The neighbour's own words, any of which may be missing.
    QString systemName{};
    QString chassisId{};
    QString portId{};
    QString portDescription{};
    /// 0 if the output does not say.
    double gbps = 0;
    bool isManagement = false;
    Location where{};
    /// Counts the commands' outputs through the text.
    int output = 0;
};

/// The neighbours in any number of outputs, as text or JSON, one after another. Throws InputError.
std::vector<LldpNeighbour> parseLldp(const TextFile& file, FileAccount& account);

/// Those of one JSON output, with no device and no place. None if the document is no LLDP output. Throws InputError.
std::optional<std::vector<LldpNeighbour>> lldpNeighboursOf(const Json& json);

/// The cables that the reports describe, each once.
void addLldpCables(FileWiring& wiring, std::vector<LldpNeighbour> reports);

/// "leaf1" of "leaf1_show_lldp_2026-03-02.txt", or of "leaf1/lldp.txt". Empty if only the command is named.
QString deviceOfFileName(const QString& relativePath);

/// "localhost", "sonic": what many devices are called until someone names them.
bool isDefaultHostName(const QString& name);

/// A port's speed as a switch prints it; 0 for "N/A".
double lldpSpeedGbps(const QString& text);

} // namespace closeup
