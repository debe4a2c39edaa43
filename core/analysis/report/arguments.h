#pragma once

#include "core/model/base/parameter.h"
#include "core/model/fabric/element.h"

#include <QMap>

#include <any>

namespace closeup {

/// What a user gave for some parameters, as text, by their keys. Errors are InputErrors that name the parameter.
class Arguments {
public:
    /// How errors name a parameter: by its flag, or by the label of its field.
    enum class Naming { Flags, Titles };

    explicit Arguments(Parameters parameters, QMap<QString, QStringList> given = {}, Naming naming = Naming::Flags)
        : parameters_(std::move(parameters)), given_(std::move(given)), naming_(naming) {}

    const QMap<QString, QStringList>& given() const { return given_; }
    /// No values is the same as not given.
    void set(const QString& key, const QStringList& values);
    bool has(const QString& key) const { return given_.contains(key); }
    QStringList values(const QString& key) const { return given_.value(key); }
    /// The last value.
    QString text(const QString& key, const QString& otherwise = {}) const;
    /// Of a numeric parameter. If it is not given: `otherwise`, or else its default, or else 0.
    double number(const QString& key, std::optional<double> otherwise = {}) const;
    /// The same as a whole number, a flag or an enumeration.
    template <class Value>
    Value as(const QString& key) const {
        return static_cast<Value>(number(key));
    }
    /// Everything that its values name.
    Elements elements(const QString& key, const Fabric& fabric) const;
    /// The one pod, block, group or server that it names; none if it is not given.
    UnitId container(const QString& key, const Fabric& fabric) const;
    /// Calls `use` with each value, and names the parameter in any InputError that has no file.
    void forEach(const QString& key, const std::function<void(const QString&)>& use) const;
    QString nameOf(const QString& key) const;

    /// What text cannot carry and the caller has read or made, such as risk groups from a file. An analysis that takes
    /// one says what type it is.
    std::any attachment;

private:
    const Parameter& parameter(const QString& key) const;

    Parameters parameters_;
    QMap<QString, QStringList> given_;
    Naming naming_;
};

/// "--repair-hours" for the key repair_hours, and "SOURCE" for a positional one.
QString flagOf(const Parameter& parameter);
Parameters operator+(Parameters first, const Parameters& second);

} // namespace closeup
