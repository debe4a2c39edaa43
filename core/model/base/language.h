#pragma once

#include <QString>

#include <map>
#include <mutex>
#include <vector>

namespace closeup {

struct Language {
    /// "zh_CN".
    QString code;
    /// In the language itself, so that whoever needs it can read it.
    QString name;
};

/// The QSettings key of the window's language: a code, or nothing to follow the system.
constexpr auto languageSetting = "language";

/// English comes first.
const std::vector<Language>& languages();
/// The first of these locale names, in order of preference, that is on offer; failing that, English.
QString bestLanguage(const QStringList& localeNames);

/// Translates all text from now on, Qt's own included, for as long as the present QCoreApplication lives. An empty or
/// unknown code means the system's language. Call it on the main thread, while no other is at work.
void installLanguage(const QString& code);
/// The code of the language in use.
QString currentLanguage();

/// What `make` returns, made once for each language. A plain static would keep the language of its first use.
template <auto make>
const auto& cachedByLanguage() {
    static std::mutex mutex;
    static std::map<QString, decltype(make())> made;
    const std::scoped_lock lock(mutex);
    const QString language = currentLanguage();
    const auto found = made.find(language);
    return found != made.end() ? found->second : made.emplace(language, make()).first->second;
}

} // namespace closeup
