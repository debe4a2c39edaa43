#include "core/io/failures/down_ledger.h"

#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/names.h"
#include "core/model/fabric/titles.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

/// Beyond this many, lines that were not understood are only counted.
constexpr int maxProblemsTold = 8;
constexpr qsizetype maxShownCharacters = 300;

} // namespace

DownLedger::DownLedger(const Fabric& fabric, const TextFile& file) : fabric_(fabric), file_(file) {
    list_.add(file.account);
}

bool DownLedger::isNamed(const QString& text) const {
    const NameIndex& index = fabric_.nameIndex();
    return !index.nodes(text).empty() || index.unit(text).valid() || !index.spelledLike(text).empty();
}

Elements DownLedger::named(const QString& name) {
    // The nearest name takes a pass over the fabric.
    constexpr qsizetype maxHints = 3 * qsizetype{maxProblemsTold};
    if (const auto known = causeByUnknownName_.constFind(name); known != causeByUnknownName_.cend())
        throw InputError(*known);
    try {
        return resolveName(fabric_, name, causeByUnknownName_.size() < maxHints ? NameHint::Nearest : NameHint::None);
    } catch (const InputError& error) {
        causeByUnknownName_.insert(name, error.cause());
        throw;
    }
}

std::vector<ArcId> DownLedger::arcsOf(const DownEntry& entry) {
    static const QRegularExpression adapterAndPort(R"(\A(.*\D.*)[/: ](\d)\z)");
    std::vector<ArcId> arcs;
    // InfiniBand calls an adapter "node1 mlx5_0", and its ports 1 and 2.
    if (const QString adapter = entry.device + u' ' + entry.port; isNamed(adapter)) {
        for (const NodeId node : nodesOf(fabric_, named(adapter).front()))
            std::ranges::copy(fabric_.arcsFrom(node), std::back_inserter(arcs));
        return arcs;
    }
    const QRegularExpressionMatch parts = adapterAndPort.match(entry.port);
    const QString adapter = entry.device + u' ' + parts.captured(1);
    const bool isOfAdapter = parts.hasMatch() && isNamed(adapter);
    for (const Element& device : named(isOfAdapter ? adapter : entry.device)) {
        qsizetype owners = 0;
        for (const NodeId node : nodesOf(fabric_, device)) {
            const std::vector<ArcId> own =
                arcsOnPort(fabric_, node, isOfAdapter ? parts.captured(2) : entry.port, entry.spelling);
            arcs.insert(arcs.end(), own.begin(), own.end());
            owners += own.empty() ? 0 : 1;
        }
        const auto* unit = std::get_if<UnitId>(&device);
        if (owners > 1 && unit != nullptr &&
            (fabric_.unit(*unit).kind == UnitKind::Server || fabric_.unit(*unit).kind == UnitKind::Chassis))
            throw InputError(Text::tr("several parts of %1 have a port %2; name one of them")
                                 .arg(quoted(entry.device), quoted(entry.port)));
    }
    return arcs;
}

void DownLedger::take(const Location& where, const DownEntry& entry) {
    attempt(where, [&] {
        if (entry.port.isEmpty()) {
            take(where, named(entry.device), entry.state, entry.speed);
            return;
        }
        Elements links;
        for (const ArcId arc : arcsOf(entry))
            links.emplace_back(linkOf(arc));
        if (!links.empty()) {
            take(where, links, entry.state, entry.speed);
            return;
        }
        static const QRegularExpression notOnePort(R"([,(#]|\d\S* |\A(?:\D*|\d+-\d+|ports .*)\z)");
        if (!entry.mayBeEmpty && entry.port.contains(notOnePort))
            throw InputError(Text::tr("%1 is not understood as one port of %2").arg(quoted(entry.port), entry.device));
        const QString port = entry.device + u':' + entry.port;
        record(where, DownVerdict::NoCable, port);
        hasRecognised_ = hasRecognised_ || entry.mayBeEmpty || entry.state == PortStatus::Up;
        if (entry.state == PortStatus::Up) {
            list_.skip(where, Text::tr("Ports that are up, and have no cable in the fabric"), port);
            return;
        }
        if (uncabled_.isEmpty())
            firstUncabled_ = where;
        uncabled_ << port;
    });
}

void DownLedger::take(const Location& where, const Elements& elements, PortStatus state,
                      const std::optional<PortSpeed>& speed) {
    if (state == PortStatus::Slow && !speed)
        throw InputError(Text::tr("a slow link needs its speed, such as 200G"));
    Failures failures;
    for (const Element& element : elements) {
        const auto* link = std::get_if<LinkId>(&element);
        const double fullGbps = link != nullptr ? fabric_.link(*link).gbps : 1;
        const double gbps = speed ? speed->gbpsOn(fullGbps) : 0;
        // A port that is up at no speed has not told its speed.
        if (state == PortStatus::Up && (gbps == 0 || link == nullptr))
            continue;
        if (state == PortStatus::Down || gbps == 0)
            failures.push_back({element});
        else if (link == nullptr)
            throw InputError(Text::tr("only a link can be slow: give a port of %1").arg(quoted(titleOf({element}))));
        else if (gbps < fullGbps)
            failures.push_back({element, gbps});
        else if (state != PortStatus::Up && ++speedsTold_ <= maxProblemsTold)
            list_.warn(
                where,
                Text::tr("%1 is not below the speed of %2, so it stays up").arg(formatRate(gbps), titleOf({element})));
    }
    for (const Failure& failure : failures) {
        const auto entry = speeds_.try_emplace(failure.element, failure.degradedGbps).first;
        entry->second = std::min(entry->second, failure.degradedGbps);
    }
    hasRecognised_ = true;
    if (failures.empty())
        record(where, DownVerdict::Up, titleOf(elements));
    else if (failures.front().isDegradation())
        record(where, DownVerdict::Slow,
               Text::tr("%1 at %2").arg(titleOf(elements), formatRate(failures.front().degradedGbps)));
    else
        record(where, DownVerdict::Down, titleOf(elements));
}

void DownLedger::pass(const Location& where, const QString& takenFor) {
    hasRecognised_ = true;
    record(where, DownVerdict::Skipped, takenFor);
}

void DownLedger::skip(const Location& where, const QString& reason, QStringView text) {
    hasSkipped_ = true;
    list_.skip(where, reason, text);
    record(where, DownVerdict::Skipped, reason);
}

void DownLedger::reject(const Location& where, const QString& cause) {
    record(where, DownVerdict::Unknown, cause);
    if (!firstProblem_)
        firstProblem_.emplace(where, cause);
    if (causesTold_.size() < maxProblemsTold && !causesTold_.contains(cause)) {
        causesTold_ << cause;
        list_.warn(where, Text::tr("skipped, since %1").arg(cause));
    } else {
        list_.skip(where, Text::tr("More lines that are unknown"));
    }
}

void DownLedger::setText(const Location& where, const QString& text) {
    ownTexts_.insert(where.line, text.left(maxShownCharacters));
}

void DownLedger::record(const Location& where, DownVerdict verdict, const QString& takenFor) {
    list_.lines.push_back({where.line, verdict, takenFor, ownTexts_.value(where.line)});
}

QString DownLedger::titleOf(const Elements& elements) const {
    constexpr std::size_t maxNamed = 4;
    QStringList titles;
    for (const Element& element : std::span(elements).first(std::min(elements.size(), maxNamed))) {
        if (const auto* link = std::get_if<LinkId>(&element))
            titles << portTitle(fabric_, upArc(*link)) + "--" + portTitle(fabric_, downArc(*link));
        else if (const auto* node = std::get_if<NodeId>(&element))
            titles << briefName(fabric_, *node);
        else
            titles << nameOf(fabric_, element);
    }
    titles.resize(std::ssize(elements));
    return formatList(titles, maxNamed);
}

/// Gives each entry its line's text, and adds the lines that no reader spoke of, such as headings.
void DownLedger::addOtherLines() {
    std::vector<DownLine> all;
    auto entry = list_.lines.begin();
    for (LineReader lines(file_); lines.next();) {
        const QString text = lines.line().left(maxShownCharacters).toString().simplified();
        const qint64 number = lines.where().line;
        if (entry == list_.lines.end() || entry->number > number)
            all.push_back({.number = number, .text = text});
        for (; entry != list_.lines.end() && entry->number <= number; ++entry)
            all.push_back({entry->number, entry->verdict, entry->takenFor, text});
    }
    list_.lines = std::move(all);
}

DownList DownLedger::finish() {
    std::ranges::stable_sort(list_.lines, {}, &DownLine::number);
    if (ownTexts_.isEmpty())
        addOtherLines();
    for (const auto& [element, gbps] : speeds_)
        list_.failures.push_back({element, gbps});
    const QString uncabled = formatList(uncabled_, 4);
    if (!hasRecognised_ && !uncabled.isEmpty())
        list_.refusal.emplace(firstUncabled_, Text::tr("the fabric has no cable on %1").arg(uncabled));
    else if (!hasRecognised_ && firstProblem_)
        list_.refusal = firstProblem_;
    else if (!hasRecognised_ && hasSkipped_)
        list_.refusal.emplace(
            file_.at(),
            Text::tr("no line says whether a port or a device is down: %1").arg(list_.notUsed().join("; ")));
    if (!uncabled.isEmpty())
        list_.warn(firstUncabled_, Text::tr("skipped, since the fabric has no cable there: %1").arg(uncabled));
    if (list_.failures.empty())
        list_.warn(file_.at(), firstProblem_ ? Text::tr("nothing that was understood in this list is down or slow")
                                             : Text::tr("nothing in this list is down or slow"));
    return std::move(list_);
}

} // namespace closeup
