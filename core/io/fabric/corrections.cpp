#include "core/io/fabric/wiring.h"
#include "core/io/text/quantity.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/element.h"
#include "core/model/fabric/kinds.h"
#include "core/model/fabric/spelling.h"

#include <QRegularExpression>

namespace closeup {
namespace {

struct Matched {
    NodeId node;
    /// What each star stood for.
    QStringList stars;
};

std::vector<Matched> devicesMatching(const FileWiring& wiring, const QString& glob) {
    QString expression;
    bool inBrackets = false;
    for (const QChar letter : glob) {
        const bool opens = letter == u'[' && !inBrackets;
        if (opens || (inBrackets && (letter == u']' || letter == u'-'))) {
            inBrackets = letter != u']';
            expression += letter;
        } else if (!inBrackets && (letter == u'*' || letter == u'?')) {
            expression += letter == u'*' ? "(.*)" : ".";
        } else {
            expression += QRegularExpression::escape(QString(letter));
        }
    }
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(expression));
    std::vector<Matched> found;
    QStringList names;
    for (const NodeId node : wiring.devices.ids()) {
        const Device& device = wiring.devices[node];
        names << device.name;
        const QString shortName = shortDeviceName(device.name);
        for (const QString* text :
             {&device.name, &device.id, &device.hints.server, &shortName, &device.hints.chassis}) {
            const auto match = pattern.isValid() && !text->isEmpty() ? pattern.match(*text) : QRegularExpressionMatch();
            if (*text == glob || match.hasMatch()) {
                found.push_back({node, match.capturedTexts().mid(1)});
                break;
            }
        }
    }
    if (found.empty())
        throw InputError(Text::tr("%1 matches no device; the nearest name is %2")
                             .arg(quoted(glob), quoted(nearestText(glob, names))));
    return found;
}

int tierNamed(const QString& word) {
    for (int tier = endpointTier; tier <= limits::nestingDepth; ++tier) {
        if (word.toLower() == tierKey(tier) || word == QString::number(tier))
            return tier;
    }
    throw InputError(Text::tr("a tier is endpoint, tor, spine, core or a number, not %1").arg(quoted(word)));
}

/// "Front end", "frontend" and "front-end" are one word.
template <class Choice>
Choice choiceNamed(const QString& key, const QString& word, const QStringList& choices) {
    const auto found =
        std::ranges::find(choices, foldedWord(word), [](const QString& each) { return foldedWord(each); });
    if (found == choices.end())
        throw InputError(Text::tr("%1 is one of %2, not %3").arg(key, choices.join(", "), quoted(word)));
    return static_cast<Choice>(found - choices.begin());
}

void correct(Device& device, const QString& key, const QString& value) {
    NodeHints& hints = device.hints;
    if (key == "tier") {
        hints.tier = tierNamed(value);
        hints.role = hints.tier == endpointTier ? NodeRole::Endpoint : NodeRole::Switch;
        device.leftOutAs.clear();
    } else if (key == "rail") {
        hints.rail =
            value == "none" ? noRail : static_cast<int>(parseCount(value, Text::tr("a rail"), limits::endpoints));
    } else if (key == "server") {
        hints.isAnonymous = value == "none";
        hints.server = hints.isAnonymous ? QString() : value;
    } else if (key == "class") {
        hints.hostClass = choiceNamed<HostClass>(key, value, hostClassKeys());
    } else if (key == "network") {
        hints.network = choiceNamed<NetworkClass>(key, value, networkKeys());
    } else if (key == "chassis") {
        hints.chassis = value == "none" ? QString() : value;
    } else {
        (key == "group" ? hints.group : key == "block" ? hints.block : key == "pod" ? hints.pod : hints.plane) = value;
    }
}

} // namespace

void applyUserChoices(FileWiring& wiring, const ImportOptions& options) {
    const QStringList keys{"tier", "server", "rail", "group", "block", "pod", "plane", "chassis", "class", "network"};
    const QRegularExpression form("^(.+):(" + keys.join(u'|') + ")=(.+)$");
    for (const QString& correction : options.corrections) {
        const QRegularExpressionMatch parts = form.match(correction.trimmed());
        if (!parts.hasMatch())
            throw InputError(Text::tr("a correction has the form NAMES:KEY=VALUE, as in \"agg*:tier=spine\", with one "
                                      "of the keys %1; %2 has not")
                                 .arg(keys.join(", "), quoted(correction)));
        const std::vector<Matched> matches = devicesMatching(wiring, parts.captured(1));
        for (const Matched& matched : matches) {
            QString value = parts.captured(3);
            for (qsizetype star = matched.stars.size(); star > 0; --star)
                value.replace('$' + QString::number(star), matched.stars[star - 1]);
            correct(wiring.devices[matched.node], parts.captured(2), value);
        }
        wiring.summary.read << Text::tr("Corrected by %1: %2")
                                   .arg(quoted(correction), formatCount(static_cast<double>(matches.size()),
                                                                        Text::tr("%1 device"), Text::tr("%1 devices")));
    }
    for (const QString& glob : options.exclude) {
        for (const Matched& matched : devicesMatching(wiring, glob))
            wiring.devices[matched.node].leftOutAs = Text::tr("Excluded by %1").arg(quoted(glob));
    }
}

} // namespace closeup
