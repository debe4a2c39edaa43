// The topologies of the ns-3 RDMA simulators and of SimAI: a header, the ids of the switches, then the links. Like the
// simulators, the reader takes words rather than lines, and stops after the declared number of links. Headers:
//     nodes switches links                                     HPCC
//     nodes switches ToRs links [rate rate]                    PowerTCP, Reverie
//     nodes GPUs-per-server NVSwitches switches links GPU      SimAI

#include "core/io/fabric/formats.h"
#include "core/io/text/quantity.h"
#include "core/model/base/disjoint_sets.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/gpu_catalogue.h"
#include "core/model/fabric/inference/clusters.h"

#include <QRegularExpression>

namespace closeup {
namespace {

class Ns3Reader {
public:
    explicit Ns3Reader(FileWiring& wiring) : wiring_(wiring), lines_(wiring.file) {}

    void read() {
        try {
            readHeader();
            for (qint64 index = 0; index < nvswitches_ + switches_; ++index) {
                const NodeId node = nextNode(Text::tr("the list of switches"));
                wiring_.devices[node].hints.role = NodeRole::Switch;
                if (index < nvswitches_)
                    wiring_.devices[node].leftOutAs = Text::tr("NVSwitches, whose links became each server's NVLink");
            }
            for (qint64 index = 0; index < links_; ++index)
                readLink(index);
        } catch (const InputError& error) {
            throw InputError(lines_.where(), error.cause());
        }
        reportLeftovers();
        if (gpusPerServer_ > 0)
            findServers();
    }

private:
    void readHeader() {
        lines_.next();
        const QList<QStringView> header = splitWords(lines_.line());
        const auto count = [&](int field, const QString& what, qint64 max) {
            return parseCount(header[field], what, max);
        };
        nodes_ = count(0, Text::tr("the number of nodes"), limits::endpoints + limits::switches);
        LineReader second = lines_;
        const qsizetype listed = second.next() ? splitWords(second.line()).size() : 0;
        const bool isSimAi =
            header.size() == 6 &&
            (!looksLikeQuantity(header[5]) ||
             (listed != header[1].toLongLong() && listed == header[2].toLongLong() + header[3].toLongLong()));
        if (isSimAi) {
            gpusPerServer_ = count(1, Text::tr("the number of GPUs per server"), limits::endpoints);
            nvswitches_ = count(2, Text::tr("the number of NVSwitches"), nodes_);
            if (const QString gpu = header[5].toString().toLower(); gpuParameter({}).choices.contains(gpu))
                wiring_.hardware.gpu = gpuNamed(gpu);
        }
        switches_ =
            count(isSimAi ? 3 : 1, Text::tr("the number of switches"), std::min<qint64>(nodes_, limits::switches));
        if (nodes_ - switches_ - nvswitches_ > limits::endpoints)
            throw InputError(
                Text::tr("the file has more than the limit of %1 endpoints").arg(formatNumber(limits::endpoints)));
        links_ = count(isSimAi ? 4 : header.size() == 3 ? 2 : 3, Text::tr("the number of links"), limits::links);
        wiring_.summary.format =
            isSimAi ? QT_TRANSLATE_NOOP("stored", "SimAI topology") : QT_TRANSLATE_NOOP("stored", "ns-3 topology");
    }

    QStringView nextWord(const QString& inside) {
        while (nextIndex_ == words_.size()) {
            if (!lines_.next())
                throw InputError(
                    Text::tr("the file ends inside %1: it is cut off, or its header is wrong").arg(inside));
            words_ = splitWords(lines_.line());
            nextIndex_ = 0;
        }
        return words_[nextIndex_++];
    }

    NodeId nextNode(const QString& inside) {
        const qint64 number = parseCount(nextWord(inside), Text::tr("a node"), INT32_MAX);
        if (number >= nodes_)
            throw InputError(
                Text::tr("there is no node %1: the header declares %2, counted from 0").arg(number).arg(nodes_));
        const NodeId node = wiring_.device(QString::number(number));
        if (NodeRole& role = wiring_.devices[node].hints.role; role == NodeRole::Unknown)
            role = NodeRole::Endpoint;
        return node;
    }

    void readLink(qint64 index) {
        const QString inside = Text::tr("link %1 of %2").arg(index + 1).arg(links_);
        Cable cable{.from = nextNode(inside), .to = nextNode(inside), .line = lines_.where().line};
        cable.gbps = parseQuantity(nextWord(inside), Dimension::Rate, 1e-9);
        cable.delayUs = parseQuantity(nextWord(inside), Dimension::Time, 1e6);
        if (cable.gbps == 0)
            throw InputError(Text::tr("a link's speed must be above 0"));
        lossyLinks_ += parseQuantity(nextWord(inside), Dimension::None) > 0 ? 1 : 0;
        wiring_.addCable(std::move(cable));
    }

    void reportLeftovers() {
        static const QRegularExpression link(R"(^\d+\s+\d+\s+\d\S*\s+\d)");
        int extra = 0;
        while (lines_.next()) {
            if (lines_.line().contains(link))
                ++extra;
            else
                wiring_.summary.skip(lines_.where(), Text::tr("Lines after the last link"), lines_.line());
        }
        if (extra > 0)
            wiring_.warn(1, Text::tr("the header declares %1 links; the %2 after them were left out, as the simulator "
                                     "leaves them out")
                                .arg(links_)
                                .arg(extra));
        if (const qint64 unused = nodes_ - std::ssize(wiring_.devices); unused > 0)
            wiring_.warn(1, Text::tr("the header declares %1 nodes, of which %2 have no link").arg(nodes_).arg(unused));
        if (lossyLinks_ > 0)
            wiring_.traits.assumptions << Text::tr("The error rates of %1 links are ignored.").arg(lossyLinks_);
    }

    /// The GPUs that share an NVSwitch are a server; without NVSwitches, each run of so many ids is.
    void findServers() {
        DisjointSets servers(wiring_.devices.size());
        IdVector<NodeId, double> nvlinkGbps(wiring_.devices.size());
        for (const Cable& cable : wiring_.cables) {
            if (wiring_.devices[cable.from].leftOutAs.isEmpty() && wiring_.devices[cable.to].leftOutAs.isEmpty())
                continue;
            servers.join(cable.from.value, cable.to.value);
            nvlinkGbps[cable.from] += cable.gbps;
            nvlinkGbps[cable.to] += cable.gbps;
        }
        std::vector<double> rates;
        for (const NodeId node : wiring_.devices.ids()) {
            Device& device = wiring_.devices[node];
            if (device.hints.role != NodeRole::Endpoint ||
                (nvswitches_ > 0 ? nvlinkGbps[node] == 0 : gpusPerServer_ == 1))
                continue;
            // NVSwitches were the first devices to be read, so a set is known by its first NVSwitch.
            device.hints.server =
                "server" + QString::number(nvswitches_ > 0 ? static_cast<qint64>(servers.find(node.value))
                                                           : device.id.toLongLong() / gpusPerServer_);
            rates.push_back(nvlinkGbps[node]);
        }
        wiring_.hardware.nvlinkGbps = commonest(rates).first;
    }

    FileWiring& wiring_;
    LineReader lines_;
    QList<QStringView> words_;
    qsizetype nextIndex_ = 0;
    qint64 nodes_ = 0;
    qint64 switches_ = 0;
    qint64 nvswitches_ = 0;
    qint64 gpusPerServer_ = 0;
    qint64 links_ = 0;
    int lossyLinks_ = 0;
};

} // namespace

bool isNs3Topology(const TextFile& file) {
    static const QRegularExpression header(R"(^\d+\s+\d+\s+\d+(?:\s+\d+(?:\s+[\d.]+\s+\S+)?)?$)");
    LineReader lines(file);
    if (!lines.next() || !lines.line().left(200).contains(header))
        return false;
    // A small square matrix of traffic begins the same way.
    const QList<QStringView> words = splitWords(lines.line());
    int rows = 1;
    bool isSquare = true;
    for (; isSquare && lines.next(); ++rows)
        isSquare = splitWords(lines.line()).size() == words.size();
    return words[0] != u"0" && !(isSquare && rows == words.size());
}

void readNs3Topology(FileWiring& wiring) {
    Ns3Reader(wiring).read();
}

} // namespace closeup
