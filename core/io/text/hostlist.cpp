#include "core/io/text/hostlist.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/quantity.h"
#include "core/io/text/text_file.h"

#include <vector>

namespace closeup {
namespace {

struct NumberRange {
    qint64 first = 0;
    qint64 last = 0;
    qsizetype width = 0;
};

/// Some text, then the numbers in the brackets after it, if any.
struct NamePart {
    QStringView text;
    std::vector<NumberRange> ranges;
};

std::vector<NumberRange> parseRanges(QStringView inside) {
    constexpr qint64 largest = 999'999'999'999'999;
    std::vector<NumberRange> ranges;
    for (const QStringView item : inside.split(u',')) {
        const qsizetype dash = item.indexOf(u'-');
        const QStringView first = dash < 0 ? item : item.first(dash);
        const NumberRange range{parseCount(first, Text::tr("the start of a range"), largest),
                                parseCount(item.sliced(dash + 1), Text::tr("the end of a range"), largest),
                                first.size()};
        if (range.last < range.first)
            throw InputError(Text::tr("the range %1 runs backwards").arg(quoted(item)));
        ranges.push_back(range);
    }
    return ranges;
}

std::vector<std::vector<NamePart>> parseHostlist(QStringView list) {
    std::vector<std::vector<NamePart>> patterns(1);
    qsizetype start = 0;
    for (qsizetype at = 0; at <= list.size(); ++at) {
        const QChar letter = at < list.size() ? list[at] : u',';
        const qsizetype close = letter == u'[' ? list.indexOf(u']', at) : 0;
        if (close < 0 || letter == u']')
            throw InputError(Text::tr("the brackets of %1 do not match").arg(quoted(list.sliced(start))));
        if (letter == u'[') {
            patterns.back().push_back(
                {list.sliced(start, at - start), parseRanges(list.sliced(at + 1, close - at - 1))});
            at = close;
            start = at + 1;
        } else if (letter == u',') {
            if (at > start)
                patterns.back().push_back({list.sliced(start, at - start), {}});
            if (!patterns.back().empty())
                patterns.emplace_back();
            start = at + 1;
        }
    }
    patterns.pop_back();
    return patterns;
}

void checkHostlistSize(QStringView list, const std::vector<std::vector<NamePart>>& patterns) {
    constexpr qsizetype longestName = 255;
    double total = 0;
    for (const auto& pattern : patterns) {
        double product = 1;
        qsizetype length = 0;
        for (const NamePart& part : pattern) {
            double count = part.ranges.empty() ? 1 : 0;
            qsizetype widest = 0;
            for (const NumberRange& range : part.ranges) {
                count += static_cast<double>(range.last - range.first + 1);
                widest = std::max(widest, range.width);
            }
            product *= count;
            length += part.text.size() + widest;
        }
        total += product;
        if (length > longestName)
            throw InputError(Text::tr("a name in %1 is over the limit of %2 characters")
                                 .arg(quoted(list), formatNumber(longestName)));
    }
    if (total > limits::endpoints)
        throw InputError(Text::tr("the hostlist %1 names more than the limit of %2 endpoints")
                             .arg(quoted(list), formatNumber(limits::endpoints)));
}

} // namespace

QStringList expandHostlist(QStringView list) {
    const std::vector<std::vector<NamePart>> patterns = parseHostlist(list);
    checkHostlistSize(list, patterns);
    QStringList all;
    for (const auto& pattern : patterns) {
        QStringList names{QString()};
        for (const NamePart& part : pattern) {
            QStringList longer;
            for (QString& name : names) {
                name += part.text;
                for (const NumberRange& range : part.ranges) {
                    for (qint64 number = range.first; number <= range.last; ++number)
                        longer << name + QString::number(number).rightJustified(range.width, u'0');
                }
            }
            if (!part.ranges.empty())
                names = std::move(longer);
        }
        all << names;
    }
    return all;
}

} // namespace closeup
