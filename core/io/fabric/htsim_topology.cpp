// htsim's description of a fat tree, wired as in its sim/datacenter/fat_tree_topology.cpp.

#include "core/io/fabric/document.h"
#include "core/io/fabric/formats.h"
#include "core/io/text/quantity.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace closeup {
namespace {

/// The header, or the part of one tier.
class TopoSection {
public:
    Location where;

    void set(const QString& key, QStringView value, const Location& at) {
        if (!values_.try_emplace(key.toLower(), value.toString(), at).second)
            throw InputError(Text::tr("the key \"%1\" is given twice").arg(key));
    }
    bool has(const QString& key) const { return values_.contains(key.toLower()); }
    Location placeOf(const QString& key) const { return has(key) ? values_.at(key.toLower()).second : where; }

    qint64 count(const QString& key, qint64 max, qint64 fallback = 0) const {
        if (!has(key) && fallback > 0)
            return fallback;
        const qint64 value = atLocation(placeOf(key), [&] { return parseCount(text(key), key, max); });
        if (value == 0)
            throw InputError(placeOf(key), Text::tr("%1 must be above 0").arg(key));
        return value;
    }
    double quantity(const QString& key, Dimension dimension, double scale) const {
        return atLocation(placeOf(key), [&] { return parseQuantity(text(key), dimension, scale); });
    }

private:
    QString text(const QString& key) const {
        if (!has(key))
            throw InputError(where, Text::tr("%1 is missing: the file may be cut off").arg(key));
        return values_.at(key.toLower()).first;
    }

    std::map<QString, std::pair<QString, Location>> values_;
};

class FatTreeReader {
public:
    explicit FatTreeReader(FileWiring& wiring) : wiring_(wiring) {}

    void read() {
        readSections();
        readTiers();
        countSwitches();
        checkLimits();
        warnOfOversubscription();
        build();
    }

private:
    static constexpr std::size_t maxTiers = 3;
    struct Tier {
        qint64 radixDown = 0;
        qint64 radixUp = 0;
        /// Of the links that go down from it.
        qint64 bundle = 1;
        double gbps = 0;
        double linkUs = 0;
        double switchUs = 0;
        qint64 switches = 0;
    };

    void readSections() {
        static const QStringList headerKeys{"nodes", "tiers", "podsize"};
        static const QStringList tierKeys{"downlink_speed_gbps", "radix_up", "radix_down",
                                          "oversubscribed",      "bundle",   "switch_latency_ns",
                                          "downlink_latency_ns"};
        const TextFile file = withoutPrompts(wiring_.file, &wiring_.summary);
        header_.where = file.at();
        TopoSection* section = &header_;
        for (LineReader lines(file); lines.next();) {
            const QList<QStringView> words = splitWords(lines.line().left(lines.line().indexOf(u'#')));
            if (words.isEmpty())
                continue;
            const QString key = words[0].toString();
            const bool startsTier = key.toLower() == "tier";
            if (!startsTier && !(section == &header_ ? headerKeys : tierKeys).contains(key.toLower())) {
                wiring_.summary.skip(lines.where(), Text::tr("Lines that say nothing of the wiring"), lines.line());
                continue;
            }
            atLocation(lines.where(), [&] {
                if (words.size() != 2)
                    throw InputError(Text::tr("%1 needs one value").arg(key));
                if (startsTier) {
                    section = &sections_[parseCount(words[1], key, maxTiers - 1)];
                    section->where = lines.where();
                } else {
                    section->set(key, words[1], lines.where());
                }
            });
        }
    }

    void readTiers() {
        hosts_ = header_.count("Nodes", limits::endpoints);
        podSize_ = header_.count("Podsize", limits::endpoints);
        tiers_.resize(header_.count("Tiers", maxTiers));
        if (tiers_.size() < 2)
            throw InputError(header_.placeOf("Tiers"), Text::tr("an htsim fat tree has 2 or 3 tiers"));
        for (std::size_t index = 0; index < tiers_.size(); ++index) {
            const TopoSection& section = sections_[index];
            if (section.where.line == 0)
                throw InputError(
                    wiring_.file.at(),
                    Text::tr("%1 is missing: the file may be cut off").arg("Tier " + QString::number(index)));
            Tier& tier = tiers_[index];
            tier.radixDown = section.count("Radix_Down", limits::endpoints);
            tier.radixUp = index + 1 < tiers_.size() ? section.count("Radix_Up", limits::endpoints) : 0;
            tier.bundle = section.count("Bundle", index == 0 ? 1 : limits::endpoints, 1);
            tier.gbps = section.quantity("Downlink_speed_Gbps", Dimension::Rate, 1);
            if (tier.gbps == 0)
                throw InputError(section.placeOf("Downlink_speed_Gbps"), Text::tr("a link's speed must be above 0"));
            tier.linkUs = section.quantity("Downlink_Latency_ns", Dimension::Time, 1e-3);
            if (section.has("Switch_Latency_ns"))
                tier.switchUs = section.quantity("Switch_Latency_ns", Dimension::Time, 1e-3);
        }
        if (tiers_.size() == 2 && sections_[2].where.line > 0)
            wiring_.summary.skip(sections_[2].where, Text::tr("Tiers beyond the declared number"));
        if (const TopoSection& top = sections_[tiers_.size() - 1]; top.has("Radix_Up"))
            wiring_.summary.skip(top.placeOf("Radix_Up"), Text::tr("Uplinks of the top tier"));
    }

    static qint64 divided(const TopoSection& section, const QString& key, qint64 whole, const QString& by,
                          qint64 part) {
        if (whole % part != 0)
            throw InputError(section.placeOf(key),
                             Text::tr("%1 %2 is no multiple of %3 %4").arg(key).arg(whole).arg(by).arg(part));
        return whole / part;
    }

    /// Each switch of a tier reaches `below` switches, each with one bundle.
    void checkRadixDown(std::size_t index, qint64 below) {
        const Tier& tier = tiers_[index];
        if (tier.radixDown == below * tier.bundle)
            return;
        const Location where = sections_[index].placeOf("Radix_Down");
        const QString cause =
            Text::tr("Radix_Down is %1, but each of these switches reaches %2 others with a Bundle of %3")
                .arg(tier.radixDown)
                .arg(below)
                .arg(tier.bundle);
        // htsim runs with too small a radix in the core, and wires it by the tier below.
        if (index < 2 || tier.radixDown > below * tier.bundle)
            throw InputError(where, cause);
        wiring_.summary.warn(where, cause);
    }

    void countSwitches() {
        pods_ = divided(header_, "Nodes", hosts_, "Podsize", podSize_);
        if (tiers_.size() == 2 && pods_ > 1)
            throw InputError(header_.placeOf("Podsize"), Text::tr("with two tiers, Podsize must equal Nodes"));
        const qint64 torsPerPod = divided(header_, "Podsize", podSize_, "Radix_Down", tiers_[0].radixDown);
        const qint64 aggsPerPod = divided(sections_[0], "Radix_Up", tiers_[0].radixUp, "Bundle", tiers_[1].bundle);
        tiers_[0].switches = pods_ * torsPerPod;
        tiers_[1].switches = pods_ * aggsPerPod;
        checkRadixDown(1, torsPerPod);
        if (tiers_.size() == maxTiers) {
            tiers_[2].switches =
                aggsPerPod * divided(sections_[1], "Radix_Up", tiers_[1].radixUp, "Bundle", tiers_[2].bundle);
            checkRadixDown(2, pods_);
        }
    }

    void checkLimits() const {
        qint64 switches = 0;
        for (const Tier& tier : tiers_)
            switches += tier.switches;
        if (switches > limits::switches)
            throw InputError(
                wiring_.file.at(),
                Text::tr("the file has more than the limit of %1 switches").arg(formatNumber(limits::switches)));
        qint64 links = hosts_;
        for (const Tier& tier : tiers_)
            links += tier.switches * tier.radixUp;
        wiring_.requireCableCount(links, 0);
    }

    void warnOfOversubscription() {
        for (std::size_t index = 0; index + 1 < tiers_.size(); ++index) {
            const Tier& tier = tiers_[index];
            const double ratio = static_cast<double>(tier.radixDown) * tier.gbps /
                                 (static_cast<double>(tier.radixUp) * tiers_[index + 1].gbps);
            if (const qint64 stated = sections_[index].count("Oversubscribed", limits::endpoints, 1);
                !qFuzzyCompare(ratio, static_cast<double>(stated)))
                wiring_.summary.warn(
                    sections_[index].placeOf("Oversubscribed"),
                    Text::tr("Oversubscribed is %1, but the radices and speeds, which were used, give %2")
                        .arg(QString::number(stated), formatTrimmed(ratio, 3)));
        }
    }

    /// Returns the first; the others follow it.
    qint64 addDevices(const QString& prefix, qint64 count, int tier, qint64 ports) {
        const qint64 first = std::ssize(wiring_.devices);
        for (qint64 index = 0; index < count; ++index) {
            Device& device = wiring_.devices[wiring_.device(prefix + QString::number(index))];
            device.hints.role = tier == endpointTier ? NodeRole::Endpoint : NodeRole::Switch;
            device.roleTier = tier;
            device.portCount = ports <= limits::endpoints ? static_cast<int>(ports) : 0;
        }
        return first;
    }

    /// A path enters and leaves each switch once, so each of the two links takes half of the switch's latency.
    void addBundle(std::size_t index, qint64 lower, qint64 upper) {
        const Tier& tier = tiers_[index];
        const double switchesUs = tier.switchUs + (index > 0 ? tiers_[index - 1].switchUs : 0);
        for (qint64 cable = 0; cable < tier.bundle; ++cable)
            wiring_.addCable({.from = NodeId(lower),
                              .to = NodeId(upper),
                              .gbps = tier.gbps,
                              .delayUs = tier.linkUs + switchesUs / 2,
                              .line = sections_[index].where.line});
    }

    void build() {
        const Tier& tors = tiers_[0];
        const Tier& aggs = tiers_[1];
        const qint64 firstHost = addDevices("host", hosts_, endpointTier, 0);
        const qint64 firstTor = addDevices("tor", tors.switches, torTier, tors.radixDown + tors.radixUp);
        const qint64 firstAgg = addDevices("agg", aggs.switches, spineTier, aggs.radixDown + aggs.radixUp);
        const qint64 torsPerPod = tors.switches / pods_;
        const qint64 aggsPerPod = aggs.switches / pods_;
        for (qint64 host = 0; host < hosts_; ++host)
            addBundle(0, firstHost + host, firstTor + host / tors.radixDown);
        for (qint64 tor = 0; tor < tors.switches; ++tor) {
            for (qint64 place = 0; place < aggsPerPod; ++place)
                addBundle(1, firstTor + tor, firstAgg + tor / torsPerPod * aggsPerPod + place);
        }
        if (tiers_.size() == maxTiers) {
            const qint64 firstCore = addDevices("core", tiers_[2].switches, coreTier, pods_ * tiers_[2].bundle);
            for (qint64 agg = 0; agg < aggs.switches; ++agg) {
                for (qint64 core = agg % aggsPerPod; core < tiers_[2].switches; core += aggsPerPod)
                    addBundle(2, firstAgg + agg, firstCore + core);
            }
        }
        if (std::ranges::any_of(tiers_, [](const Tier& tier) { return tier.switchUs > 0; }))
            wiring_.traits.assumptions << Text::tr(
                "Half of each switch's latency is added to the delay of each of its links.");
    }

    FileWiring& wiring_;
    TopoSection header_;
    std::array<TopoSection, maxTiers> sections_;
    std::vector<Tier> tiers_;
    qint64 hosts_ = 0;
    qint64 podSize_ = 0;
    qint64 pods_ = 0;
};

} // namespace

bool isHtsimTopology(const TextFile& file) {
    static const QRegularExpression header(R"(^(?:Tiers|Podsize)\s+\d+\s*(?:#|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return hasLineMatching(file, header);
}

void readHtsimTopology(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "htsim fat tree");
    FatTreeReader(wiring).read();
}

} // namespace closeup
