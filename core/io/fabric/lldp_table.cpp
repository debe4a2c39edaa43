#include "core/io/fabric/lldp_table.h"

#include "core/model/base/text.h"

#include <QRegularExpression>

namespace closeup {

std::optional<LldpTable> LldpTable::ofHeader(const QString& line) {
    using enum Field;
    static const QHash<QString, Field> known{{"Port", Port},
                                             {"LocalPort", Port},
                                             {"Interface", Port},
                                             {"Neighbor Device ID", Device},
                                             {"RemoteDevice", Device},
                                             {"RemoteHost", Device},
                                             {"Remote Host", Device},
                                             {"Neighbor Port ID", PortId},
                                             {"RemotePortID", PortId},
                                             {"RemotePort", PortId},
                                             {"Remote Port", PortId},
                                             {"RemotePortDescr", Description},
                                             {"Speed", Speed},
                                             {"Mode", Mode},
                                             {"TTL", Ttl},
                                             {"Summary", Remarks},
                                             {"Capability", Other},
                                             {"Type", Other},
                                             {"MTU", Other},
                                             {"State", Other},
                                             {"Admin Status", Other},
                                             {"Oper Status", Other}};
    static const QRegularExpression heading(R"(Neighbor (?:Device|Port) ID|Remote (?:Host|Port)|\w+ Status|\S+)");
    constexpr qsizetype longestHeader = 1000;
    if (line.size() > longestHeader || (!line.contains(u"Remote") && !line.contains(u"Neighbor Device")))
        return std::nullopt;
    LldpTable table;
    for (const QRegularExpressionMatch& match : heading.globalMatch(line)) {
        // A release may add a column, but one that names another device makes this a cabling table.
        static const QRegularExpression nearDevice("device|host|switch|node|system",
                                                   QRegularExpression::CaseInsensitiveOption);
        if (!known.contains(match.captured()) && match.captured().contains(nearDevice))
            return std::nullopt;
        table.fields_ << known.value(match.captured(), Other);
        table.starts_ << match.capturedStart();
    }
    if (table.fields_.indexOf(Port) != 0 || !table.fields_.contains(Device) || !table.fields_.contains(PortId))
        return std::nullopt;
    if (!line.trimmed().contains(u"  ") || line.trimmed().contains(u'\t'))
        table.starts_.clear();
    return table;
}

bool LldpTable::readRule(const QString& line) {
    static const QRegularExpression dashes("-+");
    if (!line.contains(u"--") || !std::ranges::all_of(line, [](QChar each) { return each == u'-' || each.isSpace(); }))
        return false;
    if (splitWords(line).size() == starts_.size()) {
        starts_.clear();
        for (const QRegularExpressionMatch& match : dashes.globalMatch(line))
            starts_ << match.capturedStart();
    }
    return true;
}

bool LldpTable::isRow(const QString& line) {
    static const QRegularExpression port(R"(^\s*+(?:\+ )?[A-Za-z][A-Za-z_-]*+\d[\w/.:-]*+(?:\s|$))");
    return line.contains(port);
}

QStringList LldpTable::cellsByPlace(const QString& line) const {
    QStringList cells;
    for (qsizetype column = 0; column < starts_.size(); ++column) {
        const qsizetype start = column == 0 ? 0 : starts_[column];
        if (start > 0 && start < line.size() && !line[start - 1].isSpace() && !line[start].isSpace())
            return {};
        cells << line.mid(start, column + 1 < starts_.size() ? starts_[column + 1] - start : -1).trimmed();
    }
    // A row that lost its own spaces may break between words by chance, but then crowds the first cells.
    if (!cells.isEmpty() && cells.first().startsWith(u"+ "))
        cells.first().remove(0, 2);
    return cells.value(0).contains(u' ') || line.trimmed().contains(u'\t') ? QStringList() : cells;
}

QStringList LldpTable::cellsByWord(const QString& line) const {
    QStringList cells;
    for (const QStringView word : splitWords(line))
        cells << word.toString();
    const qsizetype last = fields_.size() - 1;
    if (fields_.last() != Field::Description && fields_.last() != Field::Remarks)
        return cells;
    // SONiC's capabilities are letters, which shows that no cell before them was blank or held a space.
    static const QRegularExpression capabilities("^[A-Z]{1,8}$");
    if (cells.size() < last || (fields_.last() == Field::Description && !cells[last - 1].contains(capabilities)))
        return {};
    return cells.first(last) + QStringList{cells.sliced(last).join(u' ')};
}

bool LldpTable::areSound(const QStringList& cells) const {
    if (cells.size() != fields_.size())
        return false;
    bool isNumber = true;
    if (fields_.contains(Field::Ttl))
        cells[fields_.indexOf(Field::Ttl)].toInt(&isNumber);
    return isNumber &&
           (cells[fields_.indexOf(Field::Device)].isEmpty() || !cells[fields_.indexOf(Field::PortId)].isEmpty());
}

std::optional<LldpNeighbour> LldpTable::readRow(const QString& line) const {
    QStringList cells = cellsByPlace(line);
    if (!areSound(cells))
        cells = cellsByWord(line);
    if (!areSound(cells))
        throw InputError(Text::tr("the row does not fit the table's columns: it is cut short, or has lost its spaces"));
    const auto cell = [&](Field field) { return cells.value(fields_.indexOf(field)); };
    if (cell(Field::PortId).isEmpty())
        return std::nullopt;
    return LldpNeighbour{.port = cell(Field::Port),
                         .systemName = cell(Field::Device),
                         .portId = cell(Field::PortId),
                         .portDescription = cell(Field::Description),
                         .gbps = lldpSpeedGbps(cell(Field::Speed)),
                         .isManagement = cell(Field::Mode) == u"Mgmt"};
}

} // namespace closeup
