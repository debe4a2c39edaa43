#include "core/model/fabric/inference/name_hints.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace closeup {
namespace {

bool isWordBreak(QChar letter) {
    return !letter.isLetterOrNumber();
}

/// Matches any of `anywhere`, or one of `words` with no letter beside it.
QRegularExpression wordPattern(const QString& anywhere, const QString& words) {
    return QRegularExpression(anywhere + "|(?<![a-z])(?:" + words + ")(?![a-z])",
                              QRegularExpression::CaseInsensitiveOption);
}

/// Where the last match ends. The last word of a name says what the device is: "leaf2-host7" is a host.
qsizetype lastMatchEnd(const QRegularExpression& pattern, const QString& name) {
    qsizetype end = -1;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(name))
        end = match.capturedEnd();
    return end;
}

} // namespace

NameReading readName(const QString& name) {
    static const std::array<std::pair<QRegularExpression, SwitchRank>, 6> switchWords{{
        {wordPattern("super.?spine|核心", "core|cor|csw"), SwitchRank::Core},
        {wordPattern("spine|脊", "ssw|psw|spn|t2(?!\\d)"), SwitchRank::Spine},
        {wordPattern("aggregation|distribution|汇聚", "agg|aggr|fsw|t1(?!\\d)"), SwitchRank::Aggregation},
        {wordPattern("leaf|接入|叶", "exit|border|lf|access"), SwitchRank::Leaf},
        {wordPattern("torrouter", "tor|rsw|asw|t0(?!\\d)"), SwitchRank::Tor},
        {wordPattern("switch|router|fanout|devsonic|交换机", "sw|isw|ibsw|rtr|internet"), SwitchRank::Unknown},
    }};
    static const QRegularExpression hostWords =
        wordPattern("host|server|compute|worker|client|endpoint|ixia|服务器|主机|节点",
                    "node|gpu|dgx|hgx|srv|nic|hca|cn|pc|vm|h(?=\\d)");
    static const QRegularExpression outOfBand = wordPattern("console", "oob|fake|pdu");

    NameReading reading{.isOutOfBand = name.contains(outOfBand)};
    qsizetype switchEnd = -1;
    qsizetype rankEnd = -1;
    for (const auto& [pattern, rank] : switchWords) {
        const qsizetype end = lastMatchEnd(pattern, name);
        switchEnd = std::max(switchEnd, end);
        if (rank != SwitchRank::Unknown && end > rankEnd) {
            rankEnd = end;
            reading.rank = rank;
        }
    }
    const qsizetype hostEnd = lastMatchEnd(hostWords, name);
    if (switchEnd >= 0 || hostEnd >= 0)
        reading.role = switchEnd >= hostEnd ? NodeRole::Switch : NodeRole::Endpoint;
    return reading;
}

std::optional<HostClass> hostClassNamed(const QString& name) {
    static const std::array<std::pair<QRegularExpression, HostClass>, 3> words{{
        {wordPattern("compute|worker|计算", "gpu|dgx|hgx|cn"), HostClass::Compute},
        {wordPattern("storage|lustre|gpfs|beegfs|weka|netapp|存储",
                     "stor|store|sto|stg|ceph|vast|ddn|ai[24]00x?|oss|mds|nsd|nfs|nas|vault|cache"),
         HostClass::Storage},
        {wordPattern("mgmt|management|login|bastion|headnode|管理",
                     "mgt|ipmi|bmc|[cs]?ufm|opensm|head|master|admin|frontend|slurm|slurmctld?|bcm"),
         HostClass::Management},
    }};
    std::optional<HostClass> found;
    qsizetype foundEnd = -1;
    for (const auto& [pattern, hostClass] : words) {
        if (const qsizetype end = lastMatchEnd(pattern, name); end > foundEnd) {
            foundEnd = end;
            found = hostClass;
        }
    }
    return found;
}

std::optional<NetworkClass> networkNamed(const QString& name) {
    // A short word may be run together with the tier's, as in "feleaf1".
    static const QString tier = "(?:leaf|spine|tor|sw|core)?";
    static const std::array<std::pair<QRegularExpression, NetworkClass>, 4> words{{
        {wordPattern("mgmt|management|管理", "(?:mgt|ipmi|bmc|oob)" + tier), NetworkClass::Management},
        {wordPattern("storage|存储", "(?:stor|stg)" + tier), NetworkClass::Storage},
        {wordPattern("front.?end|前端", "(?:fe|in.?band)" + tier), NetworkClass::FrontEnd},
        {wordPattern("back.?end|后端", "be" + tier), NetworkClass::BackEnd},
    }};
    for (const auto& [pattern, network] : words) {
        if (name.contains(pattern))
            return network;
    }
    return std::nullopt;
}

QString nameFamily(const QString& name) {
    static const QRegularExpression word(R"((?<![\p{L}\d])[abhv][1-8]00(?!\d)|\p{L}{2,})");
    QString family;
    for (const QRegularExpressionMatch& match : word.globalMatch(splitAdapterName(name).server.toLower()))
        family += match.capturedView();
    return family;
}

bool isFactoryName(const QString& name) {
    static const QRegularExpression factory(
        R"(^(?:$|(?:MT\d+|localhost|ubuntu|debian|mellanox|nvidia|qlogic|voltaire|connectx\S*|\(none\))(?:$|[\s.])))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(factory);
}

bool isHostPort(const QString& port) {
    static const QRegularExpression adapter(R"(^(?:eth\d+$|en[opsx]\d|ibp?s?\d|mlx\d|bond\d|(?i:nic|hca|gpu)))");
    return port.contains(adapter);
}

AdapterName splitAdapterName(const QString& name) {
    static const QRegularExpression ending(
        R"((?:^|[^\p{L}\p{N}]+|(?<=\d))(gpu|nic|hca|rail|ib|eth|mlx\d_|hfi1_)[-_ ]?(\d{1,7})$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestEnding = 24;
    const QRegularExpressionMatch match = ending.match(name, std::max<qsizetype>(name.size() - longestEnding, 0));
    if (!match.hasMatch())
        return {name, {}};
    const QString kind = match.captured(1).toLower();
    const int number = match.captured(2).toInt();
    return {name.left(match.capturedStart()),
            kind == "hca" && number > 0 ? "mlx5_" + QString::number(number - 1) : kind + QString::number(number)};
}

QString withoutLastWord(const QString& name) {
    qsizetype end = name.size();
    while (end > 0 && !isWordBreak(name[end - 1]))
        --end;
    while (end > 0 && isWordBreak(name[end - 1]))
        --end;
    return name.left(end);
}

QString sharedPrefix(QStringList names) {
    if (names.size() < 2)
        return {};
    // Whatever begins most of the names begins the middle one.
    const auto middle = names.begin() + names.size() / 2;
    std::nth_element(names.begin(), middle, names.end());
    constexpr qsizetype longestPrefix = 200;
    for (QString prefix = withoutLastWord(middle->left(longestPrefix)); !prefix.isEmpty();
         prefix = withoutLastWord(prefix)) {
        const auto sharing = std::ranges::count_if(names, [&](const QString& name) {
            return name.size() > prefix.size() && name.startsWith(prefix) && isWordBreak(name[prefix.size()]);
        });
        if (sharing >= 2 && sharing * 3 >= names.size() * 2)
            return prefix;
    }
    return {};
}

} // namespace closeup
