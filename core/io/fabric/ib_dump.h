#pragma once

#include "core/io/fabric/iblinkinfo_line.h"
#include "core/io/fabric/wiring.h"

#include <QSet>

/// What the readers of InfiniBand's formats share. Descriptions repeat, so nodes are known by their GUIDs.
namespace closeup {

/// A node as one line of a dump mentions it. What the line leaves out keeps the value that other lines gave.
struct IbNode {
    /// Unknown for a peer that only its own record could tell.
    IbNodeKind kind = IbNodeKind::Unknown;
    QString description{};
    int portCount = 0;
    /// The same for all chips of a director.
    quint64 systemGuid = 0;
};

/// Collects the nodes and cables of a dump into a FileWiring. Its errors have no location.
class IbDump {
public:
    explicit IbDump(FileWiring& filled) : wiring(filled) {}

    NodeId addNode(const QString& id, const IbNode& node);
    /// The id is as ibnetdiscover writes it, so that all dumps of a fabric agree.
    NodeId addNode(quint64 guid, const IbNode& node);
    /// Keeps what other lines gave where this one has a 0.
    void addAddress(NodeId node, IbAddress address);
    /// The node has a record of its own, which starts on this line.
    void markRecorded(NodeId node, qint64 line);
    /// Width times nominal lane rate. `lane` is such as "HDR", "50" or "53.125"; 0, with a warning, if it is unknown.
    double linkGbps(int lanes, QStringView lane, qint64 line);
    /// The cable on this line is up, but the subnet manager has not made it active.
    void markInactive(qint64 line) { inactiveLines_ << line; }
    /// Accounts for a line that says nothing of the fabric, unless it is a comment.
    void skip(const LineReader& lines);
    /// For formats in which every node should have a record.
    void warnOfMissingRecords();
    /// Finds the directors, and gives the warnings that were collected.
    void finish();

    FileWiring& wiring;

private:
    void findDirectors();

    IdVector<NodeId, quint64> systemGuids_;
    QSet<quint32> recorded_;
    QList<qint64> repeatedLines_;
    QList<qint64> inactiveLines_;
    QList<qint64> unknownSpeedLines_;
    bool hasDiscoveryError_ = false;
    bool hasEightInTenCoding_ = false;
};

/// The kind of a node that the file does not state, from its description and the highest port it is seen with.
IbNodeKind likelyIbKind(const QString& description, int highestPort);

[[noreturn]] void refuseCutLine(QStringView line);

void readIbnetdiscover(IbDump& dump);
void readIbnetdiscoverPorts(IbDump& dump);
void readIblinkinfo(IbDump& dump);
void readIbdiagnetDatabase(IbDump& dump);
void readIbdiagnetNetDump(IbDump& dump);
void readIbLinkList(IbDump& dump);

} // namespace closeup
