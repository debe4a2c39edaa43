
#include "core/io/report/report_writers.h"
#include "core/model/base/language.h"

namespace closeup {
namespace {

constexpr std::size_t maxHtmlRows = 12;

QString classOf(Tone tone) {
    static const QStringList classes{"", "muted", "strong", "worse", "better", "code"};
    return classes[static_cast<int>(tone)];
}

QString element(const QString& tag, const Paragraph& words, QString attributes = {}) {
    if (words.tone != Tone::Plain)
        attributes += " class=\"" + classOf(words.tone) + '"';
    return '<' + tag + attributes + '>' + words.text.toHtmlEscaped().replace(u'\n', "<br>") + "</" + tag + '>';
}

/// A page is narrow. In a table that may be cut short, long texts go under their row, and columns that are blank
/// throughout are left out.
struct PageColumns {
    std::vector<std::size_t> across;
    std::vector<std::size_t> under;

    PageColumns(const Table& table, const std::vector<Row>& rows) {
        constexpr qsizetype widestCell = 28;
        for (const std::size_t place : table.shownColumns()) {
            qsizetype widest = 0;
            for (const Row& row : rows)
                widest = std::max(widest, table.columns[place].textOf(row[place]).size());
            if (table.isWhole || (widest > 0 && (widest <= widestCell || across.empty())))
                across.push_back(place);
            else if (widest > 0)
                under.push_back(place);
        }
    }
};

QString tableHtml(const Table& table, bool isTitled) {
    std::vector<Row> rows(table.isWhole ? table.rowCount : std::min(table.rowCount, maxHtmlRows));
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] = table.row(row);
    const PageColumns page(table, rows);
    const auto cell = [&](const QString& tag, std::size_t place, Paragraph words) {
        const bool isNumber = table.columns[place].quantity.has_value();
        // A number is not parted from its unit.
        if (isNumber && tag == "td")
            words.text.replace(u' ', QChar::Nbsp);
        return element(tag, words, isNumber ? " align=\"right\"" : " align=\"left\"");
    };
    const QString span = QStringLiteral(" colspan=\"%1\"").arg(page.across.size());

    QString html =
        isTitled || rows.size() < table.rowCount ? element("h3", titleOfFirst(table, rows.size())) : QString();
    html += R"(<table width="100%" cellspacing="0"><thead><tr>)";
    const bool isNumberedList = page.across.size() == 2 && table.columns[page.across.front()].key == "step";
    for (const std::size_t place : page.across) {
        if (isNumberedList && place == page.across.front())
            html += element("th", table.columns[place].title, R"( align="left" width="44")");
        else
            html += cell("th", place, table.columns[place].title);
    }
    html += "</tr></thead>\n<tbody>\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const RowGroup* group = table.groupStartingAt(row))
            html += "<tr>" + element("td", group->title, " class=\"part\"" + span) + "</tr>\n";
        html += "<tr>";
        for (const std::size_t place : page.across)
            html += cell("td", place, {table.columns[place].textOf(rows[row][place]), rows[row][place].tone});
        html += "</tr>\n";
        QStringList details;
        for (const std::size_t place : page.under) {
            if (const QString text = table.columns[place].textOf(rows[row][place]); !text.isEmpty())
                details << table.columns[place].title + ": " + text;
        }
        if (!details.isEmpty())
            html += "<tr>" + element("td", {details.join(u'\n'), Tone::Muted}, span) + "</tr>\n";
    }
    return html + "</tbody></table>";
}

QString pictureHtml(const ReportPicture& picture, int width) {
    // Off the GUI thread Qt does not work the height out from the width.
    const QString size = QStringLiteral(R"(width="%1" height="%2")")
                             .arg(width)
                             .arg(picture.pixels.height() * width / picture.pixels.width());
    return element("h3", picture.caption) + "\n<p><img alt=\"" + picture.caption.toHtmlEscaped() + "\" " + size +
           " src=\"data:image/png;base64," + QString::fromLatin1(picture.png.toBase64()) + "\"></p>";
}

void addSection(QStringList& lines, const Report& report, const QString& headingTag, int pictureWidth) {
    // Qt gives a heading its own size, whatever the style sheet says.
    if (report.titleTone != Tone::Plain)
        lines << element("p", report.title, R"( role="heading" class="banner-)" + classOf(report.titleTone) + '"');
    else
        lines << element(headingTag, report.title);
    if (!report.headline.isEmpty())
        lines << element("p", {report.headline, Tone::Strong});
    for (const Paragraph& paragraph : report.paragraphs)
        lines << element("p", paragraph);
    if (!report.points.empty()) {
        lines << "<ul>";
        for (const Paragraph& point : report.points)
            lines << element("li", point);
        lines << "</ul>";
    }
    const Table figures = figuresTable(report);
    if (figures.rowCount > 0)
        lines << tableHtml(figures, false);
    const auto isShown = [](const Table& table) { return table.rowCount > 0 && !table.title.isEmpty(); };
    for (const Table& table : report.tables) {
        if (isShown(table))
            lines << tableHtml(table, figures.rowCount > 0 || std::ranges::count_if(report.tables, isShown) > 1);
    }
    for (const ReportPicture& picture : report.pictures)
        lines << pictureHtml(picture, pictureWidth);
    if (const QStringList caveats = caveatsOf(report); !caveats.isEmpty())
        lines << element("p", {caveats.join(u' '), Tone::Muted});
    for (const Report& section : report.sections)
        addSection(lines, section, "h2", pictureWidth);
}

} // namespace

QString reportHtml(const Report& report, const QString& styleSheet, int pictureWidth) {
    const QString policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
    QStringList lines{
        "<!DOCTYPE html>",
        "<html lang=\"" + currentLanguage().replace(u'_', u'-') + "\">",
        R"(<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)",
        R"(<meta http-equiv="Content-Security-Policy" content=")" + policy + "\">",
        element("title", report.title.simplified()),
        "<style>\n" + styleSheet + "</style></head><body>"};
    addSection(lines, report, "h1", pictureWidth);
    return (lines << "</body></html>\n").join(u'\n');
}

} // namespace closeup
