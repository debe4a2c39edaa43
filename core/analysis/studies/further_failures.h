#pragma once

#include "core/analysis/studies/drain_judge.h"

namespace closeup {

/// The further failure that a drain must survive: none, that of any switch, or that of any switch or link.
enum class OneMore { Nothing, Switch, SwitchOrLink };

/// The words for it on the command line, in order.
QStringList oneMoreKeys();

/// Whether one further failure stands for all that are alike. It does in a large layered fabric whose paths are left
/// to chance or sprayed, since like failures then differ only as the draws of one do.
bool triesAlikeOnce(const Result& present);

/// The settled trial of the worst further failure with which a drain does not pass. If it passes with them all, that
/// of the one which comes nearest to a limit, or nothing if none costs anything.
std::optional<DrainTrial> findWorstFurtherFailure(DrainJudge& judge, const DrainTrial& drain, OneMore oneMore);

} // namespace closeup
