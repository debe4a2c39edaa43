#pragma once

#include "core/report/content.h"

namespace closeup {

/// The report's HTML on numbered A4 pages.
QByteArray reportPdf(const ReportContent& content, const QString& styleSheet);

} // namespace closeup
