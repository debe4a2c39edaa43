#pragma once

#include <QByteArray>
#include <QDir>

namespace closeup::test {

/// Rewrites the marked part of validation.md that compares jobs with real clusters, and its chart.
void writeCollectivesSection(const QDir& docs);

} // namespace closeup::test
