#pragma once

#include <QString>

#include <optional>

/// The lines of iblinkinfo, which serve both as a fabric and as a list of what is down.
namespace closeup {

enum class IbNodeKind { Unknown, Switch, Adapter, Router };

struct IbLinkEnd {
    /// With -l, no line says.
    IbNodeKind kind = IbNodeKind::Unknown;
    /// A switch's GUID, or that of an adapter's port; 0 if the layout leaves it out, as it does a peer's without -l.
    quint64 guid = 0;
    QString description{};
    int lid = 0;
    int port = 0;
};

/// One port.
struct IbLinkInfo {
    IbLinkEnd local{};
    /// None for a port that is down, or whose peer did not answer.
    std::optional<IbLinkEnd> peer{};
    /// Down, Initialize, Armed or Active. Only an active port carries data.
    QString state{};
    /// Such as LinkUp, Polling or Disabled.
    QString physicalState{};
    /// Both are 0 for a port that is down. The rate is as printed: that of one lane's signal, such as 53.125.
    int lanes = 0;
    double laneSignalGbps = 0;

    bool isActive() const { return state == u"Active"; }
};

/// Give it each line in turn, since a port's node is named in a heading above it unless -l was used.
class IbLinkInfoParser {
public:
    /// Whether the line is such as "Switch: 0x… name:" or "CA: name:". If so, the ports that follow are this node's.
    bool readHeading(QStringView line);
    /// None if the line is no whole port line. With no heading above it, `local` may have only a LID and a port.
    std::optional<IbLinkInfo> readPort(QStringView line) const;

private:
    IbLinkEnd node_;
};

/// Whether the line has the arrow of a port line, or the start of one, even if it cannot be read.
bool looksLikeIbLinkInfo(QStringView line);

} // namespace closeup
