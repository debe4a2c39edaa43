#include "core/io/json/json.h"
#include "core/model/base/limits.h"
#include "core/model/base/numbers.h"
#include "core/model/base/text.h"

#include <QSet>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <streambuf>
#include <unordered_map>

namespace closeup {
namespace {

/// The parser does not tell its handler where it is, but the buffer that it reads from knows.
class LineCountingBuffer : public std::streambuf {
public:
    explicit LineCountingBuffer(QByteArrayView bytes) : counted_(bytes.data()) {
        char* first = const_cast<char*>(bytes.data());
        setg(first, first, first + bytes.size());
    }

    /// The last character read is left out: after a number, it may be the newline that ended the number.
    qint64 line() {
        for (; counted_ + 1 < gptr(); ++counted_)
            line_ += *counted_ == '\n' ? 1 : 0;
        return line_;
    }

private:
    const char* counted_;
    qint64 line_ = 1;
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(LineCountingBuffer& input) : input_(input) {}

    Json takeRoot() { return std::move(root_); }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(number_float_t number, const string_t& /*text*/) override { return add(zeroIfTiny(number)); }
    bool string(string_t& text) override { return add(shared(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Object()); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Array()); }
    bool end_array() override { return close(); }

    bool key(string_t& text) override {
        const QString& name = shared(text);
        if (open_.back().keys.contains(name))
            refuse(Text::tr("the key \"%1\" is given twice").arg(name));
        open_.back().keys.insert(name);
        open_.back().value.members().emplace_back(name, Json());
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library's message is "[code] place - cause; last read: 'raw bytes'; expected ...".
        QString cause = QString::fromUtf8(error.what());
        cause = cause.contains(" - ") ? cause.section(" - ", 1) : cause.section("] ", 1);
        constexpr qsizetype maxShown = 120;
        refuse(Text::tr("this is not valid JSON: %1").arg(cause.section("; last read", 0, 0).left(maxShown)));
    }

private:
    struct Container {
        Json value;
        QSet<QString> keys;
    };

    [[noreturn]] void refuse(const QString& cause) { throw InputError({{}, input_.line()}, cause); }

    /// A million flows name the same few thousand endpoints.
    const QString& shared(const std::string& text) {
        const auto [entry, isNew] = texts_.try_emplace(text);
        // Qt would drop a byte-order mark at the very start.
        if (isNew)
            entry->second = QString::fromStdString(' ' + text).sliced(1);
        return entry->second;
    }

    bool add(Json value) {
        value.setLine(input_.line());
        return place(std::move(value));
    }

    bool place(Json value) {
        if (open_.empty())
            root_ = std::move(value);
        else if (open_.back().value.isObject())
            open_.back().value.members().back().second = std::move(value);
        else
            open_.back().value.items().push_back(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (std::ssize(open_) == limits::nestingDepth)
            refuse(Text::tr("the nesting is deeper than the limit of %1").arg(limits::nestingDepth));
        container.setLine(input_.line());
        open_.push_back({std::move(container), {}});
        return true;
    }

    bool close() {
        Json value = std::move(open_.back().value);
        open_.pop_back();
        return place(std::move(value));
    }

    LineCountingBuffer& input_;
    std::vector<Container> open_;
    std::unordered_map<std::string, QString> texts_;
    Json root_;
};

/// Counts commas, since the tree of a list past the limit would take gigabytes. Other faults are left to the parser.
void refuseLongLists(QByteArrayView utf8) {
    std::array<qint64, limits::nestingDepth + 1> commas{};
    int depth = 0;
    bool inText = false;
    for (qsizetype at = 0; at < utf8.size(); ++at) {
        const char byte = utf8[at];
        if (inText || byte == '"') {
            at += byte == '\\' ? 1 : 0;
            inText = inText != (byte == '"');
        } else if (byte == '[' || byte == '{') {
            if (depth == limits::nestingDepth)
                return;
            commas[++depth] = 0;
        } else if (byte == ']' || byte == '}') {
            depth = std::max(depth - 1, 0);
        } else if (byte == ',') {
            ++commas[depth];
            if (commas[depth] == limits::listedFlows)
                throw InputError(
                    {{}, 1 + utf8.first(at).count('\n')},
                    Text::tr("a list is longer than the limit of %1 entries").arg(formatNumber(limits::listedFlows)));
        }
    }
}

} // namespace

Json parseJson(QByteArrayView utf8) {
    refuseLongLists(utf8);
    LineCountingBuffer buffer(utf8);
    std::istream stream(&buffer);
    TreeBuilder builder(buffer);
    nlohmann::json::sax_parse(stream, &builder);
    return builder.takeRoot();
}

} // namespace closeup
