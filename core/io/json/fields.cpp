#include "core/io/json/fields.h"

#include "core/model/base/text.h"

namespace closeup {
namespace {

Json parameterJson(const Parameter& parameter, double value) {
    if (parameter.type == Parameter::Type::Choice)
        return parameter.format(value);
    return parameter.type == Parameter::Type::Flag ? Json(value != 0) : Json(value);
}

double parameterValue(const Parameter& parameter, const Json& json) {
    switch (parameter.type) {
    case Parameter::Type::Choice:
        return parameter.parse(json.text());
    case Parameter::Type::Flag:
        return json.flag() ? 1 : 0;
    case Parameter::Type::Whole:
        return static_cast<double>(json.whole(static_cast<qint64>(parameter.min), static_cast<qint64>(parameter.max)));
    default:
        return json.number(parameter.min, parameter.max);
    }
}

} // namespace

Json Fields::write(const Description& describe) {
    Fields fields(nullptr);
    describe(fields);
    return {std::move(fields.written_)};
}

void Fields::read(const Json& object, const Description& describe) {
    Fields fields(&object);
    atLocation(object.where(), [&] { describe(fields); });
    fields.refuseUnknownKeys();
}

void Fields::refuseUnknownKeys() const {
    for (const auto& [key, value] : source_->members()) {
        if (!known_.contains(key))
            throw InputError(
                value.where(),
                Text::tr("there is no key \"%1\" here; the nearest is \"%2\"").arg(key, nearestText(key, known_)));
    }
}

void Fields::require(const QString& key) {
    if (!isReading() || source_->find(key) != nullptr)
        return;
    QStringList others;
    for (const auto& member : source_->members()) {
        if (!known_.contains(member.first))
            others << member.first;
    }
    const QString missing = Text::tr("the key \"%1\" is missing").arg(key);
    const QString nearest = nearestText(key, others);
    throw InputError(nearest.isEmpty() ? missing : Text::tr("%1; the nearest here is \"%2\"").arg(missing, nearest));
}

void Fields::custom(const QString& key, const std::function<Json()>& toJson,
                    const std::function<void(const Json&)>& fromJson) {
    if (!isReading()) {
        if (Json value = toJson(); !value.isNull())
            written_.emplace_back(key, std::move(value));
        return;
    }
    known_ << key;
    const Json* value = source_->find(key);
    if (value == nullptr)
        return;
    try {
        fromJson(*value);
    } catch (const InputError& error) {
        if (!error.where().file.isEmpty())
            throw;
        throw InputError(error.where().line > 0 ? error.where() : value->where(), key + ": " + error.cause());
    }
}

void Fields::flag(const QString& key, bool& value) {
    custom(key, [&] { return Json(value); }, [&](const Json& json) { value = json.flag(); });
}

void Fields::text(const QString& key, QString& value) {
    custom(key, [&] { return Json(value); }, [&](const Json& json) { value = json.text(); });
}

void Fields::texts(const QString& key, QStringList& value) {
    custom(key, [&] { return Json(value); }, [&](const Json& json) { value = json.texts(); });
}

void Fields::number(const QString& key, double& value, double min, double max) {
    custom(key, [&] { return Json(value); }, [&](const Json& json) { value = json.number(min, max); });
}

void Fields::optionalText(const QString& key, QString& value, const QString& usual) {
    if (isReading() || value != usual)
        text(key, value);
}

void Fields::optionalNumber(const QString& key, std::optional<double>& value, double min, double max) {
    custom(
        key, [&] { return value ? Json(*value) : Json(); },
        [&](const Json& json) { value = json.isNull() ? std::nullopt : std::optional(json.number(min, max)); });
}

void Fields::parameter(const Parameter& described, const std::function<double()>& get,
                       const std::function<void(double)>& set) {
    custom(
        described.key, [&] { return parameterJson(described, get()); },
        [&](const Json& json) { set(parameterValue(described, json)); });
}

void Fields::object(const QString& key, const Description& describe) {
    custom(key, [&] { return write(describe); }, [&](const Json& json) { read(json, describe); });
}

} // namespace closeup
