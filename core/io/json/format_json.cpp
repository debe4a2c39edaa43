// nlohmann reads our JSON but does not write it. Its dump() puts every value on a line of its own, or all on one;
// people diff and edit scenario files, so a link or a flow must be one line. It also escapes all beyond ASCII or none,
// where Chinese names must stay legible while a no-break space, which reading would tidy away, must be escaped.
#include "core/io/json/json.h"
#include "core/model/base/text.h"

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

bool isPlain(const Json& json) {
    return !json.isArray() && !json.isObject();
}

/// Reading a file tidies no-break spaces, byte-order marks and accents, so only an escape keeps those as they are.
QString escapedText(const QString& text, bool toAscii) {
    const auto needsEscape = [&](QChar letter) {
        return letter < u' ' || letter == u'"' || letter == u'\\' || letter == QChar::Nbsp ||
               letter == QChar::ByteOrderMark || (toAscii && letter > u'~');
    };
    if (std::ranges::none_of(text, needsEscape))
        return text;
    QString escaped;
    for (const QChar letter : text) {
        if (!needsEscape(letter))
            escaped += letter;
        else if (letter == u'"' || letter == u'\\' || letter == u'\n')
            escaped.append(u'\\').append(letter == u'\n' ? QChar(u'n') : letter);
        else
            escaped += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, u'0');
    }
    return escaped;
}

void writeText(QByteArray& out, const QString& text) {
    QString written = escapedText(text, false);
    if (written != written.normalized(QString::NormalizationForm_C))
        written = escapedText(text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8()), true);
    out.append('"').append(written.toUtf8()).append('"');
}

void writePlain(QByteArray& out, const Json& json) {
    if (json.isText())
        writeText(out, json.text());
    else if (json.isFlag())
        out += json.flag() ? "true" : "false";
    else if (json.isNumber() && std::isfinite(json.number()))
        out += formatExact(json.number()).toLatin1();
    else
        out += "null";
}

void writeValue(QByteArray& out, const Json& json, int depth, bool isListItem);

constexpr int oneLine = -1;

void writeContainer(QByteArray& out, const Json& json, int depth) {
    const auto startLine = [&](int indent) {
        if (depth != oneLine)
            out.append('\n').append(2 * indent, ' ');
    };
    const bool isList = json.isArray();
    const std::size_t count = isList ? json.items().size() : json.members().size();
    out += isList ? '[' : '{';
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0)
            out += depth == oneLine ? ", " : ",";
        startLine(depth + 1);
        if (!isList) {
            writeText(out, json.members()[index].first);
            out += ": ";
        }
        writeValue(out, isList ? json.items()[index] : json.members()[index].second, depth + 1, isList);
    }
    startLine(depth);
    out += isList ? ']' : '}';
}

void writeValue(QByteArray& out, const Json& json, int depth, bool isListItem) {
    if (isPlain(json)) {
        writePlain(out, json);
        return;
    }
    constexpr qsizetype shortLine = 60;
    // A list of texts (failures, assumptions) keeps a line for each, so that adding one changes little.
    const bool mayTakeOneLine =
        json.isArray()
            ? std::ranges::all_of(json.items(),
                                  [&](const Json& item) { return isPlain(item) && (isListItem || !item.isText()); })
            : std::ranges::all_of(json.members(), isPlain, &Json::Object::value_type::second);
    if (mayTakeOneLine) {
        const qsizetype start = out.size();
        writeContainer(out, json, oneLine);
        if (isListItem || out.size() - start <= shortLine)
            return;
        out.truncate(start);
    }
    writeContainer(out, json, depth);
}

} // namespace

QByteArray formatJson(const Json& json) {
    QByteArray out;
    writeValue(out, json, 0, false);
    out += '\n';
    return out;
}

} // namespace closeup
