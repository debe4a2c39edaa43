#include "core/fabric/clos.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace closeup {
namespace {

int legsPerPort(const ClosDesign& design) {
    return static_cast<int>(std::min(design.portGbps / design.nicGbps, 64.0));
}

int torDownPorts(const ClosDesign& design) {
    return (design.serversPerGroup + legsPerPort(design) - 1) / legsPerPort(design);
}

/// The fewest planes, dividing a block's spines evenly, whose cores have a port for every spine of their plane.
int planeCount(const ClosDesign& design) {
    if (design.coresPerPlane == 0)
        return 0;
    const int blocks = design.pods * design.blocksPerPod;
    for (int planes = 1; planes <= design.spinesPerBlock; ++planes) {
        if (design.spinesPerBlock % planes == 0 &&
            std::int64_t{design.spinesPerBlock / planes} * blocks <= design.switchPorts)
            return planes;
    }
    throw InputError(
        Text::tr("a core needs a port for each of %1 blocks, and has %2").arg(blocks).arg(design.switchPorts));
}

void checkDesign(const ClosDesign& design) {
    if (std::min({design.gpusPerServer, design.serversPerGroup, design.groupsPerBlock, design.spinesPerBlock,
                  design.blocksPerPod, design.pods, design.switchPorts, design.coresPerPlane + 1}) < 1)
        throw InputError(Text::tr("every count in a design must be at least 1"));
    if (!(design.nicGbps > 0 && design.nicGbps <= design.portGbps && design.portGbps <= limits::linkGbps))
        throw InputError(Text::tr("a NIC's speed must be above 0 and no higher than a switch port's"));
    const double blocks = 1.0 * design.blocksPerPod * design.pods;
    const double tors = 1.0 * design.gpusPerServer * design.groupsPerBlock;
    if (blocks * tors * design.serversPerGroup > limits::endpoints)
        throw InputError(
            Text::tr("the design has more than the limit of %1 endpoints").arg(formatNumber(limits::endpoints)));
    if (blocks * design.spinesPerBlock * (tors + design.coresPerPlane) > limits::links)
        throw InputError(Text::tr("the design has more than the limit of %1 links").arg(formatNumber(limits::links)));
    const auto checkPorts = [&](const QString& what, double down, double up) {
        if (down + up > design.switchPorts)
            throw InputError(Text::tr("a %1 needs %2 ports down and %3 up, and has %4")
                                 .arg(what, formatNumber(down), formatNumber(up), formatNumber(design.switchPorts)));
    };
    checkPorts(Text::tr("ToR"), torDownPorts(design), design.spinesPerBlock);
    checkPorts(Text::tr("spine"), tors, design.coresPerPlane);
}

/// Pads to the width of the last number, so that names sort as they count.
QString numbered(const QString& prefix, int index, int count) {
    return prefix + QString::number(index).rightJustified(QString::number(count - 1).size(), u'0');
}

class ClosBuilder {
public:
    ClosBuilder(const ClosDesign& design, FabricDraft& draft) : design_(design), draft_(draft) {}

    void build() {
        addCores();
        for (int pod = 0; pod < design_.pods; ++pod) {
            const UnitId unit = addUnit({}, "p" + QString::number(pod), UnitKind::Pod);
            for (int block = 0; block < design_.blocksPerPod; ++block)
                addBlock(addUnit(unit, "b" + QString::number(block), UnitKind::Block));
        }
    }

private:
    QString nameInside(UnitId parent, const QString& name) const {
        return parent.valid() ? draft_.units[parent].name + '.' + name : name;
    }

    UnitId addUnit(UnitId parent, const QString& name, UnitKind kind) {
        return draft_.units.add({nameInside(parent, name), kind, parent});
    }

    NodeId addSwitch(Node node) {
        node.portCount = design_.switchPorts;
        return draft_.nodes.add(std::move(node));
    }

    /// Half a million link ends share a few dozen strings.
    const QString& portName(int port) {
        while (portNames_.size() <= port)
            portNames_ << "swp" + QString::number(portNames_.size());
        return portNames_[port];
    }

    void addTrunk(NodeId lower, int lowerPort, NodeId upper, int upperPort) {
        draft_.links.add(
            {lower, upper, design_.portGbps, design_.linkDelayUs, portName(lowerPort), portName(upperPort)});
    }

    void addCores() {
        const int planes = planeCount(design_);
        for (int index = 0; index < planes; ++index) {
            const UnitId plane = addUnit({}, "plane" + QString::number(index), UnitKind::Plane);
            planes_.push_back(plane);
            for (int core = 0; core < design_.coresPerPlane; ++core)
                cores_.push_back(addSwitch({.name = nameInside(plane, numbered("core", core, design_.coresPerPlane)),
                                            .tier = coreTier,
                                            .plane = plane}));
        }
        nextCorePort_.assign(planes_.size(), 0);
    }

    void addBlock(UnitId block) {
        std::vector<NodeId> tors;
        for (int group = 0; group < design_.groupsPerBlock; ++group)
            addGroup(addUnit(block, "g" + QString::number(group), UnitKind::Group), tors);
        const int torCount = static_cast<int>(tors.size());
        for (int index = 0; index < design_.spinesPerBlock; ++index) {
            const std::size_t plane = index * planes_.size() / design_.spinesPerBlock;
            const NodeId spine = addSwitch({.name = nameInside(block, numbered("spine", index, design_.spinesPerBlock)),
                                            .tier = spineTier,
                                            .unit = block,
                                            .plane = planes_.empty() ? UnitId() : planes_[plane]});
            for (int tor = 0; tor < torCount; ++tor)
                addTrunk(tors[tor], torDownPorts(design_) + index, spine, tor);
            if (planes_.empty())
                continue;
            const int corePort = nextCorePort_[plane]++;
            for (int core = 0; core < design_.coresPerPlane; ++core)
                addTrunk(spine, torCount + core, cores_[plane * design_.coresPerPlane + core], corePort);
        }
    }

    void addGroup(UnitId group, std::vector<NodeId>& tors) {
        const std::size_t firstTor = tors.size();
        for (int rail = 0; rail < design_.gpusPerServer; ++rail)
            tors.push_back(addSwitch({.name = nameInside(group, "tor" + QString::number(rail)),
                                      .tier = torTier,
                                      .unit = group,
                                      .rail = rail}));
        const int legs = legsPerPort(design_);
        const QString nicPort = "nic0";
        for (int index = 0; index < design_.serversPerGroup; ++index) {
            const UnitId server = addUnit(group, numbered("s", index, design_.serversPerGroup), UnitKind::Server);
            const QString torPort =
                legs > 1 ? portName(index / legs) + 's' + QString::number(index % legs) : portName(index);
            for (int rail = 0; rail < design_.gpusPerServer; ++rail) {
                const NodeId gpu = draft_.nodes.add(
                    {.name = nameInside(server, "gpu" + QString::number(rail)), .unit = server, .rail = rail});
                const int cable = nextBreakout_ + rail * torDownPorts(design_) + index / legs;
                draft_.links.add({gpu, tors[firstTor + rail], design_.nicGbps, design_.linkDelayUs, nicPort, torPort,
                                  legs > 1 ? cable : noBreakout});
            }
        }
        nextBreakout_ += design_.gpusPerServer * torDownPorts(design_);
    }

    const ClosDesign& design_;
    FabricDraft& draft_;
    QStringList portNames_;
    std::vector<UnitId> planes_;
    std::vector<NodeId> cores_;
    std::vector<int> nextCorePort_;
    int nextBreakout_ = 0;
};

} // namespace

FabricDraft generateClos(const ClosDesign& design, FabricTraits traits) {
    checkDesign(design);
    FabricDraft draft;
    draft.traits = std::move(traits);
    ClosBuilder(design, draft).build();
    return draft;
}

} // namespace closeup
