#include "core/analysis/wording/glossary.h"

#include "core/model/base/text.h"

#include <vector>

namespace closeup {

QStringList explainTerms(const QString& text) {
    const std::vector<std::pair<QString, QString>> terms{
        {Text::tr("fair share"),
         Text::tr(
             "Fair share: the rate that each flow would get if every full link were divided evenly among its flows.")},
        {Text::tr("lowest found"), Text::tr("Lowest found: a search tried many ways to halve the cluster. The true "
                                            "worst may be lower, never higher.")},
        {Text::tr("Offered"),
         Text::tr("Offered: what the senders' own links could put into the fabric. The demand may be higher.")},
        {Text::tr("Hash draw"),
         Text::tr("Hash draw: one of the many ways in which ECMP could assign the flows to paths.")}};
    QStringList sentences;
    for (const auto& [term, sentence] : terms) {
        if (text.contains(term, Qt::CaseInsensitive))
            sentences << sentence;
    }
    return sentences;
}

} // namespace closeup
