#include "tests/support/workbooks.h"

#include <QDataStream>
#include <QIODevice>
#include <QMap>

namespace closeup::test {
namespace {

quint32 zipChecksum(const QByteArray& bytes) {
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1U) ^ ((sum & 1U) != 0 ? 0xEDB88320U : 0U);
    }
    return ~sum;
}

template <class... Values>
QByteArray littleEndian(Values... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << values);
    return bytes;
}

/// After PKWARE's APPNOTE, section 4.3.
QByteArray storedZip(const QMap<QByteArray, QByteArray>& files) {
    QByteArray body;
    QByteArray directory;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const auto size = static_cast<quint32>(file->size());
        const QByteArray header = littleEndian(quint16{20}, quint32{0}, quint16{0}, quint16{33}, zipChecksum(*file),
                                               size, size, static_cast<quint16>(file.key().size()), quint16{0});
        directory += "PK\1\2" + littleEndian(quint16{20}) + header + QByteArray(10, '\0') +
                     littleEndian(static_cast<quint32>(body.size())) + file.key();
        body += "PK\3\4" + header + file.key() + *file;
    }
    const auto count = static_cast<quint16>(files.size());
    return body + directory + "PK\5\6" +
           littleEndian(quint32{0}, count, count, static_cast<quint32>(directory.size()),
                        static_cast<quint32>(body.size()), quint16{0});
}

QByteArray relationXml(const QByteArray& id, const QByteArray& type, const QByteArray& target) {
    return "<Relationship Id='" + id + "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" +
           type + "' Target='" + target + "'/>";
}

} // namespace

QByteArray sheetData(const QByteArray& csv) {
    QByteArray xml = "<sheetData>";
    for (const QByteArray& line : csv.split('\n')) {
        xml += "<row>";
        for (const QByteArray& cell : line.split(','))
            xml += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

QByteArray workbookBytes(const QList<TestSheet>& sheets, const QByteArray& strings, const QByteArray& styles) {
    QMap<QByteArray, QByteArray> files{
        {"_rels/.rels", "<Relationships>" + relationXml("b", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    QByteArray relations =
        relationXml("s", "sharedStrings", "/xl/sharedStrings.xml") + relationXml("t", "styles", "styles.xml");
    QByteArray entries;
    for (const TestSheet& sheet : sheets) {
        const QByteArray id = "sheet" + QByteArray::number(files.size());
        files["xl/worksheets/" + id + ".xml"] = "<worksheet>" + sheet.xml + "</worksheet>";
        relations += relationXml(id, "worksheet", "worksheets/" + id + ".xml");
        entries += "<sheet name='" + sheet.name + "' r:id='" + id + (sheet.isHidden ? "' state='hidden'/>" : "'/>");
    }
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    files["xl/workbook.xml"] = "<workbook xmlns:r='urn:r'><sheets>" + entries + "</sheets></workbook>";
    return storedZip(files);
}

} // namespace closeup::test
