#include "core/model/base/words.h"

#include "core/model/base/language.h"
#include "core/model/base/text.h"

#include <QCoreApplication>
#include <QHash>

namespace closeup {
namespace {

QHash<QString, QString> wordTitles() {
    return {{"up", Text::tr("up")},
            {"degraded", Text::tr("degraded")},
            {"down", Text::tr("down")},
            {"ok", Text::tr("ok")},
            {"slowed", Text::tr("slowed")},
            {"stopped", Text::tr("stopped")},
            {"unroutable", Text::tr("unroutable")},
            {"pass", Text::tr("pass")},
            {"fail", Text::tr("fail", "not pass")},
            {"shut", Text::tr("shut")},
            {"leave up", Text::tr("leave up")},
            {"recovers", Text::tr("recovers")},
            {"dies", Text::tr("dies")},
            {"hangs", Text::tr("hangs")},
            {"congestion", Text::tr("congestion")},
            {"storm", Text::tr("storm")},
            {"cycle", Text::tr("cycle")},
            {"GPUs", Text::tr("GPUs")},
            {"Endpoints", Text::tr("Endpoints")},
            {"Hosts", Text::tr("Hosts")},
            {"Healthy", Text::tr("Healthy")},
            {"Now", Text::tr("Now")}};
}

} // namespace

QString wordTitle(const QString& word) {
    return cachedByLanguage<wordTitles>().value(word, word);
}

QString shownText(const QString& stored) {
    // Qt would cut a text short at a null character.
    return stored.contains(QChar()) ? stored : QCoreApplication::translate("stored", stored.toUtf8());
}

QStringList shownTexts(QStringList stored) {
    for (QString& text : stored)
        text = shownText(text);
    return stored;
}

} // namespace closeup
