#pragma once

#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace closeup {

/// One value that a user can set. Its flag, its key in a scenario file and for --set, its form field and its line in
/// the reference are all made from this.
struct Parameter {
    enum class Type {
        Flag,
        Whole,
        Real,
        /// A number that may carry a unit, as in "100MB".
        Bytes,
        Choice,
        Text,
        /// Names of nodes, links or containers of the fabric.
        Names,
        /// The path of a file to read.
        File
    };
    enum class Use { Optional, Required, Repeated };

    /// "repair_hours", whose flag is --repair-hours.
    QString key;
    /// The label of its form field. One without a title has no field.
    QString title{};
    Type type = Type::Text;
    double min = 0;
    double max = 0;
    /// As a number: see `parse`.
    std::optional<double> defaultValue{};
    /// For people, who see the value divided by `unitSize`.
    QString unit{};
    double unitSize = 1;
    QStringList choices{};
    /// For people; empty where the choices themselves will do. A flag or a whole number that has them, one for each
    /// value, is chosen from a list too.
    QStringList choiceTitles{};
    /// What 0 stands for, where it is special.
    QString zeroMeans{};
    QString help{};
    /// Stands for the value in --help, where the type's own word says too little.
    QString valueName{};
    Use use = Use::Optional;
    /// Given on the command line by its place, with no flag.
    bool isPositional = false;
    /// What it stands for to give no value, where there is no default.
    QString blankMeans{};

    bool isNumeric() const { return type <= Type::Choice; }
    /// The value of a numeric type: a flag is 0 or 1, and a choice is its place in `choices`.
    /// Throws InputError, which says what was expected; the caller names the parameter as the user spelt it.
    double parse(const QString& text) const;
    /// The text that `parse` reads back.
    QString format(double value) const;
    /// Throws InputError, as `parse` does, for a value out of range.
    void check(double value) const;
};

using Parameters = std::vector<Parameter>;

/// The unit of a ratio such as 3 : 1.
constexpr auto ratioUnit = ": 1";

/// As Parameter::parse and Parameter::check, with `prefix` and the key at the head of any error.
double parseNamed(const Parameter& parameter, const QString& text);
void checkNamed(const Parameter& parameter, double value, const QString& prefix = {});

/// The parameter or setting with this key, which the list must have.
template <class List>
auto& parameterNamed(List& list, const QString& key) {
    const auto found = std::ranges::find(list, key, &Parameter::key);
    if (found == list.end())
        throw std::logic_error("no parameter is named " + key.toStdString());
    return *found;
}

/// A numeric parameter whose value lives in a field of `Owner`.
template <class Owner>
struct Setting : Parameter {
    std::function<double(const Owner&)> get{};
    std::function<void(Owner&, double)> set{};
    std::function<bool(const Owner&)> appliesTo = [](const Owner&) { return true; };
};

template <class Owner>
using SettingList = std::vector<Setting<Owner>>;

/// A page of a form, and a table of the reference.
template <class Owner>
struct SettingGroup {
    QString title;
    SettingList<Owner> settings;
    /// Of the group's object in a scenario file; empty if it has none of its own.
    QString key{};
    QString note{};
};

/// A setting that is read and written through two functions. Its default is that of a new Owner.
template <class Owner, class Get, class Set>
Setting<Owner> settingThrough(Parameter parameter, Get get, Set set) {
    parameter.defaultValue = get(Owner{});
    return {std::move(parameter), std::move(get), std::move(set)};
}

/// Binds a parameter to the field that `field(owner)` refers to.
template <class Owner, class Field>
Setting<Owner> settingOf(Parameter parameter, Field field) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Field, Owner&>>;
    return settingThrough<Owner>(
        std::move(parameter), [field](const Owner& owner) { return static_cast<double>(std::invoke(field, owner)); },
        [field](Owner& owner, double value) { std::invoke(field, owner) = static_cast<Value>(value); });
}

/// For settingOf: a member of a member, as in `nested(&Job::model, &ModelShape::layers)`.
template <class... Members>
auto nested(Members... members) {
    return [=](auto& owner) -> auto& { return (owner.*....*members); };
}

/// Throws InputError, with `prefix` and the key, for the first value that is out of range.
template <class Owner>
void checkSettings(const SettingList<Owner>& settings, const Owner& owner, const QString& prefix = {}) {
    for (const Setting<Owner>& setting : settings)
        checkNamed(setting, setting.get(owner), prefix);
}

} // namespace closeup
