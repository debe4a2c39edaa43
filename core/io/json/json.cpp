#include "core/io/json/json.h"

#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

QString describeJson(const Json& json) {
    constexpr qsizetype maxQuoted = 60;
    if (json.isText())
        return Text::tr("the text \"%1\"").arg(json.text().left(maxQuoted));
    if (json.isArray())
        return Text::tr("a list");
    return json.isObject() ? Text::tr("an object") : QString::fromUtf8(formatJson(json).trimmed());
}

[[noreturn]] void refuseJson(const Json& json, const QString& expected) {
    throw InputError(json.where(), Text::tr("expected %1, and found %2").arg(expected, describeJson(json)));
}

} // namespace

template <class Kind>
const Kind& Json::as(const char* expected) const {
    if (const auto* value = std::get_if<Kind>(&value_))
        return *value;
    refuseJson(*this, Text::tr(expected));
}

bool Json::flag() const {
    return as<bool>(QT_TRANSLATE_NOOP("closeup::Text", "true or false"));
}

double Json::number() const {
    return as<double>(QT_TRANSLATE_NOOP("closeup::Text", "a number"));
}

double Json::number(double min, double max) const {
    if (!isNumber() || !(number() >= min && number() <= max))
        refuseJson(*this, Text::tr("a number from %1 to %2").arg(formatExact(min), formatExact(max)));
    return number();
}

qint64 Json::whole(qint64 min, qint64 max) const {
    const auto low = static_cast<double>(min);
    const auto high = static_cast<double>(max);
    if (!isNumber() || !(number() >= low && number() <= high) || number() != std::floor(number()))
        refuseJson(*this, Text::tr("a whole number from %1 to %2").arg(formatNumber(low), formatNumber(high)));
    return static_cast<qint64>(number());
}

const QString& Json::text() const {
    return as<QString>(QT_TRANSLATE_NOOP("closeup::Text", "text in quotes"));
}

QStringList Json::texts() const {
    QStringList texts;
    for (const Json& item : items())
        texts << item.text();
    return texts;
}

qsizetype Json::choice(const QStringList& choices) const {
    const qsizetype index = choices.indexOf(text());
    if (index < 0)
        throw InputError(where(), Text::tr("\"%1\" is not one of %2; the nearest is \"%3\"")
                                      .arg(text(), choices.join(", "), nearestText(text(), choices)));
    return index;
}

const Json::Array& Json::items() const {
    return as<Array>(QT_TRANSLATE_NOOP("closeup::Text", "a list in [ ]"));
}

Json::Array& Json::items() {
    return const_cast<Array&>(std::as_const(*this).items());
}

const Json::Object& Json::members() const {
    return as<Object>(QT_TRANSLATE_NOOP("closeup::Text", "an object in { }"));
}

Json::Object& Json::members() {
    return const_cast<Object&>(std::as_const(*this).members());
}

const Json* Json::find(const QString& key) const {
    const auto found = std::ranges::find(members(), key, &Object::value_type::first);
    return found == members().end() ? nullptr : &found->second;
}

Json& Json::member(const QString& key) {
    if (isNull())
        value_ = Object();
    const auto found = std::ranges::find(members(), key, &Object::value_type::first);
    return found == members().end() ? members().emplace_back(key, Json()).second : found->second;
}

} // namespace closeup
