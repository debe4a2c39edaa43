#include "core/io/report/html.h"

#include "core/base/language.h"

#include <algorithm>

namespace closeup {
namespace {

QString element(const QString& tag, const ReportWords& words, QString attributes = {}) {
    const QStringList classes{"", "muted", "strong", "worse", "better"};
    if (words.tone != Tone::Plain)
        attributes += " class=\"" + classes[static_cast<int>(words.tone)] + '"';
    return '<' + tag + attributes + '>' + words.text.toHtmlEscaped().replace(u'\n', "<br>") + "</" + tag + '>';
}

struct BlockMarkup {
    int pictureWidth = 0;

    QString operator()(const ReportWords& words) const { return element("p", words); }

    QString operator()(const ReportList& list) const {
        QString html = "<ul>\n";
        for (const ReportWords& item : list.items)
            html += element("li", item) + '\n';
        return html + "</ul>";
    }

    QString operator()(const ReportTable& table) const {
        const auto alignment = [&](int column) -> QString {
            return std::ranges::count(table.numberColumns, column) > 0 ? " align=\"right\"" : " align=\"left\"";
        };
        QString html = R"(<table width="100%" cellspacing="0"><thead><tr>)";
        for (int column = 0; column < table.headings.size(); ++column)
            html += element("th", {table.headings[column]}, alignment(column));
        html += "</tr></thead>\n<tbody>\n";
        for (const ReportLine& row : table.rows) {
            html += "<tr>";
            if (row.size() == 1 && table.headings.size() > 1) {
                const QString role = row.front().tone == Tone::Muted ? "" : " class=\"part\"";
                html += element("td", row.front(), role + QStringLiteral(" colspan=\"%1\"").arg(table.headings.size()));
            } else {
                for (int column = 0; column < std::ssize(row); ++column) {
                    ReportWords cell = row[column];
                    // A number is not parted from its unit.
                    if (std::ranges::count(table.numberColumns, column) > 0)
                        cell.text.replace(u' ', QChar::Nbsp);
                    html += element("td", cell, alignment(column));
                }
            }
            html += "</tr>\n";
        }
        return html + "</tbody></table>";
    }

    QString operator()(const ReportPicture& picture) const {
        // Off the GUI thread Qt does not work the height out from the width.
        const QString size = QStringLiteral(R"(width="%1" height="%2")")
                                 .arg(pictureWidth)
                                 .arg(picture.pixels.height() * pictureWidth / picture.pixels.width());
        return element("h3", {picture.caption}) + "\n<p><img alt=\"" + picture.caption.toHtmlEscaped() + "\" " + size +
               " src=\"data:image/png;base64," + QString::fromLatin1(picture.png.toBase64()) + "\"></p>";
    }
};

} // namespace

QString reportHtml(const ReportContent& content, const QString& styleSheet, int pictureWidth) {
    const QString policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
    QStringList lines{
        "<!DOCTYPE html>",
        "<html lang=\"" + currentLanguage().replace(u'_', u'-') + "\">",
        R"(<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)",
        R"(<meta http-equiv="Content-Security-Policy" content=")" + policy + "\">",
        element("title", {content.title.simplified()}),
        "<style>\n" + styleSheet + "</style></head><body>",
        element("h1", {content.title})};
    lines << element("p", {content.subtitles.join(u'\n'), Tone::Muted});
    for (const ReportSection& section : content.sections) {
        lines << element("h2", {section.title});
        for (const ReportBlock& block : section.blocks)
            lines << std::visit(BlockMarkup{pictureWidth}, block);
    }
    return (lines << "</body></html>\n").join(u'\n');
}

} // namespace closeup
