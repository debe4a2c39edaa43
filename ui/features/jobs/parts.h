#pragma once

#include "core/model/jobs/job.h"

#include <QIcon>

/// The pieces of the Jobs page that have files of their own.
namespace closeup {

class Workspace;

/// `index` is the job's place in the scenario, or one past the last for a new job. Gives all the scenario's jobs, with
/// this one as it was filled in; nothing if the user declines.
std::optional<std::vector<Job>> askForJob(const Workspace& workspace, std::size_t index, QWidget* parent);
QWidget* makePeersView(Workspace& workspace);

QColor phaseColor(JobPhase phase);
/// A square of colour that keeps its colour in a selected row.
QIcon swatchIcon(const QColor& color);

} // namespace closeup
