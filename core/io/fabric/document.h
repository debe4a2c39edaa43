#pragma once

#include "core/io/json/json.h"
#include "core/io/text/text_file.h"

#include <QSet>

/// What the readers of DOT, XML, JSON and YAML share.
namespace closeup {

/// The file without what copying leaves on its first and last lines: a shell's prompt, or a Markdown fence.
TextFile withoutPrompts(const TextFile& file, FileAccount* account = nullptr);

/// The start of withoutPrompts, from its first letter: enough to tell a format by.
QString frontOf(const TextFile& file);

/// Null for a key that is missing, and for a value that is no object.
const Json& memberOf(const Json& object, const QString& key);
/// A text or a number as written; empty for anything else.
QString scalarOf(const Json& value);
/// None for null. Throws InputError for anything else that is no list.
const Json::Array& itemsOf(const Json& list);

/// Gathers the attributes or keys that meant nothing to a reader, each once.
class UnusedNames {
public:
    void add(const QString& name);
    void addKeysOf(const Json& object, std::initializer_list<QStringView> used);
    const QStringList& names() const { return names_; }

private:
    QSet<QString> seen_;
    QStringList names_;
};

} // namespace closeup
