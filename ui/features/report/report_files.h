#pragma once

#include "core/analysis/report/assessment.h"
#include "core/analysis/report/report.h"
#include "core/io/text/output_file.h"
#include "ui/map/layout/projection.h"

namespace closeup {

/// Throws InputError unless the path ends in .html or .pdf.
void checkReportPath(const QString& path);

/// The report, then the files that go beside it. `view` is that of the before and after pictures; if it is empty, they
/// show the whole cluster.
std::vector<OutputFile> reportFiles(const QString& path, ChangeAssessment assessment,
                                    const std::function<Camera(const Projection&)>& view = {},
                                    const std::stop_token& stop = {});

/// The report's HTML on numbered A4 pages.
QByteArray reportPdf(const Report& content, const QString& styleSheet);

} // namespace closeup
