#pragma once

#include "core/analysis/report/assessment.h"
#include "core/io/text/output_file.h"

namespace closeup {

/// What goes beside a report. For "ticket.html": ticket-links.csv and the other tables, and ticket-scenario.closeup.
std::vector<OutputFile> reportAttachments(const QString& reportPath, const ChangeAssessment& assessment);

} // namespace closeup
