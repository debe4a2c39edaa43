#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace closeup {

/// The port by which each switch of an InfiniBand subnet sends to each adapter's port. Nodes go by their ids, so the
/// tables hold for any fabric that has those nodes.
struct ForwardingTables {
    /// The files do not say, as where a table is cut short.
    static constexpr int unknownPort = 0;
    /// The switch has no route.
    static constexpr int noPort = 255;

    struct Destination {
        QString node;
        QString port;

        bool operator==(const Destination&) const = default;
    };

    struct OfSwitch {
        QString node;
        /// A port's number for each destination.
        QByteArray ports;

        bool operator==(const OfSwitch&) const = default;
    };

    /// The name of their file or folder.
    QString source{};
    std::vector<Destination> destinations{};
    std::vector<OfSwitch> switches{};
    /// Sentences on their loops, holes and gaps. Results carry these.
    QString faults{};

    bool operator==(const ForwardingTables&) const = default;
};

} // namespace closeup
