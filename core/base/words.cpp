#include "core/base/words.h"

#include "core/base/language.h"
#include "core/base/text.h"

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
            {"Hosts", Text::tr("Hosts")},
            {"Healthy", Text::tr("Healthy")},
            {"Now", Text::tr("Now")}};
}

} // namespace

QString wordTitle(const QString& word) {
    return cachedByLanguage<wordTitles>().value(word, word);
}

} // namespace closeup
