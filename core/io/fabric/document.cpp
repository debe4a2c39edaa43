#include "core/io/fabric/document.h"

#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

bool startsWithShellPrompt(QStringView line) {
    static const QRegularExpression prompt(
        R"(^(?:\([\w.-]+\) )?(?:\[[\w.-]+@[^\]]*\] ?[$#]|[\w.-]+@[\w.-]+(?::[^\s"]*)? ?[$#%]|\$)(?:\s|$))");
    constexpr qsizetype longestPrompt = 300;
    return line.left(longestPrompt).contains(prompt);
}

} // namespace

TextFile withoutPrompts(const TextFile& file, FileAccount* account) {
    const QStringView whole = QStringView(file.text).trimmed();
    TextFile bare = file;
    const qsizetype firstBreak = whole.indexOf(u'\n');
    if (firstBreak < 0)
        return bare;
    const QStringView rest = whole.sliced(firstBreak).trimmed();
    const bool opensJson = rest.startsWith(u'{') || rest.startsWith(u'[');
    qsizetype removed = 0;
    for (const QStringView line : {whole.first(firstBreak), whole.sliced(whole.lastIndexOf(u'\n') + 1)}) {
        const bool isPrompt = startsWithShellPrompt(line);
        // JSON has no comments of its own, but people put one on top.
        const bool isTitle =
            opensJson && line.data() == whole.data() && (line.startsWith(u"//") || line.startsWith(u'#'));
        if (!isPrompt && !isTitle && !line.startsWith(u"```"))
            continue;
        const qsizetype start = line.data() - file.text.data();
        if (account != nullptr)
            account->skip(file.at(QStringView(file.text).first(start).count(u'\n') + 1),
                          isPrompt ? Text::tr("Shell prompts") : Text::tr("Lines around the document"), line);
        bare.text.remove(start - removed, line.size());
        removed += line.size();
    }
    return bare;
}

QString frontOf(const TextFile& file) {
    constexpr qsizetype frontCharacters = 1'000'000;
    return withoutPrompts({file.name, file.text.left(frontCharacters)}).text.trimmed();
}

const Json& memberOf(const Json& object, const QString& key) {
    static const Json none;
    const Json* member = object.isObject() ? object.find(key) : nullptr;
    return member != nullptr ? *member : none;
}

QString scalarOf(const Json& value) {
    return value.isText() ? value.text() : value.isNumber() ? formatExact(value.number()) : QString();
}

const Json::Array& itemsOf(const Json& list) {
    static const Json::Array none;
    return list.isNull() ? none : list.items();
}

void UnusedNames::add(const QString& name) {
    if (!seen_.contains(name)) {
        seen_ << name;
        names_ << name;
    }
}

void UnusedNames::addKeysOf(const Json& object, std::initializer_list<QStringView> used) {
    if (!object.isObject())
        return;
    for (const auto& [key, value] : object.members()) {
        if (!value.isNull() && std::ranges::find(used, key) == used.end())
            add(key);
    }
}

} // namespace closeup
