
#include "core/io/report/report_writers.h"
#include "ui/features/report/report_files.h"
#include "ui/kit/picture/picture_file.h"
#include "ui/kit/theme/theme.h"
#include "ui/map/paint/draw_list.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace closeup {
namespace {

/// At the 96 pixels to the inch of picturesPdf.
constexpr QSize a4Pixels(794, 1123);
constexpr QMargins pageMargins(48, 48, 48, 60);

/// Qt's layout would leave a heading alone at the foot of a page.
void keepHeadingsWithTheirText(QTextDocument& document) {
    constexpr double minRoomUnderHeading = 70;
    const double pageHeight = document.pageSize().height();
    const auto topOf = [&](const QTextBlock& block) {
        const QTextLayout* layout = block.layout();
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        return top + (layout->lineCount() > 0 ? layout->lineAt(0).y() : 0);
    };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() < 2 || block.previous().blockFormat().headingLevel() > 1)
            continue;
        QTextBlock text = block.next();
        while (text.isValid() && text.blockFormat().headingLevel() > 1)
            text = text.next();
        const double top = topOf(block);
        const double needed = std::max(top + minRoomUnderHeading, text.isValid() ? topOf(text) : 0);
        if (static_cast<int>(top / pageHeight) != static_cast<int>(needed / pageHeight)) {
            QTextBlockFormat onNewPage;
            onNewPage.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(onNewPage);
            // After Qt's own partial layout, later paragraphs would not be painted.
            document.markContentsDirty(0, document.characterCount());
        }
    }
}

} // namespace

QByteArray reportPdf(const Report& content, const QString& styleSheet) {
    const QRect body = QRect(QPoint(), a4Pixels).marginsRemoved(pageMargins);
    QTextDocument document;
    document.setDefaultFont(uiFont(11));
    document.setDocumentMargin(0);
    document.setIndentWidth(16);
    document.setUseDesignMetrics(true);
    document.setHtml(reportHtml(content, styleSheet, body.width()));
    document.setPageSize(body.size());
    keepHeadingsWithTheirText(document);

    const int pageCount = document.pageCount();
    const auto paintPage = [&](QPainter& painter, int page) {
        const QRectF footer(body.left(), body.bottom() + 16, body.width(), 20);
        const QColor& grey = Theme::light().mutedText;
        paintShapes(
            painter,
            {TextShape{footer, QFontMetricsF(uiFont(9)).elidedText(content.title, Qt::ElideRight, body.width() - 60),
                       grey, 9, QFont::Normal, Qt::AlignLeft},
             TextShape{footer, QStringLiteral("%1 / %2").arg(page + 1).arg(pageCount), grey, 9, QFont::Normal,
                       Qt::AlignRight}});
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.translate(body.left(), body.top() - page * body.height());
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF(0, page * body.height(), body.width(), body.height());
        // Bullets take this colour, which in a dark window would be all but white.
        context.palette.setColor(QPalette::Text, Theme::light().text);
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
    };
    std::vector<Picture> pages;
    pages.reserve(pageCount);
    for (int page = 0; page < pageCount; ++page)
        pages.push_back({a4Pixels, content.title, [&paintPage, page](QPainter& painter) { paintPage(painter, page); }});
    return picturesPdf(pages);
}

} // namespace closeup
