#include "core/model/scenario/observed.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace closeup {

PortReadings::PortReadings(std::size_t arcCount) {
    for (IdVector<ArcId, double>& values : values_)
        values.assign(arcCount, std::nan(""));
}

bool PortReadings::has(Measured what) const {
    return std::ranges::any_of((*this)[what], [](double value) { return !std::isnan(value); });
}

bool PortReadings::hasAny(ArcId arc) const {
    return std::ranges::any_of(values_, [&](const auto& values) { return !std::isnan(values[arc]); });
}

std::optional<Measured> PortReadings::pauseMeasure() const {
    std::optional<Measured> firstRead;
    for (const Measured what : {Measured::PauseFraction, Measured::WaitPerS, Measured::PauseFrames}) {
        if (std::ranges::any_of((*this)[what], [](double value) { return value > 0; }))
            return what;
        if (!firstRead && has(what))
            firstRead = what;
    }
    return firstRead;
}

bool PortReadings::operator==(const PortReadings& other) const {
    const auto areAlike = [](const auto& left, const auto& right) {
        return std::ranges::equal(left, right, [](double one, double another) {
            return one == another || (std::isnan(one) && std::isnan(another));
        });
    };
    return source == other.source && timeS == other.timeS && notes == other.notes &&
           std::ranges::equal(values_, other.values_, areAlike);
}

QString formatMoment(double timeS) {
    return QDateTime::fromSecsSinceEpoch(std::llround(timeS)).toUTC().toString("yyyy-MM-dd HH:mm:ss") + " UTC";
}

double parseMoment(const QString& text) {
    bool isNumber = false;
    if (double count = text.toDouble(&isNumber); isNumber && count >= 0 && count < latestMomentS * 1e9) {
        while (count >= latestMomentS)
            count /= 1000;
        return count;
    }
    static const QRegularExpression form(
        R"(^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?)\s*(?:Z|UTC)?\s*([+-]\d\d(?::?\d\d)?)?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const QDateTime moment = QDateTime::fromString(
        match.captured(1) + u'T' + match.captured(2) + (match.hasCaptured(3) ? match.captured(3) : "Z"), Qt::ISODate);
    if (!moment.isValid())
        throw InputError(
            Text::tr("\"%1\" is no time: write 2026-03-31T23:43:18Z, or the seconds since 1970").arg(text.left(60)));
    return static_cast<double>(moment.toMSecsSinceEpoch()) / 1000;
}

} // namespace closeup
