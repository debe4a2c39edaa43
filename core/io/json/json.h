#pragma once

#include "core/model/base/error.h"

#include <QStringList>

#include <concepts>
#include <variant>
#include <vector>

namespace closeup {

/// A JSON value that keeps the order of its keys, so that files diff well, and the line on which it stood, so that
/// errors can name it. Qt's JSON classes do neither.
class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<QString, Json>>;

    Json() = default;
    Json(bool flag) : value_(flag) {}
    /// Infinity and NaN are written as null.
    Json(double number) : value_(number) {}
    template <std::integral Whole>
    Json(Whole number) : value_(static_cast<double>(number)) {}
    Json(QString text) : value_(std::move(text)) {}
    Json(const char* text) : value_(QString(text)) {}
    Json(const QStringList& texts) : value_(Array(texts.begin(), texts.end())) {}
    Json(Array items) : value_(std::move(items)) {}
    Json(Object members) : value_(std::move(members)) {}

    bool isNull() const { return std::holds_alternative<std::monostate>(value_); }
    bool isFlag() const { return std::holds_alternative<bool>(value_); }
    bool isNumber() const { return std::holds_alternative<double>(value_); }
    bool isText() const { return std::holds_alternative<QString>(value_); }
    bool isArray() const { return std::holds_alternative<Array>(value_); }
    bool isObject() const { return std::holds_alternative<Object>(value_); }

    // Each of these throws InputError, with the line, for a value of another kind or outside the bounds.
    bool flag() const;
    double number() const;
    double number(double min, double max) const;
    qint64 whole(qint64 min, qint64 max) const;
    const QString& text() const;
    QStringList texts() const;
    /// The place of this text among `choices`; an error suggests the nearest.
    qsizetype choice(const QStringList& choices) const;
    const Array& items() const;
    Array& items();
    const Object& members() const;
    Object& members();

    /// The member of an object, or nullptr.
    const Json* find(const QString& key) const;
    /// The member of an object, added as null if it is missing. Null becomes an object first.
    Json& member(const QString& key);

    /// For atLocation and InputError. The file is added by whoever opened it.
    Location where() const { return {{}, line_}; }
    void setLine(qint64 line) { line_ = line; }

private:
    template <class Kind>
    const Kind& as(const char* expected) const;

    std::variant<std::monostate, bool, double, QString, Array, Object> value_;
    qint64 line_ = 0;
};

/// Throws InputError, with the line, for bad syntax, a repeated key, or nesting past the limit.
Json parseJson(QByteArrayView utf8);

/// Indented UTF-8 with a final newline. A short list or object of plain values takes one line, and so does each row
/// of a table (a list of lists).
QByteArray formatJson(const Json& json);

} // namespace closeup
