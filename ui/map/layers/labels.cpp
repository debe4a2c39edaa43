#include "ui/map/layers/labels.h"

#include "ui/map/layout/map_layout.h"
#include "ui/map/layout/short_names.h"
#include "ui/map/paint/draw_list.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace closeup {
namespace {

qsizetype distinctLabels(const QStringList& labels) {
    QSet<QString> distinct(labels.begin(), labels.end());
    distinct.remove({});
    return distinct.size();
}

QStringList labelsOfDistinct(const QStringList& names, double width, int pixelSize, QFont::Weight weight) {
    const auto fits = [&](const QString& name) { return !firstFitting({name}, width, pixelSize, weight).isEmpty(); };
    const auto serves = [&](const QStringList& labels) {
        return std::ranges::all_of(labels, fits) && distinctLabels(labels) == names.size();
    };
    if (std::ranges::all_of(names, fits))
        return names;
    QStringList heads = withoutSharedEnding(names);
    if (serves(heads))
        return heads;
    if (QStringList tails = withoutSharedBeginning(names); serves(tails))
        return tails;
    QStringList shortest = heads;
    for (const auto shorten : {withoutSharedBeginning, withoutSharedParts, differingParts}) {
        if (QStringList shorter = shorten(shortest); names.size() > 1 && distinctLabels(shorter) == names.size())
            shortest = std::move(shorter);
        if (serves(shortest))
            return shortest;
    }
    // Something must be cut: whichever end leaves more labels apart.
    QStringList ends;
    QStringList starts;
    for (const QString& name : std::as_const(shortest)) {
        constexpr double narrowestElided = 30;
        const QString elided = width > narrowestElided ? elidedStart(name, width, pixelSize, weight) : QString();
        ends << (elided.isEmpty() ? firstFitting({name, trailingNumber(name)}, width, pixelSize, weight) : elided);
        QString start = name.left(static_cast<qsizetype>(4 * width / pixelSize));
        while (start.size() > 2 && (!fits(start + u'…') || start.back().isHighSurrogate()))
            start.chop(1);
        starts << (fits(name) ? name : start.size() > 2 ? start + u'…' : QString());
    }
    return distinctLabels(starts) > distinctLabels(ends) ? starts : ends;
}

} // namespace

QStringList fittingLabels(const QStringList& names, double width, int pixelSize, QFont::Weight weight) {
    QStringList distinct = names;
    if (distinct.removeDuplicates() == 0)
        return labelsOfDistinct(names, width, pixelSize, weight);
    const QStringList labels = labelsOfDistinct(distinct, width, pixelSize, weight);
    QHash<QString, QString> labelOf;
    for (qsizetype index = 0; index < distinct.size(); ++index)
        labelOf.insert(distinct[index], labels[index]);
    QStringList all = names;
    for (QString& name : all)
        name = labelOf.value(name);
    return all;
}

} // namespace closeup
