#include "ui/map/layout/short_names.h"

#include "core/model/fabric/inference/name_hints.h"

#include <algorithm>

namespace closeup {
namespace {

QChar letterFrom(const QString& name, qsizetype index, bool atEnd) {
    return name[atEnd ? name.size() - 1 - index : index];
}

bool partsWords(QChar letter) {
    return !letter.isLetterOrNumber() && !letter.isSurrogate() && letter != u'_';
}

/// How many characters all the names share at their start, or at their end, short of a whole name.
qsizetype sharedLetters(const QStringList& names, bool atEnd) {
    qsizetype length = 0;
    while (!names.isEmpty() && std::ranges::all_of(names, [&](const QString& name) {
        return length + 1 < name.size() && letterFrom(name, length, atEnd) == letterFrom(names.front(), length, atEnd);
    }))
        ++length;
    return length;
}

/// The same, short of any number that it would cut through.
qsizetype sharedLength(const QStringList& names, bool atEnd) {
    qsizetype length = sharedLetters(names, atEnd);
    while (length > 0 && (letterFrom(names.front(), length - 1, atEnd).isDigit() ||
                          letterFrom(names.front(), length - 1, atEnd).isSurrogate()))
        --length;
    return length;
}

/// The same in whole words, with the mark that parts them from the rest.
qsizetype sharedWordsLength(const QStringList& names, bool atEnd) {
    qsizetype length = sharedLetters(names, atEnd);
    while (length > 0 && !partsWords(letterFrom(names.front(), length - 1, atEnd)))
        --length;
    return length;
}

/// Each word but the first starts with the mark that parts it from the one before.
QStringList markedWords(const QString& name) {
    QStringList words{QString()};
    for (const QChar letter : name) {
        if (partsWords(letter))
            words.emplace_back();
        words.last() += letter;
    }
    return words;
}

} // namespace

QStringList withoutSharedParts(QStringList names) {
    if (names.isEmpty())
        return names;
    const qsizetype end = sharedLength(names, true);
    for (QString& name : names)
        name.chop(names.size() > 1 ? end : 0);
    const qsizetype start = sharedLength(names, false);
    for (QString& name : names)
        name.remove(0, start);
    return names;
}

QStringList withoutSharedEnding(QStringList names) {
    QStringList hosts = names;
    for (QString& host : hosts) {
        if (const qsizetype space = host.lastIndexOf(u' '); space > 0 && isHostPort(host.sliced(space + 1)))
            host.truncate(space);
    }
    if (QStringList(hosts).removeDuplicates() == 0)
        names = hosts;
    const qsizetype end = names.size() > 1 ? sharedWordsLength(names, true) : 0;
    for (QString& name : names)
        name.chop(end);
    return names;
}

QStringList withoutSharedBeginning(QStringList names) {
    qsizetype start = names.size() > 1 ? sharedWordsLength(names, false) : 0;
    if (start > 0 && names.front()[start].isDigit()) {
        do
            --start;
        while (start > 0 && !partsWords(names.front()[start - 1]));
    }
    for (QString& name : names)
        name.remove(0, start);
    return names;
}

QStringList differingParts(QStringList names) {
    QList<QStringList> columns;
    for (const QString& name : std::as_const(names)) {
        const QStringList words = markedWords(name);
        if (!columns.isEmpty() && columns.size() != words.size())
            return names;
        columns.resize(words.size());
        for (qsizetype index = 0; index < words.size(); ++index)
            columns[index] << words[index];
    }
    QStringList parts(names.size());
    for (const QStringList& words : std::as_const(columns)) {
        if (words.count(words.front()) == words.size())
            continue;
        QStringList cores = withoutSharedParts(words);
        // Of a serial number, the last few digits will do.
        constexpr qsizetype digitsKept = 3;
        const qsizetype cut = std::min(sharedLetters(cores, false), cores.front().size() - digitsKept);
        for (qsizetype index = 0; index < parts.size(); ++index) {
            const bool lostMark = !parts[index].isEmpty() && !cores[index].startsWith(words[index].front());
            parts[index] += (lostMark ? words[index].left(1) : QString()) + cores[index].mid(cut > 1 ? cut : 0);
        }
    }
    return parts;
}

} // namespace closeup
