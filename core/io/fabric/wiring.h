#pragma once

#include "core/io/fabric/fabric_file.h"
#include "core/model/fabric/inference/inference.h"

#include <QHash>

namespace closeup {

struct Device {
    QString id;
    /// Empty: the id.
    QString name{};
    NodeHints hints{};
    /// The tier that the file's own word for it stands for; kept only if every switch has one.
    int roleTier = 0;
    int portCount = 0;
    /// If not empty, it is left out with its cables, and the summary lists it under these words.
    QString leftOutAs{};
    std::vector<LoopedCable> loops{};
    std::vector<IbAddress> ibAddresses{};
};

struct Cable {
    NodeId from{};
    NodeId to{};
    QString fromPort{};
    QString toPort{};
    /// 0 if the file does not say.
    double gbps = 0;
    /// The speed was a bare number, whose unit the size of all such numbers decides.
    bool speedLacksUnit = false;
    double delayUs = 1;
    qint64 line = 0;
    /// addCable makes this many cables of it.
    qint64 count = 1;
};

/// What a reader found in a file, before anything is left out, assumed or inferred.
class FileWiring {
public:
    explicit FileWiring(const TextFile& source) : file(source) {}

    /// Adds the device if it is new. Spaces around an id do not count, since no table could keep them. Throws
    /// InputError, with no location, past the limit of nodes.
    NodeId device(const QString& written);
    NodeId find(const QString& id) const { return deviceById_.value(id.trimmed()); }
    /// Throws InputError, with the cable's line, for an absurd speed or delay or past the limit of links.
    void addCable(Cable cable);
    /// For a reader that can count before it parses, so that the refusal is quick.
    void requireCableCount(qint64 count, qint64 line) const;
    /// Likewise; its InputError has no location.
    static void requireDeviceCount(qint64 count);
    void warn(qint64 line, const QString& cause) { summary.warnings << locatedMessage(file.at(line), cause); }

    const TextFile& file;
    IdVector<NodeId, Device> devices;
    std::vector<Cable> cables;
    FabricTraits traits;
    HardwareChoice hardware;
    /// Whether cables without port names may be listed once from each end.
    bool mayListBothEnds = false;
    /// Whether the endpoints are network adapters, which need not have a GPU behind them.
    bool endpointsAreAdapters = false;
    ImportSummary summary;

private:
    QHash<QString, NodeId> deviceById_;
};

/// Where several cables are given one port's name, each gets its own: "Po1", "Po1#2".
QString parallelPort(const QString& port, qint64 index);

/// Leaves out what is no part of the fabric, infers its hierarchy and fills in the speeds that are missing.
ImportedFabric buildFabric(FileWiring wiring, const ImportOptions& options, const std::stop_token& stop);

/// Marks the devices that the user excludes, and states what the user corrects. Throws InputError for a correction
/// that cannot be read, or a pattern that matches no device.
void applyUserChoices(FileWiring& wiring, const ImportOptions& options);

/// Gives speeds that were bare numbers the unit that their size suggests, and says so among the assumptions.
void settleSpeedUnit(FileWiring& wiring);

/// Gives each link of a draft with tiers a speed if it has none, saying what was assumed.
void assumeSpeeds(FabricDraft& draft, FileWiring& wiring, const ImportOptions& options);

/// Makes a server, with an endpoint for each port but no more than it has GPUs, of every host that the file lists as
/// one device with several cables. The draft has only names and links.
void splitHostsIntoNics(FabricDraft& draft, FabricHints& hints, int gpusPerServer, const std::stop_token& stop);

/// Gives a draft with speeds and servers the hardware that the user or the file states, or else the likeliest.
void assumeHardware(FabricDraft& draft, FileWiring& wiring, const ImportOptions& options);

} // namespace closeup
