#pragma once

#include <QByteArray>
#include <QSize>
#include <QStringList>

#include <variant>
#include <vector>

/// A report as plain text, tables and pictures, with no markup: the writers escape every word.
namespace closeup {

enum class Tone { Plain, Muted, Strong, Worse, Better };

struct ReportWords {
    QString text{};
    Tone tone = Tone::Plain;
};

using ReportLine = std::vector<ReportWords>;

struct ReportList {
    ReportLine items{};
};

struct ReportTable {
    QStringList headings{};
    /// A row of one cell runs across the table: as a heading, or if it is muted as more about the row above.
    std::vector<ReportLine> rows{};
    /// The columns, from 0, that are set against the right.
    std::vector<int> numberColumns{};
};

struct ReportPicture {
    QString caption;
    QByteArray png;
    QSize pixels;
};

using ReportBlock = std::variant<ReportWords, ReportList, ReportTable, ReportPicture>;

struct ReportSection {
    QString title;
    std::vector<ReportBlock> blocks{};
};

struct ReportContent {
    QString title;
    QStringList subtitles{};
    std::vector<ReportSection> sections{};
};

} // namespace closeup
