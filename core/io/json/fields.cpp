#include "core/io/json/fields.h"

#include "core/base/text.h"

#include <cmath>

namespace closeup {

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

void Fields::number(const QString& key, double& value, double least, double most) {
    custom(key, [&] { return Json(value); }, [&](const Json& json) { value = json.number(least, most); });
}

void Fields::numberOrUnlimited(const QString& key, double& value, double least, double most) {
    custom(
        key, [&] { return Json(value); },
        [&](const Json& json) {
            const bool isUnlimited = json.isNull() || (json.isNumber() && std::isinf(json.number()));
            value = isUnlimited ? std::numeric_limits<double>::infinity() : json.number(least, most);
        });
}

void Fields::object(const QString& key, const Description& describe) {
    custom(key, [&] { return write(describe); }, [&](const Json& json) { read(json, describe); });
}

} // namespace closeup
