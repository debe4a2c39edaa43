#include "core/analysis/shape/schematic.h"

#include "core/analysis/fabric/check.h"
#include "core/analysis/shape/networks.h"
#include "core/analysis/shape/rails.h"
#include "core/model/base/random.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/hardware.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>
#include <set>

namespace closeup {
namespace {

/// In widths of a small box, some 30 pixels on a slide.
constexpr double legibleWidth = 31;
constexpr double narrowestCard = 4.4;
constexpr std::size_t maxBoxesInARow = 8;

/// When two containers share a card, from the strictest.
enum class Folding { Identical, SameKindsOfParts, SameUseAndHealth, SameUse };

/// A container, the whole fabric, or an endpoint that is in no server.
struct TreePart {
    Element element{};
    UnitKind kind = UnitKind::Server;
    std::vector<NodeId> ownNodes{};
    std::vector<std::size_t> children{};
    /// By HostClass, at any depth.
    std::array<std::size_t, 4> endpoints{};
    bool isDamaged = false;
    std::uint64_t signature = 0;

    bool isForCompute() const {
        const std::size_t compute = endpoints[static_cast<int>(HostClass::Compute)];
        return compute > 0 && compute == std::ranges::max(endpoints);
    }
};

class SchematicFolder {
public:
    SchematicFolder(const FabricState& state, const SeparateNetworks& networks)
        : state_(state), fabric_(state.fabric()), networks_(networks), hasRails_(!railsOf(fabric_).empty()) {
        const auto partOf = [](UnitId unit) { return unit.valid() ? std::size_t{unit.value} + 1 : 0; };
        parts_.resize(fabric_.unitCount() + 1);
        for (const UnitId unit : fabric_.units()) {
            parts_[partOf(unit)].element = unit;
            parts_[partOf(unit)].kind = fabric_.unit(unit).kind;
            if (!fabric_.unit(unit).standsApart() && !fabric_.members(unit).empty())
                parts_[partOf(fabric_.unit(unit).parent)].children.push_back(partOf(unit));
        }
        for (const NodeId node : fabric_.nodes()) {
            const std::size_t holder = partOf(fabric_.node(node).unit);
            if (fabric_.isEndpoint(node) && !fabric_.serverOf(node).valid()) {
                parts_[holder].children.push_back(parts_.size());
                parts_.push_back({node, UnitKind::Server, {node}});
            } else {
                parts_[holder].ownNodes.push_back(node);
            }
        }
        insertRacks();
        topDown_.push_back(0);
        for (std::size_t next = 0; next < topDown_.size();)
            std::ranges::copy(parts_[topDown_[next++]].children, std::back_inserter(topDown_));
        for (const std::size_t part : topDown_ | std::views::reverse)
            tally(parts_[part]);
    }

    void sign(Folding folding) {
        folding_ = folding;
        for (const std::size_t part : topDown_ | std::views::reverse)
            parts_[part].signature = signatureOf(parts_[part], folding);
    }

    /// With `splitsRows`, a row has a box for each rail or plane. It gives up once the cards are too wide, if it may.
    bool fold(bool splitsRows, bool mayGiveUp, Schematic& schematic) {
        splitsRows_ = splitsRows;
        leavesLeft_ = mayGiveUp ? legibleWidth / narrowestCard : unlimitedLeaves;
        boxes_.clear();
        schematic.whole = cardOf({0});
        schematic.boxes = std::move(boxes_);
        return leavesLeft_ >= 0 && schematic.whole.width <= legibleWidth + Schematic::cardPadding;
    }

private:
    static constexpr double unlimitedLeaves = std::numeric_limits<double>::infinity();

    /// A rack goes between its trays and their container, if they all have the same one.
    void insertRacks() {
        const auto rackOf = [&](std::size_t child) {
            const TreePart& part = parts_[child];
            return part.kind == UnitKind::Server ? fabric_.enclosing(part.ownNodes.front(), UnitKind::Rack) : UnitId();
        };
        for (TreePart& holder : parts_) {
            if (holder.kind == UnitKind::Rack)
                continue;
            std::map<UnitId, std::vector<std::size_t>> trays;
            for (const std::size_t child : holder.children)
                trays[rackOf(child)].push_back(child);
            holder.children.clear();
            for (auto& [rack, own] : trays) {
                std::size_t nodes = 0;
                for (const std::size_t tray : own)
                    nodes += parts_[tray].ownNodes.size();
                if (rack.valid() && nodes == fabric_.members(rack).size())
                    parts_[rack.value + 1].children = std::exchange(own, {rack.value + 1});
                holder.children.insert(holder.children.end(), own.begin(), own.end());
            }
        }
    }

    /// 0 for a whole node. A link's trouble is its lower end's, unless the node above is down.
    std::uint64_t damageOf(NodeId node) const {
        if (!state_.isAlive(node) || (fabric_.isEndpoint(node) && state_.lacksNics(node)))
            return 1;
        std::uint64_t damage = 0;
        for (const ArcId arc : state_.isHealthy() ? std::span<const ArcId>() : fabric_.arcsFrom(node)) {
            if (isUpArc(arc) && state_.isAlive(fabric_.to(arc)) && state_.stateOf(linkOf(arc)) != LinkState::Up)
                damage += combineHash(1, std::bit_cast<std::uint64_t>(state_.capacityGbps(arc)));
        }
        return damage;
    }

    void tally(TreePart& part) const {
        for (const NodeId node : part.ownNodes) {
            part.endpoints[static_cast<int>(fabric_.node(node).hostClass)] += fabric_.isEndpoint(node) ? 1 : 0;
            part.isDamaged |= damageOf(node) != 0;
        }
        for (const std::size_t child : part.children) {
            std::ranges::transform(part.endpoints, parts_[child].endpoints, part.endpoints.begin(), std::plus());
            part.isDamaged |= parts_[child].isDamaged;
        }
    }

    std::uint64_t signatureOf(NodeId id, Folding folding) const {
        const Node& node = fabric_.node(id);
        const std::uint64_t role =
            combineHash(combineHash(node.tier, static_cast<int>(node.hostClass)), networks_.of[id]);
        if (folding != Folding::Identical)
            return role;
        std::uint64_t cables = 0;
        for (const ArcId arc : fabric_.arcsFrom(id))
            cables += combineHash(fabric_.node(fabric_.to(arc)).tier,
                                  std::bit_cast<std::uint64_t>(fabric_.link(linkOf(arc)).gbps));
        return combineHash(combineHash(role, cables), combineHash(hasRails_ ? node.rail : 0, damageOf(id)));
    }

    std::uint64_t signatureOf(const TreePart& part, Folding folding) const {
        const std::uint64_t use = combineHash(static_cast<std::uint64_t>(part.kind), part.isForCompute() ? 1 : 0);
        std::uint64_t signature = combineHash(use, part.isDamaged ? 1 : 0);
        if (folding >= Folding::SameUseAndHealth)
            return folding == Folding::SameUse ? use : signature;
        std::vector<std::uint64_t> contents;
        contents.reserve(part.ownNodes.size() + part.children.size());
        for (const NodeId node : part.ownNodes)
            contents.push_back(signatureOf(node, folding));
        for (const std::size_t child : part.children)
            contents.push_back(parts_[child].signature);
        std::ranges::sort(contents);
        if (folding != Folding::Identical)
            contents.erase(std::unique(contents.begin(), contents.end()), contents.end());
        for (const std::uint64_t each : contents)
            signature = combineHash(signature, each);
        return signature;
    }

    /// Where room is short, a container of storage, management or spare switches is drawn without its insides.
    bool isDrawnFlat(const TreePart& part) const {
        return folding_ >= Folding::SameUseAndHealth && !part.isForCompute() && parts_.front().isForCompute();
    }

    std::vector<NodeId> nodesDrawnIn(const TreePart& part) const {
        return isDrawnFlat(part) ? nodesOf(fabric_, part.element) : part.ownNodes;
    }

    UnitId planeOf(NodeId node) const {
        return fabric_.node(node).chassis.valid() ? fabric_.node(node).chassis : fabric_.node(node).plane;
    }

    std::vector<SchematicBox> rowOf(const std::vector<std::size_t>& copies, int tier, bool isSplit) const {
        using Key = std::tuple<int, int, std::ptrdiff_t>;
        std::map<Key, SchematicBox> boxes;
        for (const std::size_t copy : copies) {
            std::vector<NodeId> nodes = nodesDrawnIn(parts_[copy]);
            std::erase_if(nodes, [&](NodeId node) { return fabric_.node(node).tier != tier; });
            // Each container may have planes of its own, so they count by their order in it.
            std::map<UnitId, std::ptrdiff_t> planeOrder;
            for (const NodeId node : nodes)
                planeOrder.try_emplace(planeOf(node), std::ssize(planeOrder));
            std::map<Key, std::pair<std::size_t, std::set<UnitId>>> countAndPlanes;
            for (const NodeId node : nodes) {
                const int rail = isSplit && hasRails_ ? fabric_.node(node).rail : noRail;
                const Key key(rail, networks_.of[node], isSplit && rail == noRail ? planeOrder[planeOf(node)] : 0);
                boxes[key].nodes.push_back(node);
                ++countAndPlanes[key].first;
                countAndPlanes[key].second.insert(planeOf(node));
            }
            for (const auto& [key, found] : countAndPlanes) {
                boxes[key].each.add(found.first);
                boxes[key].planeCount = std::max(boxes[key].planeCount, found.second.size() - found.second.count({}));
            }
        }
        std::vector<SchematicBox> row;
        for (auto& [key, box] : boxes) {
            const NodeId first = box.nodes.front();
            const auto agreeOn = [&nodes = box.nodes, first](const auto& valueOf) {
                return std::ranges::all_of(nodes, [&](NodeId node) { return valueOf(node) == valueOf(first); });
            };
            box.tier = tier;
            box.rail = hasRails_ && agreeOn([this](NodeId node) { return fabric_.node(node).rail; })
                           ? fabric_.node(first).rail
                           : noRail;
            box.plane = agreeOn([this](NodeId node) { return planeOf(node); }) ? planeOf(first) : UnitId();
            row.push_back(std::move(box));
        }
        return row;
    }

    void addInnerCards(const std::vector<std::size_t>& copies, SchematicCard& card) {
        std::map<std::uint64_t, std::vector<std::size_t>> alike;
        for (const std::size_t copy : copies) {
            for (const std::size_t child : parts_[copy].children)
                alike[parts_[child].signature].push_back(child);
        }
        std::vector<const std::vector<std::size_t>*> stacks;
        stacks.reserve(alike.size());
        for (const auto& [signature, members] : alike)
            stacks.push_back(&members);
        std::ranges::sort(stacks, {}, [this](const auto* stack) {
            return std::tuple(parts_[stack->front()].kind, parts_[stack->front()].isDamaged, -std::ssize(*stack),
                              stack->front());
        });
        for (const std::vector<std::size_t>* stack : stacks) {
            if (leavesLeft_ < 0)
                return;
            SchematicCard inner = cardOf(*stack);
            for (const std::size_t copy : copies)
                inner.count.add(std::ranges::count(parts_[copy].children, parts_[stack->front()].signature,
                                                   [this](std::size_t child) { return parts_[child].signature; }));
            card.topTier = std::max(card.topTier, inner.topTier);
            card.width += inner.width;
            card.cards.push_back(std::move(inner));
        }
    }

    SchematicCard cardOf(const std::vector<std::size_t>& copies) {
        SchematicCard card{.kind = parts_[copies.front()].kind, .isDamaged = true};
        std::set<int> tiers;
        for (const std::size_t copy : copies) {
            const TreePart& part = parts_[copy];
            card.members.push_back(part.element);
            card.endpoints.add(std::accumulate(part.endpoints.begin(), part.endpoints.end(), std::size_t{0}));
            card.isDamaged &= part.isDamaged;
            for (const NodeId node : nodesDrawnIn(part))
                tiers.insert(fabric_.node(node).tier);
        }
        const bool isFlat = isDrawnFlat(parts_[copies.front()]);
        if (!isFlat)
            addInnerCards(copies, card);
        leavesLeft_ -= card.cards.empty() ? 1 : 0;
        const int innerTier = card.cards.empty() ? -1 : card.topTier;
        double widestAbove = narrowestCard;
        double widestBeside = 0;
        for (const int tier : tiers) {
            std::vector<SchematicBox> row = rowOf(copies, tier, splitsRows_ && !isFlat);
            if (row.size() > maxBoxesInARow)
                row = rowOf(copies, tier, false);
            double& widest = tier <= innerTier ? widestBeside : widestAbove;
            widest = std::max(widest, static_cast<double>(row.size()) * (tier <= innerTier ? 2 : 1));
            card.topTier = std::max(card.topTier, tier);
            for (SchematicBox& box : row) {
                box.standsBeside = tier <= innerTier;
                card.boxes.push_back(boxes_.size());
                boxes_.push_back(std::move(box));
            }
        }
        card.width = std::max(card.width + widestBeside, widestAbove) + Schematic::cardPadding;
        return card;
    }

    const FabricState& state_;
    const Fabric& fabric_;
    const SeparateNetworks& networks_;
    bool hasRails_;
    /// The whole fabric first.
    std::vector<TreePart> parts_;
    std::vector<std::size_t> topDown_;
    std::vector<SchematicBox> boxes_;
    Folding folding_ = Folding::Identical;
    bool splitsRows_ = true;
    double leavesLeft_ = 0;
};

/// Returns how alike the containers of a card are.
Folding foldLegibly(const SeparateNetworks& networks, Schematic& schematic) {
    SchematicFolder folder(*schematic.state, networks);
    for (const Folding folding :
         {Folding::Identical, Folding::SameKindsOfParts, Folding::SameUseAndHealth, Folding::SameUse}) {
        folder.sign(folding);
        if (folder.fold(true, true, schematic) || folder.fold(false, folding != Folding::SameUse, schematic))
            return folding;
    }
    return Folding::SameUse;
}

std::vector<SchematicBundle> bundlesOf(const Fabric& fabric, const std::vector<SchematicBox>& boxes) {
    IdVector<NodeId, std::size_t> boxOf(fabric.nodeCount());
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        for (const NodeId node : boxes[box].nodes)
            boxOf[node] = box;
    }
    std::map<std::pair<std::size_t, std::size_t>, std::vector<LinkId>> between;
    for (const LinkId id : fabric.links()) {
        std::pair ends(boxOf[fabric.link(id).lower], boxOf[fabric.link(id).upper]);
        if (boxes[ends.first].tier == boxes[ends.second].tier && ends.first > ends.second)
            std::swap(ends.first, ends.second);
        between[ends].push_back(id);
    }
    std::vector<SchematicBundle> bundles;
    bundles.reserve(between.size());
    for (auto& [ends, links] : between)
        bundles.push_back({ends.first, ends.second, std::move(links)});
    return bundles;
}

QString schematicHeadline(const Schematic& schematic, int networkCount) {
    const Fabric& fabric = schematic.state->fabric();
    const QString endpoints =
        fabric.endpointCount() > 0
            ? formatEndpointCount(fabric, static_cast<double>(fabric.endpointCount()))
            : formatCount(static_cast<double>(fabric.switchCount()), Text::tr("%1 switch"), Text::tr("%1 switches"));
    if (schematic.direct)
        return Text::tr("%1: %2").arg(schematic.direct->title(), endpoints);
    const QString tiers = formatCount(fabric.topTier(), Text::tr("%1 tier"), Text::tr("%1 tiers"));
    QString whole = fabric.traits().splitNicGbps > 0
                        ? Text::tr("%1 on %2 planes of %3").arg(endpoints, formatNumber(networkCount), tiers)
                    : networkCount > 1
                        ? Text::tr("%1 on %2 separate networks of %3").arg(endpoints, formatNumber(networkCount), tiers)
                        : Text::tr("%1 in %2").arg(endpoints, tiers);
    if (const auto& links = fabric.draft().links; fabric.hasSites())
        whole = Text::tr("%1, at %2 sites %3 km apart")
                    .arg(whole, formatNumber(static_cast<double>(fabric.unitsOfKind(UnitKind::Pod).size())),
                         formatTrimmed(std::ranges::max_element(links, {}, &Link::lengthM)->lengthM / 1000));
    const TierFacts& worst = *std::ranges::max_element(schematic.tiers, {}, &TierFacts::worstOversubscription);
    if (!worst.oversubscription || (fabric.hasSites() && !isOversubscribed(worst)))
        return whole;
    QString ratio = briefOversubscription(worst);
    if (hasAssumedSpeeds(fabric))
        ratio = Text::tr("%1 (assumed)").arg(ratio);
    if (!isOversubscribed(worst))
        return (*worst.oversubscription < 1 ? Text::tr("%1, at %2 or better") : Text::tr("%1, at %2"))
            .arg(whole, ratio);
    return Text::tr("Oversubscribed %1 from %2 to %3: %4")
        .arg(ratio, tierTitle(fabric, worst.tier), tierTitle(fabric, worst.tier + 1), whole);
}

QString schematicSubtitle(const Fabric& fabric) {
    QStringList parts{
        formatCount(static_cast<double>(fabric.switchCount()), Text::tr("%1 switch"), Text::tr("%1 switches")),
        formatCount(static_cast<double>(fabric.linkCount()), Text::tr("%1 link"), Text::tr("%1 links"))};
    if (!fabric.traits().switchModel.isEmpty())
        parts.first() += " (" + fabric.traits().switchModel + u')';
    if (fabric.traits().nvlinkGbps > 0)
        parts << describeHardware(fabric);
    return parts.join(" · ");
}

} // namespace

void CountRange::add(std::size_t count) {
    min = std::min(min, count);
    max = std::max(max, count);
}

QString CountRange::text() const {
    const QString most = formatNumber(static_cast<double>(max));
    return min == max ? most : formatNumber(static_cast<double>(min)) + u'–' + most;
}

Schematic schematicOf(std::shared_ptr<const FabricState> state) {
    Schematic schematic{.state = std::move(state)};
    const Fabric& fabric = schematic.state->fabric();
    const SeparateNetworks networks = findSeparateNetworks(fabric);
    schematic.tiers = tierFactsOf(*schematic.state);
    schematic.direct = findDirectNetwork(fabric);
    schematic.headline = schematicHeadline(schematic, networks.count);
    schematic.subtitle = schematicSubtitle(fabric);
    schematic.remarks = hasAssumedSpeeds(fabric)
                            ? QStringList{Text::tr("Speeds that the file does not give are assumed.")}
                            : shownTexts(fabric.traits().assumptions.mid(0, 1));
    if (!schematic.state->isHealthy())
        schematic.remarks.prepend(Text::tr("Counts and ratios are as designed, before the failures."));
    if (schematic.direct)
        return schematic;
    if (foldLegibly(networks, schematic) != Folding::Identical)
        schematic.remarks.prepend(Text::tr("The containers of a card differ in detail."));
    schematic.bundles = bundlesOf(fabric, schematic.boxes);
    return schematic;
}

} // namespace closeup
