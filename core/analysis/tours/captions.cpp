#include "core/analysis/tours/captions.h"

#include "core/analysis/metrics/summary.h"
#include "core/analysis/tours/part_figures.h"
#include "core/model/base/words.h"

#include <QRegularExpression>

namespace closeup {
namespace {

Summary underPrefix(const QString& prefix, Summary figures) {
    for (Figure& figure : figures)
        figure.key.prepend(prefix);
    return figures;
}

Summary resultQuotes(const ResultPair& results) {
    Summary healthy = summarizeBaseline(results.healthy ? *results.healthy : *results.result, *results.result);
    for (Figure& figure : healthy) {
        if (!results.healthy)
            figure.value.reset();
    }
    return summarize(*results.result) + underPrefix("healthy.", std::move(healthy));
}

} // namespace

Summary quotableFigures(const ResultPair& results, const Elements& here) {
    return resultQuotes(results) + underPrefix("here.", partFigures(*results.result->state, here));
}

QString fillFigures(const QString& text, const ResultPair& results, const Elements& here) {
    static const QRegularExpression quote(R"(\{([a-z][a-z0-9_.]*)\})");
    const QString notYet(u'…');
    if (!text.contains(quote))
        return text;
    if (!results.result)
        return QString(text).replace(quote, notYet);
    const Summary figures = text.contains("{here.") ? quotableFigures(results, here) : resultQuotes(results);
    const bool isUnfinished = !results.healthy || results.result->pending.any() || results.healthy->pending.any();
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : quote.globalMatch(text)) {
        const Figure* figure = findFigure(figures, match.captured(1));
        if (figure == nullptr)
            continue;
        filled += text.sliced(copied, match.capturedStart() - copied);
        filled += !figure->value && isUnfinished ? notYet : formatValue(*figure);
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

const Elements& subjectOf(const SavedView& view) {
    return view.selection.empty() ? view.focus : view.selection;
}

QString captionOf(const SavedView& view, const ResultPair& results) {
    return fillFigures(shownText(view.caption), results, subjectOf(view));
}

Notes notesToShow(const Presentation& presentation, const SavedView* view, const ResultPair& results) {
    Notes notes = presentation.notes;
    if (view != nullptr)
        notes.insert(notes.end(), view->notes.begin(), view->notes.end());
    for (Note& note : notes)
        note.text = fillFigures(shownText(note.text), results, {note.element});
    return notes;
}

} // namespace closeup
