#include "core/model/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <algorithm>

namespace closeup {
namespace {

/// The .ts files keep the texts of all classes in one context (see resources/translations/update.sh). A text is then
/// translated once, and is found whichever class lupdate and Qt each take its `tr` to belong to.
class Catalogue : public QTranslator {
public:
    Catalogue(QString code, QObject* parent) : QTranslator(parent), code_(std::move(code)) {}

    const QString& code() const { return code_; }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        const bool isOurs = QLatin1StringView(context).startsWith(QLatin1StringView("closeup::"));
        return QTranslator::translate(isOurs ? "closeup" : context, source, disambiguation, count);
    }

private:
    QString code_;
};

QPointer<Catalogue>& installedCatalogue() {
    static QPointer<Catalogue> catalogue;
    return catalogue;
}

} // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> all{{"en", "English"}, {"zh_CN", "简体中文"}};
    return all;
}

QString bestLanguage(const QStringList& localeNames) {
    for (const QString& name : localeNames) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language.code;
        }
    }
    return languages().front().code;
}

void installLanguage(const QString& code) {
    const bool isOnOffer = std::ranges::count(languages(), code, &Language::code) > 0;
    const QString chosen = isOnOffer ? code : bestLanguage(QLocale::system().uiLanguages());
    // A translator uninstalls itself as it goes.
    delete installedCatalogue();
    if (chosen == languages().front().code)
        return;
    auto* catalogue = new Catalogue(chosen, QCoreApplication::instance());
    installedCatalogue() = catalogue;
    if (catalogue->load(":/translations/closeup_" + chosen))
        QCoreApplication::installTranslator(catalogue);
    auto* qtOwn = new QTranslator(catalogue);
    if (qtOwn->load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qtOwn);
}

QString currentLanguage() {
    return installedCatalogue() ? installedCatalogue()->code() : languages().front().code;
}

} // namespace closeup
