#include "core/analysis/report/requirement.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace closeup {

Requirement::Requirement(const QString& text) : text_(text.trimmed()) {
    static const QRegularExpression form(R"(^([^<>=!]*[^<>=!\s])\s*(>=|<=|==|!=|>|<|=)\s*(\S+)$)");
    const QRegularExpressionMatch match = form.match(text_);
    bool isNumber = false;
    threshold_ = match.captured(3).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(threshold_))
        throw InputError(Text::tr("\"%1\" is not a condition: write a key, one of >= <= > < == !=, and a plain number, "
                                  "in quotes so that the shell leaves it alone, as in 'unroutable_flows<=0'")
                             .arg(text_));
    key_ = match.captured(1);
    comparison_ = match.captured(2);
}

bool Requirement::isMetBy(double value) const {
    constexpr double rounding = 1e-9;
    if (std::abs(value - threshold_) <= rounding * std::abs(threshold_))
        return comparison_.endsWith(u'=') && comparison_ != "!=";
    return comparison_ == "!=" || comparison_.startsWith(value > threshold_ ? u'>' : u'<');
}

double Requirement::valueIn(const Summary& summary) const {
    const Figure* figure = findFigure(summary, key_);
    if (figure == nullptr) {
        QStringList keys;
        for (const Figure& other : summary)
            keys << other.key;
        throw InputError(
            Text::tr("the summary has no key \"%1\"; the nearest is \"%2\"").arg(key_, nearestText(key_, keys)));
    }
    if (!figure->value)
        throw InputError(
            Text::tr("\"%1\" cannot be checked, since %2 has no value: %3").arg(text_, key_, figure->note));
    return *figure->value;
}

} // namespace closeup
