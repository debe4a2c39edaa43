#include "core/io/failures/event_time.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace closeup {
namespace {

constexpr int monthsPerYear = 12;

QRegularExpressionMatch yearLastDate(const QString& text) {
    static const QRegularExpression form(R"(\A(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d:]))");
    return form.match(text);
}

class LogClock {
public:
    explicit LogClock(bool isDayFirst) : isDayFirst_(isDayFirst) {}

    std::optional<qint64> read(QString text) {
        static const QRegularExpression unixTime(R"(\A(?:(\d{13})|(\d{10}(?:\.\d+)?))\z)");
        static const QRegularExpression clock(
            R"(\A[T, ]*(?:(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([AP]M)? ?(?:([+-]\d\d):?(\d\d))?|\z))",
            QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch match = unixTime.match(text); match.hasMatch())
            return match.captured(1).toLongLong() + qRound64(match.captured(2).toDouble() * 1000);
        const QDate date = text.isEmpty() ? QDate() : chopDate(text);
        const QRegularExpressionMatch match = clock.match(text);
        const auto part = [&](int group) { return match.captured(group).toInt(); };
        const int hour =
            match.hasCaptured(5) ? part(1) % 12 + (match.captured(5).toUpper() == u"PM" ? 12 : 0) : part(1);
        const QTime time(hour, part(2), part(3), match.captured(4).leftJustified(3, u'0', true).toInt());
        if (!match.hasMatch() || !date.isValid() || !time.isValid())
            return std::nullopt;
        lastDate_ = date;
        const qint64 aheadMinutes = part(6) * 60 + (match.captured(6).startsWith(u'-') ? -part(7) : part(7));
        // The machine's own zone must not decide the order.
        return QDateTime(date, time, QTimeZone::utc()).toMSecsSinceEpoch() - aheadMinutes * 60'000;
    }

private:
    /// A time with no date is of the day of the line before.
    QDate chopDate(QString& text) const {
        static const QRegularExpression yearFirst(R"(\A(\d{4})[/.-](\d\d?)[/.-](\d\d?))");
        static const QRegularExpression named(R"(\A(?:(\d{4}) )?([A-Z][a-z]{2}) (\d\d?),?(?: (\d{4}))?)");
        if (const QRegularExpressionMatch match = yearFirst.match(text); match.hasMatch()) {
            text.remove(0, match.capturedEnd());
            return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
        }
        if (const QRegularExpressionMatch match = yearLastDate(text); match.hasMatch()) {
            text.remove(0, match.capturedEnd());
            return {2000 + match.captured(4).right(2).toInt(), match.captured(isDayFirst_ ? 3 : 1).toInt(),
                    match.captured(isDayFirst_ ? 1 : 3).toInt()};
        }
        const QRegularExpressionMatch match = named.match(text);
        if (!match.hasMatch())
            return lastDate_.value_or(QDate(2000, 1, 1));
        text.remove(0, match.capturedEnd());
        const int month =
            static_cast<int>((QStringView(u"JanFebMarAprMayJunJulAugSepOctNovDec").indexOf(match.captured(2)) + 3) / 3);
        int year = (match.captured(1) + match.captured(4)).toInt();
        // Syslog gives no year, so take the one that is nearest to the line before; at first, a leap year.
        if (year == 0)
            year = lastDate_ ? lastDate_->year() + (lastDate_->month() - month) / 7 : 2000;
        return {year, month, match.captured(3).toInt()};
    }

    bool isDayFirst_;
    std::optional<QDate> lastDate_;
};

} // namespace

EventTimes readEventTimes(const QStringList& texts) {
    bool isDayFirst = false;
    bool isMonthFirst = false;
    QString firstDate;
    QString otherDate;
    for (const QString& text : texts) {
        const QRegularExpressionMatch match = yearLastDate(text);
        if (!match.hasMatch())
            continue;
        isDayFirst = isDayFirst || match.captured(1).toInt() > monthsPerYear || match.captured(2) == u".";
        isMonthFirst = isMonthFirst || match.captured(3).toInt() > monthsPerYear;
        (firstDate.isEmpty() || match.captured() == firstDate ? firstDate : otherDate) = match.captured();
    }
    EventTimes times{{}, isDayFirst || isMonthFirst ? QString() : otherDate};
    times.ms.reserve(texts.size());
    LogClock clock(isDayFirst);
    for (const QString& text : texts)
        times.ms.push_back(clock.read(text));
    return times;
}

} // namespace closeup
