#pragma once

#include "core/report/content.h"

namespace closeup {

/// One page that needs no other file and runs no script. Pictures are `pictureWidth` wide unless the style sheet says
/// otherwise. The markup keeps to what Qt's rich text also lays out, so the PDF is made from it too.
QString reportHtml(const ReportContent& content, const QString& styleSheet, int pictureWidth);

} // namespace closeup
