#pragma once

#include "core/io/evidence/counter_log.h"

/// The readers of each form of counters. Each throws InputError, with the file and the line.
namespace closeup {

/// A file, and what stands in for whatever it leaves unsaid.
struct CounterFile {
    const TextFile& file;
    /// Where the output does not name its device: that of the file's name, or the one that the user gave.
    QString device{};
    QString interface{};
    std::optional<double> intervalS{};
};

bool hasIbdiagnetCounters(const TextFile& file);
void readIbdiagnetCounters(const CounterFile& input, CounterLog& log);
bool isPerfquery(const TextFile& file);
void readPerfquery(const CounterFile& input, CounterLog& log);
bool isIbqueryerrors(const TextFile& file);
void readIbqueryerrors(const CounterFile& input, CounterLog& log);
/// The plain table, and UFM's.
bool isCounterTable(const TextFile& file);
void readCounterTable(const CounterFile& input, CounterLog& log);
bool isAristaJson(const TextFile& file);
void readAristaJson(const CounterFile& input, CounterLog& log);
/// The tables of SONiC and Arista, and ethtool's list.
bool isCommandCounters(const TextFile& file);
void readCommandCounters(const CounterFile& input, CounterLog& log);
bool isPrometheusText(const TextFile& file);
void readPrometheusText(const CounterFile& input, CounterLog& log);

/// Gathers the counters of one InfiniBand port by the names of the specification, of which there are up to two for
/// each.
class IbPortCounters {
public:
    /// Whether a name is that of a counter which Closeup uses.
    static bool isUsed(QStringView name);

    /// Any other name is passed over. `isWide` marks 64 bits, where the name does not.
    void set(QStringView name, double value, bool isWide = false);
    /// `like` gives the kind and the times.
    void addTo(CounterLog& log, ArcId port, const CounterValue& like) const;

private:
    static constexpr std::size_t count = 9;

    std::array<std::optional<double>, count> basic_{};
    std::array<std::optional<double>, count> wide_{};
};

[[noreturn]] void refuseNamelessOutput(const Location& where);

} // namespace closeup
