#include "core/base/text.h"
#include "core/io/json/json.h"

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

class JsonWriter {
public:
    QByteArray take() { return std::move(out_); }

    void write(const Json& json, int depth, bool isListItem) {
        if (isPlain(json)) {
            writePlain(json);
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
            const qsizetype start = out_.size();
            writeContainer(json, oneLine);
            if (isListItem || out_.size() - start <= shortLine)
                return;
            out_.truncate(start);
        }
        writeContainer(json, depth);
    }

private:
    static constexpr int oneLine = -1;

    void startLine(int depth) { out_.append('\n').append(2 * depth, ' '); }

    void writeContainer(const Json& json, int depth) {
        const std::size_t count = json.isArray() ? json.items().size() : json.members().size();
        out_ += json.isArray() ? '[' : '{';
        for (std::size_t index = 0; index < count; ++index) {
            if (index > 0)
                out_ += depth == oneLine ? ", " : ",";
            if (depth != oneLine)
                startLine(depth + 1);
            if (json.isObject()) {
                writeText(json.members()[index].first);
                out_ += ": ";
            }
            write(json.isArray() ? json.items()[index] : json.members()[index].second, depth + 1, json.isArray());
        }
        if (depth != oneLine)
            startLine(depth);
        out_ += json.isArray() ? ']' : '}';
    }

    void writePlain(const Json& json) {
        if (json.isText())
            writeText(json.text());
        else if (json.isFlag())
            out_ += json.flag() ? "true" : "false";
        else if (json.isNumber() && std::isfinite(json.number()))
            out_ += formatExact(json.number()).toLatin1();
        else
            out_ += "null";
    }

    void writeText(const QString& text) {
        QString written = escapedText(text, false);
        if (written != written.normalized(QString::NormalizationForm_C))
            written = escapedText(text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8()), true);
        out_.append('"').append(written.toUtf8()).append('"');
    }

    QByteArray out_;
};

} // namespace

QByteArray formatJson(const Json& json) {
    JsonWriter writer;
    writer.write(json, 0, false);
    return writer.take().append('\n');
}

} // namespace closeup
