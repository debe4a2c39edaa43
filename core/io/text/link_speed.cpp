#include "core/io/text/link_speed.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

constexpr qsizetype longestSpeedName = 40;
constexpr int lanesOfPort = 4;

QString speedSpelling(QStringView text) {
    if (text.size() > longestSpeedName)
        return {};
    return text.trimmed().toString().normalized(QString::NormalizationForm_KC).replace(u'×', u'x');
}

/// A rate in bits that states itself: "200G", "200 Gb/s", "HDR100", "NDR 400G", "200G HDR", "100GBASE-SR4", "100G-DR".
std::optional<double> statedGbps(const QString& text) {
    static const QRegularExpression shape(
        R"(^(?<before>(?i:[SDQFEHNX]DR)[ _-]?\(?)?(?<number>[0-9]+(?:\.[0-9]{1,2}|\.[0-9]{4,})?) ?)"
        R"((?:(?<prefix>(?i:[MGT]))(?:b(?:it)?(?:ps|/s(?:ec)?)?|(?i:b?E|igE?))?)?\)?)"
        R"((?<after>[ _-]?(?i:BASE[ -]?[A-Z][A-Z0-9./-]*|\(?[SDQFEHNX]DR\)?|(?:[SDFLEZCKV]R|CWDM|PSM)[0-9.]*))?$)");
    const QRegularExpressionMatch match = shape.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const double number = match.capturedView(u"number").toDouble();
    const QString prefix = match.captured(u"prefix").toUpper();
    if (prefix == "T")
        return number * 1000;
    // IEEE's names without a prefix count megabits: 1000BASE-T.
    if (prefix == "M" || (prefix.isEmpty() && match.capturedView(u"after").contains(u"BASE", Qt::CaseInsensitive)))
        return number / 1000;
    return number;
}

} // namespace

std::optional<double> laneGbps(QStringView generation) {
    static const QHash<QString, double> rates{{"SDR", 2.5}, {"DDR", 5},  {"QDR", 10},  {"FDR10", 10}, {"FDR", 14},
                                              {"EDR", 25},  {"HDR", 50}, {"NDR", 100}, {"XDR", 200}};
    const auto found = rates.find(generation.toString().toUpper().remove(u'-').remove(u' '));
    return found == rates.end() ? std::nullopt : std::optional(*found);
}

std::optional<double> namedSpeedGbps(QStringView text) {
    static const QRegularExpression shape(
        R"(^(?:(?:IB|InfiniBand)[ -])?(?:([1-9][0-9]?) ?[x*][ _-]?(?!DR))?(.+?)(?: \(?([1-9][0-9]?)x\)?)?(?: IB| InfiniBand)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = shape.match(speedSpelling(text));
    const QString name = match.captured(2);
    const int times = match.capturedView(1).toInt();
    const int width = match.capturedView(3).toInt();
    if (const std::optional<double> lane = laneGbps(name))
        return *lane * (width > 0 ? width * std::max(times, 1) : times > 0 ? times : lanesOfPort);
    // A number alone is no name, and its unit is its column's.
    const bool hasLetter = std::ranges::any_of(name, [](QChar letter) { return letter.isLetter(); });
    const std::optional<double> each = hasLetter && width == 0 ? statedGbps(name) : std::nullopt;
    return each ? std::optional(*each * std::max(times, 1)) : std::nullopt;
}

std::optional<int> laneWidth(QStringView text) {
    static const QRegularExpression shape("^(?|(1|2|4|8|12) ?[xX]|[xX](1|2|4|8|12))$");
    const QRegularExpressionMatch match = shape.match(speedSpelling(text));
    return match.hasMatch() ? std::optional(match.capturedView(1).toInt()) : std::nullopt;
}

} // namespace closeup
