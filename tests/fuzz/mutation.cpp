#include "tests/fuzz/mutation.h"

#include <cctype>

namespace closeup::fuzz {
namespace {

const QByteArrayList edgeNumbers =
    QByteArray(
        "0 1 -1 2 00 0.5 -0 1,5 1.000 64 65 255 256 65536 100000 1048576 1048577 2147483647 2147483648 4294967295 "
        "4294967296 9007199254740993 9223372036854775807 18446744073709551616 1e-320 1e-300 1e-9 1e12 1e18 "
        "1e308 1e999 nan inf null ٣ ３")
        .split(' ');

const QByteArrayList awkwardPieces =
    QByteArray(
        "\"~\"\"~'~,~;~:~=~\t~\n~\r~ ~\\~#~*~?~.~-~--~->~ + ~[~]~[]~[0-3]~{~}~{}~(~<~>~&~|~@~$1~%1~/*~<b>~&#10;~"
        "&#160;~\\n~\\u0000~\\u00a0~\\ud800~\\u0301~\xC2\xA0~\xCC\x81~\xEF\xBB\xBF~\xE2\x80\xA8~\xFF~\x1B[0m~\x01~"
        "交换机~😀~true~rail0")
        .split('~');

struct Stretch {
    qsizetype start = 0;
    qsizetype size = 0;
};

qsizetype anyPlace(qsizetype count, Random& random) {
    return static_cast<qsizetype>(random.below(static_cast<std::uint64_t>(count)));
}

const QByteArray& anyOf(const QByteArrayList& list, Random& random) {
    return list[anyPlace(list.size(), random)];
}

/// The run of bytes of one class that is at or after a random place.
Stretch anyRun(const QByteArray& text, Random& random, bool (*belongs)(uchar)) {
    qsizetype start = anyPlace(text.size() + 1, random);
    while (start < text.size() && !belongs(text[start]))
        ++start;
    qsizetype end = start;
    while (start > 0 && belongs(text[start - 1]))
        --start;
    while (end < text.size() && belongs(text[end]))
        ++end;
    return {start, end - start};
}

bool inNumber(uchar byte) {
    return std::isdigit(byte) != 0;
}

bool inWord(uchar byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

bool inLine(uchar byte) {
    return byte != '\n';
}

} // namespace

QByteArray mutated(QByteArray input, const QByteArrayList& seeds, Random& random) {
    const auto replace = [&](bool (*belongs)(uchar), const QByteArray& replacement) {
        const Stretch run = anyRun(input, random, belongs);
        return input.replace(run.start, run.size, replacement);
    };
    const auto borrowed = [&](bool (*belongs)(uchar)) {
        const QByteArray& source = random.below(2) == 0 ? input : anyOf(seeds, random);
        const Stretch run = anyRun(source, random, belongs);
        return source.mid(run.start, run.size);
    };
    const qsizetype place = anyPlace(input.size() + 1, random);
    switch (random.below(12)) {
    case 0:
    case 1:
    case 2:
        return replace(inNumber, anyOf(edgeNumbers, random));
    case 3:
    case 4:
        return replace(inWord, borrowed(inWord));
    case 5:
        return replace(inWord, anyOf(awkwardPieces, random));
    case 6:
    case 7:
        return input.insert(place, anyOf(awkwardPieces, random));
    case 8: {
        const QByteArray line = borrowed(inLine) + '\n';
        return input.insert(anyRun(input, random, inLine).start, line);
    }
    case 9:
        return replace(inLine, {});
    case 10:
        return input.remove(place, 1 + anyPlace(8, random));
    default:
        return input.left(place);
    }
}

} // namespace closeup::fuzz
