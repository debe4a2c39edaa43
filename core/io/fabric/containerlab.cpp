#include "core/base/limits.h"
#include "core/base/stored_text.h"
#include "core/base/text.h"
#include "core/fabric/inference/name_hints.h"
#include "core/io/fabric/attributes.h"
#include "core/io/fabric/formats.h"

#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <sstream>

namespace closeup {
namespace {

/// Refuses deep nesting, and aliases that stand for far more than the file holds, before a tree is built.
class YamlGuard : public YAML::EventHandler {
public:
    YamlGuard(const TextFile& file) : file_(file), mostValues_(1e6 + 10 * static_cast<double>(file.text.size())) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { ++values_; }
    void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& /*value*/) override {
        ++values_;
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        values_ += 1 + valuesOfAnchor_[anchor];
        if (values_ > mostValues_)
            throw InputError(
                file_.at(mark.line + 1),
                Text::tr("YAML aliases expand to more than the limit of %1 values").arg(formatNumber(mostValues_)));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        enter(mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        enter(mark, anchor);
    }
    void OnSequenceEnd() override { leave(); }
    void OnMapEnd() override { leave(); }

    [[noreturn]] void refuseDepth(qint64 line) const {
        throw InputError(file_.at(line),
                         Text::tr("the YAML nests deeper than the limit of %1").arg(limits::nestingDepth));
    }

private:
    void enter(const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (std::ssize(open_) >= limits::nestingDepth)
            refuseDepth(mark.line + 1);
        open_.emplace_back(anchor, values_++);
    }
    void leave() {
        valuesOfAnchor_[open_.back().first] = values_ - open_.back().second;
        open_.pop_back();
    }

    const TextFile& file_;
    double mostValues_;
    double values_ = 0;
    std::vector<std::pair<YAML::anchor_t, double>> open_;
    std::map<YAML::anchor_t, double> valuesOfAnchor_;
};

YAML::Node loadYaml(const TextFile& file) {
    // yaml-cpp takes about a hundred bytes of memory for each byte of text.
    constexpr qsizetype mostCharacters = 16'000'000;
    if (file.text.size() > mostCharacters)
        throw InputError(file.at(), Text::tr("a YAML file is limited to %1").arg(formatBytes(mostCharacters)));
    YamlGuard guard(file);
    // It also scans to the end of a bracket before it reports the start. Brackets in text count here too, so the
    // margin is wide; the guard holds the exact limit.
    constexpr int mostOpenBrackets = 100 * limits::nestingDepth;
    int open = 0;
    qint64 line = 1;
    for (const QChar letter : file.text) {
        line += letter == u'\n' ? 1 : 0;
        open = std::max(0, open + (letter == u'[' || letter == u'{' ? 1 : letter == u']' || letter == u'}' ? -1 : 0));
        if (open > mostOpenBrackets)
            guard.refuseDepth(line);
    }
    const std::string text = file.text.toStdString();
    std::istringstream stream(text);
    YAML::Parser(stream).HandleNextDocument(guard);
    return YAML::Load(text);
}

/// A member of a map, or of a map merged into it; null if there is none.
YAML::Node memberOf(const YAML::Node& map, const std::string& key) {
    if (!map.IsMap())
        return {};
    if (const YAML::Node own = map[key])
        return own;
    if (const YAML::Node merged = map["<<"]; merged && merged.IsMap() && merged[key])
        return merged[key];
    return {};
}

QString scalarOf(const YAML::Node& node) {
    return node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString();
}

class ContainerlabReader {
public:
    ContainerlabReader(FileWiring& wiring, const YAML::Node& topology) : wiring_(wiring), topology_(topology) {}

    void read() {
        const YAML::Node nodes = memberOf(topology_, "nodes");
        if (!nodes.IsMap())
            throw InputError(wiring_.file.at(), Text::tr("the topology has no \"nodes\""));
        for (const auto& entry : nodes)
            atLocation(placeOf(entry.first), [&] { readNode(scalarOf(entry.first), entry.second); });
        const YAML::Node links = memberOf(topology_, "links");
        for (const YAML::Node& link : links.IsSequence() ? links : YAML::Node())
            atLocation(placeOf(link), [&] { readLink(link); });
        if (outsideLinks_ > 0)
            wiring_.summary.leftOut
                << Text::tr("Links to the lab's host or its management network: %1").arg(outsideLinks_);
    }

private:
    Location placeOf(const YAML::Node& node) const { return wiring_.file.at(node.Mark().line + 1); }

    /// A node's own setting, or else its group's, its kind's or the default.
    QString setting(const YAML::Node& node, const std::string& key) const {
        const auto inherited = [&](const char* section, const char* by) {
            return memberOf(memberOf(topology_, section), scalarOf(memberOf(node, by)).toStdString());
        };
        for (const YAML::Node& source :
             {node, inherited("groups", "group"), inherited("kinds", "kind"), memberOf(topology_, "defaults")}) {
            if (QString value = scalarOf(memberOf(source, key)); !value.isEmpty())
                return value;
        }
        return {};
    }

    void readNode(const QString& name, const YAML::Node& node) {
        static const QRegularExpression networkSystem(
            "srl|sros|eos|sonic|cvx|cumulus|frr|juniper|crpd|cisco|xrd|nokia|arista|vyos|bridge|^vr-");
        Device& device = wiring_.devices[wiring_.device(name)];
        const YAML::Node labels = memberOf(node, "labels");
        for (const char* key : {"role", "node-role", "graph-icon"}) {
            if (device.hints.role == NodeRole::Unknown)
                applyRole(device, scalarOf(memberOf(labels, key)));
        }
        const NameReading reading = readName(name);
        if (device.hints.role != NodeRole::Unknown || reading.isOutOfBand)
            return;
        device.hints.role = reading.role;
        if (device.hints.role == NodeRole::Unknown)
            applyRole(device, scalarOf(memberOf(node, "group")));
        // Switches and hosts may all be of the kind "linux", so it decides nothing.
        if (device.hints.role == NodeRole::Unknown &&
            (setting(node, "kind").contains(networkSystem) || setting(node, "image").contains(networkSystem)))
            device.hints.role = NodeRole::Switch;
    }

    /// An invalid node for an end outside the lab.
    std::pair<NodeId, QString> readEnd(const YAML::Node& end) const {
        const QString brief = scalarOf(end);
        const QString name = end.IsMap() ? scalarOf(memberOf(end, "node")) : brief.section(u':', 0, 0);
        const NodeId node = wiring_.find(name);
        if (!node.valid() && name != "host" && name != "mgmt-net" && name != "macvlan")
            throw InputError(Text::tr("a link ends at %1, which is not among the nodes").arg(quoted(name)));
        return {node, end.IsMap() ? scalarOf(memberOf(end, "interface")) : brief.section(u':', 1)};
    }

    void readLink(const YAML::Node& link) {
        const YAML::Node ends = memberOf(link, "endpoints");
        if (memberOf(link, "endpoint").IsMap()) {
            ++outsideLinks_;
            return;
        }
        if (!ends.IsSequence() || ends.size() != 2)
            throw InputError(Text::tr("a link needs two \"endpoints\""));
        Cable cable{.line = placeOf(link).line};
        std::tie(cable.from, cable.fromPort) = readEnd(ends[0]);
        std::tie(cable.to, cable.toPort) = readEnd(ends[1]);
        for (const char* section : {"labels", "vars"}) {
            for (const char* key : {"speed", "bandwidth", "gbps"})
                applyCableAttribute(cable, key, scalarOf(memberOf(memberOf(link, section), key)));
        }
        if (cable.from.valid() && cable.to.valid())
            wiring_.addCable(std::move(cable));
        else
            ++outsideLinks_;
    }

    FileWiring& wiring_;
    YAML::Node topology_;
    int outsideLinks_ = 0;
};

} // namespace

bool isContainerlab(const TextFile& file) {
    static const QRegularExpression section(R"(^"?topology"?\s*:\s*(?:$|[#{\[&*]))");
    return hasLineMatching(file, section);
}

void readContainerlab(FileWiring& wiring) {
    wiring.summary.format = StoredText::tr("containerlab topology");
    try {
        ContainerlabReader(wiring, memberOf(loadYaml(wiring.file), "topology")).read();
    } catch (const YAML::Exception& error) {
        throw InputError(wiring.file.at(error.mark.line + 1),
                         Text::tr("the YAML cannot be read: %1").arg(QString::fromStdString(error.msg)));
    }
}

} // namespace closeup
