#include "core/io/workbook/workbook.h"

#include "core/io/workbook/package.h"
#include "core/io/workbook/sheet.h"
#include "core/model/base/text.h"

#include <QDir>
#include <QHash>

#include <algorithm>

namespace closeup {
namespace {

/// The parts that one part refers to.
struct PartRelations {
    /// By the last word of the relation's type, which the strict and the usual form of the standard share.
    QHash<QString, QString> byType;
    QHash<QString, QString> worksheetsById;
};

PartRelations relationsOf(Package& package, const QString& source) {
    const QString folder = source.left(source.lastIndexOf(u'/') + 1);
    PartRelations relations;
    for (PackagePart part(package, folder + "_rels/" + source.sliced(folder.size()) + ".rels"); part.nextInside(0);) {
        const QString target = part.attribute(u"Target");
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
        const QString type = part.attribute(u"Type").section(u'/', -1);
        relations.byType[type] = path;
        if (type == "worksheet")
            relations.worksheetsById[part.attribute(u"Id")] = path;
    }
    return relations;
}

struct SheetEntry {
    QString name;
    QString part;
    bool isHidden = false;
};

bool sheetHasCells(Package& package, const QString& sheet) {
    for (PackagePart part(package, sheet); part.nextInside(0);) {
        if (part.is(u"v") || part.is(u"is") || part.is(u"f"))
            return true;
    }
    return false;
}

const SheetEntry& chooseSheet(const std::vector<SheetEntry>& sheets, const QString& wanted, const TextFile& file) {
    if (sheets.empty())
        throw InputError(file.at(), Text::tr("the file is empty"));
    const auto found = std::ranges::find_if(sheets, [&](const SheetEntry& sheet) {
        return wanted.isEmpty() ? !sheet.isHidden
                                : sheet.name.trimmed().compare(wanted.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (found == sheets.end() && !wanted.isEmpty())
        throw MissingSheetError(file, wanted);
    return found == sheets.end() ? sheets.front() : *found;
}

void readWorkbookTables(Package& package, const PartRelations& relations, WorkbookTables& tables) {
    if (const QString strings = relations.byType.value("sharedStrings"); package.has(strings)) {
        for (PackagePart part(package, strings); part.nextInside(0);) {
            if (part.is(u"si"))
                tables.strings << readCellString(part);
        }
    }
    if (relations.byType.contains("styles")) {
        PackagePart part(package, relations.byType["styles"]);
        tables.styles = readCellStyles(part);
    }
}

} // namespace

MissingSheetError::MissingSheetError(const TextFile& workbook, const QString& sheet)
    : InputError(workbook.at(), Text::tr("there is no sheet %1 with cells; the sheets are %2")
                                    .arg(quoted(sheet), quotedList(workbook.sheets, 24))),
      sheetCount(workbook.sheets.size()) {}

TextFile readWorkbook(const QString& name, const QByteArray& bytes, const QString& sheet) {
    Package package(name, bytes);
    const QString book =
        package.has("_rels/.rels") ? relationsOf(package, {}).byType.value("officeDocument") : QString();
    if (!book.endsWith(".xml") || book.startsWith("word/") || book.startsWith("ppt/"))
        throw InputError({name},
                         Text::tr("this is no .xlsx workbook. Open it, and choose File > Save As for .xlsx or CSV"));
    const PartRelations relations = relationsOf(package, book);
    TextFile file{name, {}};
    WorkbookTables tables;
    std::vector<SheetEntry> sheets;
    for (PackagePart part(package, book); part.nextInside(0);) {
        if (const QString from1904 = part.attribute(u"date1904"); !from1904.isEmpty())
            tables.countsFrom1904 = from1904 == "1" || from1904 == "true";
        const QString path = part.is(u"sheet") ? relations.worksheetsById.value(part.attribute(u"id")) : QString();
        if (!path.isEmpty() && sheetHasCells(package, path)) {
            sheets.push_back(
                {part.attribute(u"name"), path, part.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive)});
            file.sheets << sheets.back().name;
        }
    }
    const SheetEntry& chosen = chooseSheet(sheets, sheet, file);
    for (const bool areHidden : {false, true}) {
        QStringList others;
        for (const SheetEntry& each : sheets) {
            if (&each != &chosen && each.isHidden == areHidden)
                others << each.name;
        }
        file.account.skipNamed({name}, areHidden ? Text::tr("Hidden sheets") : Text::tr("Sheets"), others);
    }
    file.sheet = chosen.name;
    readWorkbookTables(package, relations, tables);
    readSheet(package, chosen.part, tables, file);
    return file;
}

} // namespace closeup
