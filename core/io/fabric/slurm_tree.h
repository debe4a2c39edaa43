#pragma once

#include "core/io/fabric/wiring.h"
#include "core/model/base/limits.h"
#include "core/model/fabric/hostlist.h"

#include <QSet>

namespace closeup {

/// A switch of Slurm's tree plugin, as topology.conf and topology.yaml both give it.
struct SlurmSwitch {
    QString name{};
    /// Hostlists.
    QString switches{};
    QString nodes{};
    /// Above 0 in the output of scontrol.
    int tier = 0;
    Location where{};
};

/// Takes all the switches before it expands any list, so that a file past the limits is refused at once.
class SlurmTree {
public:
    explicit SlurmTree(FileWiring& wiring) : wiring_(wiring) {}

    void add(SlurmSwitch added);
    bool isEmpty() const { return switches_.empty(); }
    void wire();

private:
    NodeId deviceWithRole(const QString& name, NodeRole role);
    void wireSwitch(const SlurmSwitch& each);

    FileWiring& wiring_;
    std::vector<SlurmSwitch> switches_;
    HostCensus nodeCensus_{limits::endpoints};
    HostCensus switchCensus_{limits::switches};
    QSet<std::pair<quint32, quint32>> pairs_;
    QSet<quint32> defined_;
    QStringList repeated_;
};

/// For a topology of another plugin: "block", "flat", "ring".
[[noreturn]] void refuseSlurmPlugin(const Location& where, const QString& plugin);

} // namespace closeup
