#pragma once

#include "core/io/text/output_file.h"
#include "core/report/assessment.h"
#include "ui/map/layout/projection.h"

namespace closeup {

/// Throws InputError unless the path ends in .html or .pdf.
void checkReportPath(const QString& path);

/// The report, then the files that go beside it. `view` is that of the before and after pictures; if it is empty, they
/// show the whole cluster.
std::vector<OutputFile> reportFiles(const QString& path, const ChangeAssessment& assessment,
                                    const std::function<Camera(const Projection&)>& view = {});

} // namespace closeup
