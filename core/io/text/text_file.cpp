#include "core/io/text/text_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace closeup {
namespace {

constexpr qsizetype sniffedBytes = 8192;

/// Names the kinds of file that people mistake for text, with the way out.
void refuseKnownBinary(const QString& name, const QByteArray& bytes) {
    const bool isZip = bytes.startsWith("PK\x03\x04");
    const QByteArray front = bytes.left(sniffedBytes);
    if (bytes.startsWith("\xD0\xCF\x11\xE0") ||
        (isZip && (front.contains("xl/") || front.contains("[Content_Types]") || front.contains("spreadsheet") ||
                   name.endsWith(".xlsx", Qt::CaseInsensitive))))
        throw InputError({name}, Text::tr("this is a spreadsheet workbook. Open it, choose File > Save As > "
                                          "\"CSV UTF-8\" for the sheet you need, and use that file"));
    if (isZip || bytes.startsWith("\x1F\x8B") || bytes.startsWith("\xFD\x37\x7A\x58\x5A") ||
        bytes.startsWith("\x28\xB5\x2F\xFD"))
        throw InputError({name}, Text::tr("this is a compressed file; unpack it first"));
}

/// UTF-16 without a byte-order mark gives itself away by the zero half of each ASCII character.
std::optional<QStringConverter::Encoding> unicodeEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    const qsizetype pairs = std::min(bytes.size(), sniffedBytes) / 2;
    qsizetype evenZeros = 0;
    qsizetype oddZeros = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        evenZeros += bytes[2 * pair] == 0 ? 1 : 0;
        oddZeros += bytes[2 * pair + 1] == 0 ? 1 : 0;
    }
    if (oddZeros * 3 > pairs && evenZeros * 4 < oddZeros)
        return QStringConverter::Utf16LE;
    if (evenZeros * 3 > pairs && oddZeros * 4 < evenZeros)
        return QStringConverter::Utf16BE;
    return std::nullopt;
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

/// Nearly all Chinese text keeps to the part of GB18030 where both bytes of a character are high. An accented Latin
/// letter before a plain one is valid GB18030 too, but outside that part.
bool looksChinese(const QByteArray& bytes) {
    qsizetype common = 0;
    qsizetype rare = 0;
    for (qsizetype at = 0; at + 1 < bytes.size(); ++at) {
        if (static_cast<uchar>(bytes[at]) < 0x80)
            continue;
        const auto second = static_cast<uchar>(bytes[++at]);
        if (second >= '0' && second <= '9')
            at += 2;
        else
            ++(second >= 0x80 ? common : rare);
    }
    return common > rare;
}

[[noreturn]] void refuseDamage(const QString& name, const QString& text) {
    const qsizetype damage = std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0);
    throw InputError({name, QStringView(text).first(damage).count(u'\n') + 1},
                     Text::tr("the text is damaged or cut off here, or mixes encodings; save it as UTF-8"));
}

TextFile decodeBytes(const QString& name, const QByteArray& bytes) {
    const auto unicode = unicodeEncoding(bytes);
    QStringDecoder decoder(unicode.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    refuseControlCharacters(name, text);
    if (unicode && !text.isValidUtf16())
        refuseDamage(name, QString::fromUtf8(text.toUtf8()));
    if (!decoder.hasError())
        return {name, text};
    const qsizetype damaged = text.count(QChar::ReplacementCharacter);
    const auto sound = std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x80; }) - damaged;
    const bool isCutShort = sound > 0 && text.indexOf(QChar::ReplacementCharacter) == text.size() - damaged;
    if (unicode || isCutShort || sound > 2 * damaged)
        refuseDamage(name, text);
    for (const char* encoding : {looksChinese(bytes) ? "GB18030" : "Windows-1252", "Windows-1252"}) {
        QStringDecoder legacy(encoding);
        if (!legacy.isValid())
            break;
        const QString decoded = legacy(bytes);
        if (!legacy.hasError())
            return {name, decoded, encoding};
    }
    refuseDamage(name, text);
}

[[noreturn]] void refuseSize(const QString& name) {
    throw InputError({name}, Text::tr("the file is larger than the limit of %1").arg(formatBytes(limits::fileBytes)));
}

} // namespace

TextFile readTextFile(const QString& path) {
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
    refuseKnownBinary(path, bytes);
    if (!unicodeEncoding(bytes))
        refuseControlCharacters(path, QString::fromLatin1(bytes.left(sniffedBytes)));
    bytes.reserve(info.size());
    for (QByteArray more = file.read(chunkBytes); !more.isEmpty(); more = file.read(chunkBytes)) {
        if (bytes.size() + more.size() > limits::fileBytes)
            refuseSize(path);
        bytes += more;
    }
    if (file.error() != QFile::NoError)
        throw InputError({path}, Text::tr("the file cannot be read: %1").arg(file.errorString()));
    return decodeText(path, bytes);
}

TextFile decodeText(const QString& name, const QByteArray& bytes) {
    refuseKnownBinary(name, bytes);
    TextFile file = decodeBytes(name, bytes);
    if (file.text.contains(u'\r'))
        file.text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (file.text.contains(QChar::ByteOrderMark))
        file.text.remove(QChar::ByteOrderMark);
    // Text copied from a web page has no-break spaces.
    if (file.text.contains(QChar::Nbsp))
        file.text.replace(QChar::Nbsp, u' ');
    // Output captured from a terminal keeps its colour codes.
    static const QRegularExpression colourCode("\x1B\\[[0-9;]*[mK]");
    if (file.text.contains(u'\x1B'))
        file.text.remove(colourCode);
    // An accent must name the same device whether it is stored with its letter or after it.
    file.text = file.text.normalized(QString::NormalizationForm_C);
    if (QStringView(file.text).trimmed().isEmpty())
        throw InputError({name}, Text::tr("the file is empty"));
    return file;
}

QStringList encodingWarnings(const TextFile& file) {
    if (file.guessedEncoding.isEmpty())
        return {};
    return {locatedMessage(file.at(), Text::tr("the text is not Unicode and was read as %1; if names look wrong, "
                                               "save it as UTF-8")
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
    constexpr qsizetype mostShown = 80;
    return '"' + text.left(mostShown).toString() + (text.size() > mostShown ? "…\"" : "\"");
}

} // namespace closeup
