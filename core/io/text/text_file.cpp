#include "core/io/text/text_file.h"

#include "core/io/text/input_files.h"
#include "core/io/workbook/workbook.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <span>

namespace closeup {
namespace {

constexpr qsizetype sniffedBytes = 8192;
constexpr qsizetype blockBytes = 2048;

bool isWorkbook(const QString& name, const QByteArray& bytes) {
    const QByteArray front = bytes.left(sniffedBytes);
    return bytes.startsWith("PK\x03\x04") && !front.contains("opendocument") &&
           (front.contains("xl/") || front.contains("[Content_Types]") || front.contains("_rels/") ||
            front.contains("docProps/") || name.endsWith(".xlsx", Qt::CaseInsensitive));
}

/// Names the kinds of file that people mistake for text, with the way out.
void refuseKnownBinary(const QString& name, const QByteArray& bytes) {
    const bool isZip = bytes.startsWith("PK\x03\x04");
    const QByteArray front = bytes.left(sniffedBytes);
    if (bytes.startsWith("\xD0\xCF\x11\xE0") || (isZip && front.contains("spreadsheet")))
        throw InputError({name},
                         Text::tr("this is an .xls or .ods workbook, or one with a password. Open it, and choose "
                                  "File > Save As for a plain .xlsx or CSV"));
    if (isZip || bytes.startsWith("\x1F\x8B") || bytes.startsWith("\xFD\x37\x7A\x58\x5A") ||
        bytes.startsWith("\x28\xB5\x2F\xFD"))
        throw InputError({name}, Text::tr("this is a compressed file; unpack it first"));
    if (front.contains(QByteArray(2 * sizeof(char32_t), '\0')))
        throw InputError({name}, Text::tr("this is a binary file, not text"));
}

void refuseControlCharacters(const QString& name, QStringView text) {
    const QStringView front = text.left(sniffedBytes);
    const auto controls = std::ranges::count_if(
        front, [](QChar letter) { return letter < u' ' && !letter.isSpace() && letter != u'\x1B'; });
    if (controls > 1 && controls * 50 > front.size())
        throw InputError({name}, Text::tr("this is a binary file, not text"));
    if (const qsizetype zero = text.indexOf(QChar(0)); zero >= 0)
        throw InputError({name, text.first(zero).count(u'\n') + 1},
                         Text::tr("there is a zero byte here: the file is binary or damaged"));
}

bool isBeyondAscii(char byte) {
    return static_cast<uchar>(byte) >= 0x80;
}

/// Where the first block with a byte beyond ASCII starts. Whole blocks are tested with vector instructions.
std::optional<qsizetype> firstBlockBeyondAscii(const QByteArray& bytes) {
    const char* block = bytes.begin();
    while (bytes.end() - block >= blockBytes &&
           !isBeyondAscii(std::accumulate(block, block + blockBytes, '\0', std::bit_or<char>())))
        block += blockBytes;
    return std::any_of(block, bytes.end(), isBeyondAscii) ? std::optional(block - bytes.begin()) : std::nullopt;
}

/// What ICU's detector is shown. It takes 20 ms a megabyte, and only bytes beyond ASCII tell encodings apart, so this
/// is the stretch where those begin, cut between characters. It is repeated because the detector wants four such
/// characters: with fewer it can rank Latin-1 above valid UTF-8.
QByteArray detectionSample(const QByteArray& bytes, qsizetype start) {
    constexpr qsizetype repeats = 4;
    constexpr qsizetype maxSampleBytes = 1 << 18;
    qsizetype end = start + 2 * blockBytes;
    while (end < std::min(bytes.size(), start + maxSampleBytes) && isBeyondAscii(bytes[end]))
        end += sizeof(char32_t);
    return bytes.mid(start, end - start).repeated(repeats);
}

QString detectEncoding(const QString& name, const QByteArray& sample) {
    // ICU gives this much to any encoding that the bytes do not rule out.
    constexpr int confidenceWithoutEvidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), static_cast<int32_t>(sample.size()), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const QString encoding = ucsdet_getName(match, &status);
        // ICU offers IBM's EBCDIC pages although they are switched off, and takes ASCII capitals for them.
        if (!encoding.startsWith("IBM") && ucsdet_getConfidence(match, &status) > confidenceWithoutEvidence)
            return encoding;
    }
    throw InputError({name}, Text::tr("the encoding cannot be told, or this is not text; name it with --encoding, or "
                                      "save the file as UTF-8"));
}

icu::LocalUConverterPointer openConverter(const QString& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(encoding.toUtf8().constData(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status))
        throw InputError(
            Text::tr("%1 is no known encoding; try UTF-8, UTF-16LE, GB18030 or Windows-1252").arg(quoted(encoding)));
    return converter;
}

QString convertBytes(const QString& name, const QByteArray& bytes, const QString& encoding) {
    QString text(bytes.size(), Qt::Uninitialized);
    auto* const begin = reinterpret_cast<UChar*>(text.data());
    UChar* end = begin;
    const char* source = bytes.begin();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(openConverter(encoding).getAlias(), &end, begin + text.size(), &source, bytes.end(), nullptr, true,
                   &status);
    text.truncate(end - begin);
    refuseControlCharacters(name, text);
    if (U_FAILURE(status))
        throw InputError({name, text.count(u'\n') + 1},
                         Text::tr("the text is damaged or cut off here, or is not %1; name its encoding with "
                                  "--encoding, or save it as UTF-8")
                             .arg(encoding));
    return text;
}

TextFile decodeBytes(const QString& name, const QByteArray& bytes, const QString& encoding) {
    if (!encoding.isEmpty())
        return {name, convertBytes(name, bytes, encoding)};
    const std::optional<qsizetype> beyondAscii = firstBlockBeyondAscii(bytes);
    const QString detected = detectEncoding(name, detectionSample(bytes, beyondAscii.value_or(0)));
    const bool isUnicode = detected.startsWith("UTF") || !beyondAscii;
    return {name, convertBytes(name, bytes, detected), isUnicode ? QString() : detected};
}

void tidyUnicode(QString& text) {
    if (text.contains(QChar::ByteOrderMark))
        text.remove(QChar::ByteOrderMark);
    // Text copied from a web page has no-break spaces.
    if (text.contains(QChar::Nbsp))
        text.replace(QChar::Nbsp, u' ');
    // An accent must name the same device whether it is stored with its letter or after it.
    text = text.normalized(QString::NormalizationForm_C);
}

[[noreturn]] void refuseSize(const QString& name) {
    throw InputError({name}, Text::tr("the file is larger than the limit of %1").arg(formatBytes(limits::fileBytes)));
}

QByteArray readFileBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError({path}, Text::tr("there is no such file"));
    if (info.isDir())
        throw InputError({path}, Text::tr("this is a folder, not a file"));
    if (info.size() > limits::fileBytes)
        refuseSize(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError({path}, Text::tr("the file cannot be read: %1").arg(file.errorString()));

    // The front tells a binary file before the rest takes up memory. A pipe has no size, so the limit is checked again.
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes = file.read(chunkBytes);
    if (!isWorkbook(path, bytes))
        refuseKnownBinary(path, bytes);
    bytes.reserve(info.size());
    for (QByteArray more = file.read(chunkBytes); !more.isEmpty(); more = file.read(chunkBytes)) {
        if (bytes.size() + more.size() > limits::fileBytes)
            refuseSize(path);
        bytes += more;
    }
    if (file.error() != QFile::NoError)
        throw InputError({path}, Text::tr("the file cannot be read: %1").arg(file.errorString()));
    return bytes;
}

} // namespace

void checkEncoding(const QString& encoding) {
    openConverter(encoding);
}

TextFile readTextFile(const QString& path, const QString& encoding, const QString& sheet) {
    // "plan.xlsx[Flows]" names a sheet, as messages do.
    const qsizetype bracket = path.lastIndexOf(u'[');
    const bool namesSheet =
        bracket > 0 && path.endsWith(u']') && !QFileInfo::exists(path) && QFileInfo(path.first(bracket)).isFile();
    const QString name = namesSheet ? path.first(bracket) : path;
    TextFile file =
        decodeText(name, readFileBytes(name), encoding, namesSheet ? path.sliced(bracket + 1).chopped(1) : sheet);
    if (namesSheet && file.sheets.isEmpty())
        throw InputError({name}, Text::tr("this is no workbook, so it has no sheets"));
    QStringList otherSheets = file.sheets;
    otherSheets.removeOne(file.sheet);
    noteInputFile({.name = name,
                   .tookEncoding = file.sheets.isEmpty() && !encoding.isEmpty(),
                   .tookSheet = !file.sheets.isEmpty() && !namesSheet && !sheet.isEmpty(),
                   .sheet = file.sheet,
                   .isSheetChosen = namesSheet || !sheet.isEmpty(),
                   .otherSheets = otherSheets,
                   .otherSheetNotes = file.account.leftOut});
    return file;
}

TextFile decodeText(const QString& name, const QByteArray& bytes, const QString& encoding, const QString& sheet) {
    const bool isSheet = isWorkbook(name, bytes);
    if (!isSheet)
        refuseKnownBinary(name, bytes);
    TextFile file = isSheet ? readWorkbook(name, bytes, sheet) : decodeBytes(name, bytes, encoding);
    const bool isAscii =
        !isSheet && encoding.isEmpty() && file.guessedEncoding.isEmpty() && file.text.size() == bytes.size();
    if (!isAscii)
        tidyUnicode(file.text);
    if (file.text.contains(u'\r'))
        file.text.replace("\r\n", "\n").replace(u'\r', u'\n');
    // Output captured from a terminal keeps its colour codes.
    static const QRegularExpression colourCode("\x1B\\[[0-9;]*[mK]");
    if (file.text.contains(u'\x1B'))
        file.text.remove(colourCode);
    if (QStringView(file.text).trimmed().isEmpty())
        throw InputError(file.at(), Text::tr("the file is empty"));
    file.account.warnings << encodingWarnings(file);
    return file;
}

QStringList encodingWarnings(const TextFile& file) {
    if (file.guessedEncoding.isEmpty())
        return {};
    return {locatedMessage(file.at(), Text::tr("the text is not Unicode and was read as %1; if names look wrong, "
                                               "name its encoding with --encoding, or save it as UTF-8")
                                          .arg(file.guessedEncoding))};
}

bool LineReader::next() {
    while (position_ < file_.text.size()) {
        qsizetype end = file_.text.indexOf(u'\n', position_);
        if (end < 0)
            end = file_.text.size();
        line_ = QStringView(file_.text).sliced(position_, end - position_).trimmed();
        position_ = end + 1;
        ++number_;
        if (!line_.isEmpty())
            return true;
    }
    return false;
}

bool hasLineMatching(const TextFile& file, const QRegularExpression& pattern) {
    constexpr qsizetype charactersTried = 1'000'000;
    constexpr qsizetype lineFront = 200;
    for (LineReader lines(file); lines.next() && lines.line().data() - file.text.data() < charactersTried;) {
        if (lines.line().left(lineFront).contains(pattern))
            return true;
    }
    return false;
}

QList<QStringView> splitWords(QStringView line) {
    QList<QStringView> words;
    qsizetype start = 0;
    // No format has more words on a line than a fabric has nodes; the rest would only take up memory.
    for (qsizetype at = 0; at <= line.size() && words.size() <= limits::endpoints + limits::switches; ++at) {
        if (at < line.size() && !line[at].isSpace())
            continue;
        if (at > start)
            words << line.sliced(start, at - start);
        start = at + 1;
    }
    return words;
}

QString quoted(QStringView text) {
    constexpr qsizetype maxShown = 80;
    return '"' + text.left(maxShown).toString() + (text.size() > maxShown ? "…\"" : "\"");
}

QString quotedList(QStringList texts, int maxNamed) {
    for (QString& text : texts)
        text = quoted(text);
    return formatList(texts, maxNamed);
}

} // namespace closeup
