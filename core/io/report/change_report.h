#pragma once

#include "core/io/text/output_file.h"
#include "core/report/assessment.h"
#include "core/report/content.h"

namespace closeup {

/// What goes beside a report. For "ticket.html": ticket-links.csv and the other tables, and ticket-scenario.closeup.
std::vector<OutputFile> reportAttachments(const QString& reportPath, const ChangeAssessment& assessment);

/// The report's words and tables, around pictures that the caller has drawn. `madeOn` says when and by what.
ReportContent changeReport(const ChangeAssessment& assessment, const std::vector<ReportPicture>& pictures,
                           const std::vector<OutputFile>& attachments, const QString& madeOn);

} // namespace closeup
