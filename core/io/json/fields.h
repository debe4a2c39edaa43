#pragma once

#include "core/io/json/json.h"
#include "core/model/base/parameter.h"

#include <functional>
#include <optional>

namespace closeup {

/// Binds the keys of a JSON object to variables. One description serves both directions, so what is written can
/// always be read:
///
///     const auto describe = [&](Fields& fields) { fields.settings(routingParameters(), routing); };
///     Json json = Fields::write(describe);
///     Fields::read(json, describe);
///
/// A key that is missing leaves its variable alone. A key that is not described is an error.
class Fields {
public:
    using Description = std::function<void(Fields&)>;

    static Json write(const Description& describe);
    /// Throws InputError with the line, the key and the cause.
    static void read(const Json& object, const Description& describe);

    bool isReading() const { return source_ != nullptr; }

    void flag(const QString& key, bool& value);
    void text(const QString& key, QString& value);
    void texts(const QString& key, QStringList& value);
    void number(const QString& key, double& value, double min, double max);
    void object(const QString& key, const Description& describe);
    /// Not written if it is the usual one.
    void optionalText(const QString& key, QString& value, const QString& usual = {});
    /// Not written if it is missing, which null also stands for.
    void optionalNumber(const QString& key, std::optional<double>& value, double min, double max);

    template <std::integral Whole>
    void whole(const QString& key, Whole& value, qint64 min, qint64 max) {
        custom(
            key, [&] { return Json(value); },
            [&](const Json& json) { value = static_cast<Whole>(json.whole(min, max)); });
    }

    /// As optionalNumber.
    template <std::integral Whole>
    void optionalWhole(const QString& key, std::optional<Whole>& value, qint64 min, qint64 max) {
        custom(
            key, [&] { return value ? Json(*value) : Json(); },
            [&](const Json& json) {
                value = json.isNull() ? std::nullopt : std::optional(static_cast<Whole>(json.whole(min, max)));
            });
    }

    /// `names` has one for each value of the enumeration, in order.
    template <class Enumeration>
    void choice(const QString& key, Enumeration& value, const QStringList& names) {
        custom(
            key, [&] { return Json(names[static_cast<int>(value)]); },
            [&](const Json& json) { value = static_cast<Enumeration>(json.choice(names)); });
    }

    template <class Owner>
    void setting(const Setting<Owner>& described, Owner& owner) {
        parameter(described, [&] { return described.get(owner); }, [&](double value) { described.set(owner, value); });
    }

    /// Those that apply to `owner`. Any in which it equals `baseline` is not written.
    template <class Owner>
    void settings(const SettingList<Owner>& list, Owner& owner, const Owner* baseline = nullptr) {
        for (const Setting<Owner>& each : list) {
            if (each.appliesTo(owner) && (isReading() || baseline == nullptr || each.get(owner) != each.get(*baseline)))
                setting(each, owner);
        }
    }

    /// A list of objects; `describe` takes the Fields and one item.
    template <class Item, class Describe>
    void list(const QString& key, std::vector<Item>& items, const Describe& describe) {
        const auto writeItems = [&] {
            Json::Array array;
            for (Item& item : items)
                array.push_back(write([&](Fields& fields) { describe(fields, item); }));
            return Json(std::move(array));
        };
        custom(key, writeItems, [&](const Json& json) {
            items.assign(json.items().size(), Item());
            for (std::size_t index = 0; index < items.size(); ++index)
                read(json.items()[index], [&](Fields& fields) { describe(fields, items[index]); });
        });
    }

    /// Any other value. If `toJson` gives null, the key is left out. An InputError of `fromJson` gets line and key.
    void custom(const QString& key, const std::function<Json()>& toJson,
                const std::function<void(const Json&)>& fromJson);

    /// Makes it an error if the object that is read lacks this key.
    void require(const QString& key);

private:
    explicit Fields(const Json* source) : source_(source) {}
    void refuseUnknownKeys() const;
    void parameter(const Parameter& described, const std::function<double()>& get,
                   const std::function<void(double)>& set);

    const Json* source_;
    Json::Object written_;
    QStringList known_;
};

} // namespace closeup
