#pragma once

#include "core/analysis/report/figure.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/model/scenario/presentation.h"

/// Captions and notes quote the model: "{bisection_gbps}" is a figure of the summary, "{healthy.bisection_gbps}" the
/// same with nothing failed, and "{here.uplinks}" one of partFigures. Other text in braces stays as it is.
namespace closeup {

/// All that may be quoted, under the keys that go in braces. `results.healthy` may be null.
Summary quotableFigures(const ResultPair& results, const Elements& here);

/// Either result may be null, and its figures are then "…", as are those still being worked out.
QString fillFigures(const QString& text, const ResultPair& results, const Elements& here);

/// What "here" means in a view's caption: its selection, or else its focus, or else the whole fabric.
const Elements& subjectOf(const SavedView& view);
QString captionOf(const SavedView& view, const ResultPair& results);

/// The scenario's notes and then the call-outs of `view`, which may be null, with their figures filled in.
Notes notesToShow(const Presentation& presentation, const SavedView* view, const ResultPair& results);

} // namespace closeup
