// No list of cables says which front port of a panel is wired to which rear port. Their names do: front "3" leads to
// rear "3", front "MPO1-3" to position 3 of rear "MPO1", and any front to a sole rear that is named otherwise. A run is
// then followed as NetBox follows it, keeping a stack of the positions by which it entered trunks.

#include "core/io/fabric/patch_panels.h"

#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>

#include <map>

namespace closeup {
namespace {

PanelFace faceOfPortName(const QString& port) {
    static const QRegularExpression face(R"((?<![a-z])(?:(front)|rear)(?:port)?(?![a-z])|^(?:(f)|r)p?[-_ ]?\d+$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = face.match(port);
    return !match.hasMatch()                              ? PanelFace::Unknown
           : match.hasCaptured(1) || match.hasCaptured(2) ? PanelFace::Front
                                                          : PanelFace::Rear;
}

/// "Front Port 03" and "R3" give "3"; "MPO1-3" gives "mpo 1 3".
QString panelPortKey(const QString& port) {
    static const QRegularExpression face(R"(front|rear|port|^[fr]p?(?=[-_ ]?\d+$))");
    static const QRegularExpression word(R"(\p{L}+|(?:0*)(\d+))");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(port.toLower().remove(face)))
        words << match.captured(match.lastCapturedIndex());
    return words.join(u' ');
}

class PanelTracer {
public:
    PanelTracer(FileWiring& wiring, const PanelClues& clues) : wiring_(wiring), clues_(clues) {}

    void run() {
        findPanels();
        if (panels_.empty())
            return;
        for (auto& [panel, ends] : panels_) {
            wirePanel(ends);
            wiring_.devices[panel].leftOutAs = Text::tr("Patch panels");
        }
        std::vector<Cable> kept;
        double runs = 0;
        for (std::size_t cable = 0; cable < wiring_.cables.size(); ++cable) {
            if (!isPanel(2 * cable) && !isPanel(2 * cable + 1)) {
                kept.push_back(wiring_.cables[cable]);
            } else if (isPanel(2 * cable) != isPanel(2 * cable + 1) && !followed_.contains(cable)) {
                if (std::optional<Cable> whole = follow(isPanel(2 * cable) ? 2 * cable + 1 : 2 * cable)) {
                    kept.push_back(std::move(*whole));
                    ++runs;
                }
            }
        }
        report(runs);
        wiring_.cables = std::move(kept);
    }

private:
    using End = std::size_t;

    NodeId nodeAt(End end) const { return end % 2 == 0 ? wiring_.cables[end / 2].from : wiring_.cables[end / 2].to; }
    const QString& portAt(End end) const {
        return end % 2 == 0 ? wiring_.cables[end / 2].fromPort : wiring_.cables[end / 2].toPort;
    }
    bool isPanel(End end) const { return panels_.contains(nodeAt(end)); }
    PanelFace statedFace(End end) const {
        const PanelFace face = clues_.faceOfEnd.value(end, PanelFace::Unknown);
        return face == PanelFace::Unknown ? faceOfPortName(portAt(end)) : face;
    }

    /// Without types, a panel shows by its name, or by having both front and rear ports.
    void findPanels() {
        static const QRegularExpression panelName(
            R"((?<![a-z])(?:patch|panel|patchpanel|odf|cassette)(?![a-z])|配线架)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression abbreviation(R"((?<![a-z])f?pp(?![a-z]))",
                                                     QRegularExpression::CaseInsensitiveOption);
        for (auto clue = clues_.faceOfEnd.cbegin(); clue != clues_.faceOfEnd.cend(); ++clue)
            panels_[nodeAt(clue.key())];
        IdVector<NodeId, bool> isAbbreviated(wiring_.devices.size());
        for (const NodeId node : wiring_.devices.ids()) {
            const Device& device = wiring_.devices[node];
            const bool isNamed = device.id.contains(panelName);
            if ((isNamed || device.id.contains(abbreviation)) && device.hints.role == NodeRole::Unknown &&
                readName(device.id).role == NodeRole::Unknown) {
                isAbbreviated[node] = true;
                if (isNamed)
                    panels_[node];
            }
        }
        QSet<std::pair<quint32, QString>> ports;
        QSet<quint32> withFront;
        QSet<quint32> withRear;
        for (End end = 0; end < 2 * wiring_.cables.size(); ++end) {
            const NodeId node = nodeAt(end);
            if (portAt(end).startsWith(u"front", Qt::CaseInsensitive))
                withFront << node.value;
            else if (portAt(end).startsWith(u"rear", Qt::CaseInsensitive))
                withRear << node.value;
            if (!isAbbreviated[node] || portAt(end).isEmpty())
                continue;
            if (ports.contains({node.value, panelPortKey(portAt(end))}))
                panels_[node];
            ports.insert(std::pair(node.value, panelPortKey(portAt(end))));
        }
        for (const quint32 node : withFront.intersect(withRear)) {
            if (wiring_.devices[NodeId(node)].hints.role == NodeRole::Unknown)
                panels_[NodeId(node)];
        }
        if (!panels_.empty())
            listEnds();
    }

    /// A cable that is listed from both ends is at a panel once.
    void listEnds() {
        QSet<std::pair<QStringList, QStringList>> listed;
        const auto described = [&](End end) {
            return QStringList{wiring_.devices[nodeAt(end)].id, portAt(end),
                               QString::number(static_cast<int>(statedFace(end)))};
        };
        for (End end = 0; end < 2 * wiring_.cables.size(); end += 2) {
            if (!isPanel(end) && !isPanel(end + 1))
                continue;
            if (listed.contains({described(end), described(end + 1)}) ||
                listed.contains({described(end + 1), described(end)})) {
                followed_ << end / 2;
                continue;
            }
            listed.insert(std::pair(described(end), described(end + 1)));
            for (const End each : {end, end + 1}) {
                if (isPanel(each))
                    panels_[nodeAt(each)].push_back(each);
            }
        }
    }

    void wirePanel(const std::vector<End>& ends) {
        std::map<QString, std::vector<End>> byKey;
        for (const End end : ends)
            byKey[panelPortKey(portAt(end))].push_back(end);
        std::map<QString, End> fronts;
        std::map<QString, End> rears;
        std::size_t rearCount = 0;
        for (const auto& [key, named] : byKey) {
            const PanelFace face = statedFace(named.front());
            if (named.size() == 2 && (face == PanelFace::Unknown || face != statedFace(named.back()))) {
                through_[named.front()] = named.back();
                through_[named.back()] = named.front();
                ++rearCount;
            } else if (named.size() == 1) {
                // Trunks run between panels.
                const bool isRear = face == PanelFace::Unknown ? isPanel(named.front() ^ 1U) : face == PanelFace::Rear;
                (isRear ? rears : fronts)[key] = named.front();
                rearCount += isRear ? 1 : 0;
            }
        }
        static const QRegularExpression digits(R"(\d+)");
        const auto pattern = [](QString key) { return key.replace(digits, "0"); };
        for (const auto& [key, front] : fronts) {
            const auto named = key.contains(u' ') ? rears.find(key.section(u' ', 0, -2)) : rears.end();
            const bool hasSoleTrunk =
                rearCount == 1 && rears.size() == 1 && pattern(rears.begin()->first) != pattern(key);
            if (named == rears.end() && !hasSoleTrunk)
                continue;
            const End rear = (named == rears.end() ? rears.begin() : named)->second;
            const QString position = named == rears.end() ? key : key.section(u' ', -1);
            intoTrunk_[front] = {rear, position};
            outOfTrunk_[{rear, position}] = front;
        }
    }

    /// From a device's own end of a cable.
    std::optional<Cable> follow(End start) {
        Cable whole = wiring_.cables[start / 2];
        QStringList positions;
        QList<std::size_t> cables{start / 2};
        End end = start ^ 1U;
        while (isPanel(end)) {
            if (cables.size() > limits::nestingDepth)
                return std::nullopt;
            if (through_.contains(end)) {
                end = through_[end];
            } else if (intoTrunk_.contains(end)) {
                positions << intoTrunk_[end].second;
                end = intoTrunk_[end].first;
            } else if (!positions.isEmpty() && outOfTrunk_.contains({end, positions.last()})) {
                end = outOfTrunk_[{end, positions.takeLast()}];
            } else {
                return std::nullopt;
            }
            cables << end / 2;
            end ^= 1U;
        }
        // Legs at both ends may as well be the two fibres of one link.
        if (!positions.isEmpty() || (clues_.legs.contains(start / 2) && clues_.legs.contains(end / 2)))
            return std::nullopt;
        whole.delayUs = 0;
        for (const std::size_t place : cables) {
            const Cable& part = wiring_.cables[place];
            followed_ << place;
            if (part.gbps > 0 && (whole.gbps == 0 || part.gbps < whole.gbps)) {
                whole.gbps = part.gbps;
                whole.speedLacksUnit = part.speedLacksUnit;
            }
            whole.delayUs += part.delayUs;
        }
        whole.delayUs = clues_.hasDelays ? whole.delayUs : Cable().delayUs;
        whole.from = nodeAt(start);
        whole.fromPort = portAt(start);
        whole.to = nodeAt(end);
        whole.toPort = portAt(end);
        return whole;
    }

    void report(double runs) {
        QStringList lost;
        qint64 firstLine = 0;
        for (End end = 0; end < 2 * wiring_.cables.size(); ++end) {
            if (!isPanel(end ^ 1U) || followed_.contains(end / 2))
                continue;
            const Location where = wiring_.file.at(wiring_.cables[end / 2].line);
            if (!isPanel(end)) {
                lost << wiring_.devices[nodeAt(end)].id + ':' + portAt(end);
                firstLine = firstLine > 0 ? firstLine : where.line;
            } else if (end % 2 == 0) {
                wiring_.summary.skip(where, Text::tr("Cables between patch panels that join no two devices"));
            }
        }
        if (!lost.isEmpty())
            wiring_.warn(firstLine, Text::tr("ports whose cable cannot be traced through the patch panels, and is left "
                                             "out: %1 (%2). Name each front port after its rear port, as in \"3\" or "
                                             "\"MPO1-3\"")
                                        .arg(formatNumber(static_cast<double>(lost.size())), formatList(lost, 4)));
        if (runs > 0)
            wiring_.traits.assumptions << Text::tr("Links traced through patch panels, whose front and rear ports "
                                                   "were matched by name: %1.")
                                              .arg(formatNumber(runs));
    }

    FileWiring& wiring_;
    const PanelClues& clues_;
    std::map<NodeId, std::vector<End>> panels_;
    QHash<End, End> through_;
    QHash<End, std::pair<End, QString>> intoTrunk_;
    QHash<std::pair<End, QString>, End> outOfTrunk_;
    QSet<std::size_t> followed_;
};

} // namespace

std::optional<PanelFace> panelFaceOfType(const QString& type) {
    static const QRegularExpression word(
        R"(^(?:dcim\W++)?(?:(front)|(rear))[ _]?port$|patch.?panel|^panel$|^odf$|配线架)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = word.match(type);
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1) ? PanelFace::Front : match.hasCaptured(2) ? PanelFace::Rear : PanelFace::Unknown;
}

void tracePatchPanels(FileWiring& wiring, const PanelClues& clues) {
    PanelTracer(wiring, clues).run();
}

} // namespace closeup
