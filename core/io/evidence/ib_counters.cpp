// InfiniBand's counters, as ibdiagnet, perfquery and ibqueryerrors print them.

#include "core/io/evidence/counter_forms.h"
#include "core/io/text/db_csv.h"
#include "core/io/text/table_reader.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

namespace closeup {
namespace {

struct IbCounter {
    QStringView name;
    Counter counter;
    /// Of the basic set, in which it stops at all ones.
    int bits;
};

/// Discards are left out of the errors, since congestion causes them too.
constexpr std::array<IbCounter, 9> ibCounters{{{u"portxmitdata", Counter::TxBytes, 32},
                                               {u"portrcvdata", Counter::RxBytes, 32},
                                               {u"portxmitwait", Counter::XmitWait, 32},
                                               {u"linkdowned", Counter::LinkDowns, 8},
                                               {u"symbolerror", Counter::Errors, 16},
                                               {u"portrcverrors", Counter::Errors, 16},
                                               {u"linkerrorrecovery", Counter::Errors, 8},
                                               {u"locallinkintegrityerrors", Counter::Errors, 4},
                                               {u"excessivebufferoverrunerrors", Counter::Errors, 4}}};

/// Its place in that list, or the list's size; and whether the name marks it as wide.
std::pair<std::size_t, bool> ibCounterNamed(QStringView name) {
    QString word = foldedWord(name);
    const auto chop = [&](QStringView ending) {
        const bool has = word.endsWith(ending);
        word.chop(has ? ending.size() : 0);
        return has;
    };
    const bool isWide = chop(u"extended") || chop(u"ext");
    chop(u"counter");
    return {std::ranges::find(ibCounters, word, &IbCounter::name) - ibCounters.begin(), isWide};
}

void readPortTable(DbCsvTable table, const CounterValue& like, CounterLog& log) {
    const int guid = table.column("NodeGUID");
    const int port = table.column("PortNumber");
    std::vector<int> used;
    for (int column = 0; column < table.headings().size(); ++column) {
        if (IbPortCounters::isUsed(table.headings()[column]))
            used.push_back(column);
    }
    while (table.next()) {
        IbPortCounters counters;
        for (const int column : used) {
            if (const std::optional<quint64> value = table.optionalNumber(column))
                counters.set(table.headings()[column], static_cast<double>(*value));
        }
        counters.addTo(log, log.findPort({table.text(guid), QString::number(table.number(port))}), like);
    }
}

} // namespace

bool IbPortCounters::isUsed(QStringView name) {
    return ibCounterNamed(name).first < count;
}

void IbPortCounters::set(QStringView name, double value, bool isWide) {
    // A wide counter with its top bit set is some devices' way to say that they have none.
    constexpr double implausible = 0x1p63;
    if (const auto [place, isNamedWide] = ibCounterNamed(name); place < count && value < implausible)
        (isWide || isNamedWide ? wide_ : basic_)[place] = value;
}

void IbPortCounters::addTo(CounterLog& log, ArcId port, const CounterValue& like) const {
    constexpr double bytesPerWord = 4;
    std::optional<CounterValue> errors;
    for (std::size_t place = 0; place < count; ++place) {
        const auto [name, counter, bits] = ibCounters[place];
        if (!basic_[place] && !wide_[place])
            continue;
        CounterValue value = like;
        // Some adapters leave their wide error counters at 0.
        value.value = std::max(basic_[place].value_or(0), wide_[place].value_or(0));
        value.isStuck = value.value == basic_[place] && value.value == static_cast<double>((quint64{1} << bits) - 1);
        value.value *= counter <= Counter::RxBytes ? bytesPerWord : 1;
        if (counter != Counter::Errors) {
            log.add(port, counter, value);
            continue;
        }
        value.value += errors ? errors->value : 0;
        value.isStuck |= errors && errors->isStuck;
        errors = value;
    }
    if (errors)
        log.add(port, Counter::Errors, *errors);
}

bool hasIbdiagnetCounters(const TextFile& file) {
    return file.text.contains(u"\nSTART_PM_INFO") || file.text.contains(u"\nSTART_PM_DELTA");
}

void readIbdiagnetCounters(const CounterFile& input, CounterLog& log) {
    const std::vector<DbCsvSection> sections = dbCsvSections(input.file);
    const auto has = [&](const char* name) { return std::ranges::count(sections, name, &DbCsvSection::name) > 0; };
    CounterValue like;
    QString arguments;
    if (has("RUN_INFO")) {
        if (DbCsvTable run(input.file, sections, "RUN_INFO"); run.next()) {
            // Between the time and its offset stands the zone's name.
            static const QRegularExpression zone(R"(\s+[A-Z]+\s+(?=[+-]\d))");
            if (const int date = run.optionalColumn("Date"); date >= 0)
                like.timeS = atLocation(run.where(), [&] { return parseMoment(QString(run.text(date)).remove(zone)); });
            if (const int column = run.optionalColumn("Args"); column >= 0)
                arguments = run.text(column);
        }
    }
    if (has("PM_INFO"))
        readPortTable({input.file, sections, "PM_INFO"}, like, log);
    if (!has("PM_DELTA"))
        return;
    static const QRegularExpression pause(R"(--pm_pause_time[ =]+(\d+))");
    like.kind = CounterValue::Kind::Change;
    if (const double statedS = pause.match(arguments).capturedView(1).toDouble(); statedS > 0) {
        like.intervalS = statedS;
    } else if (!input.intervalS) {
        like.intervalS = 1;
        log.assume(Text::tr("ibdiagnet does not say how far apart its two readings were. Its usual 1 s is assumed."));
    }
    readPortTable({input.file, sections, "PM_DELTA"}, like, log);
}

bool isPerfquery(const TextFile& file) {
    static const QRegularExpression head(R"(^#\s*Port\w*(?: extended)? counters: )");
    return hasLineMatching(file, head);
}

void readPerfquery(const CounterFile& input, CounterLog& log) {
    static const QRegularExpression head(R"(^#\s*Port(\w*)( extended)? counters: (?:Lid (\d+) port (\d+))?)");
    static const QRegularExpression line(R"(^(\w+):\.*(\w+)$)");
    constexpr int allPorts = 255;
    IbPortCounters counters;
    ArcId port;
    bool isWide = false;
    for (LineReader lines(input.file); lines.next();) {
        const QString text = lines.line().toString();
        if (const QRegularExpressionMatch next = head.match(text); next.hasMatch()) {
            std::exchange(counters, {}).addTo(log, port, {});
            isWide = next.hasCaptured(2);
            const bool isOfOnePort = next.capturedLength(1) == 0 && next.capturedView(3).toInt() > 0 &&
                                     next.capturedView(4).toInt() != allPorts;
            port =
                isOfOnePort ? log.findPort({.port = next.captured(4), .lid = next.capturedView(3).toInt()}) : ArcId();
            if (!isOfOnePort)
                log.skip(lines.where(), Text::tr("Blocks that are not the counters of one port with a LID"), text);
        } else if (const QRegularExpressionMatch value = line.match(text); value.hasMatch()) {
            counters.set(value.capturedView(1), value.capturedView(2).toDouble(), isWide);
        } else {
            log.skip(lines.where(), Text::tr("Lines that hold no counter"), text);
        }
    }
    counters.addTo(log, port, {});
    log.assume(Text::tr("perfquery names ports by LID, which is taken to be as in the fabric's file."));
}

bool isIbqueryerrors(const TextFile& file) {
    static const QRegularExpression row(R"(^\s*GUID 0x[[:xdigit:]]+ port \w+: \[\w+ == )");
    return hasLineMatching(file, row);
}

void readIbqueryerrors(const CounterFile& input, CounterLog& log) {
    static const QRegularExpression head(R"re(^(?:Errors|Data Counters) for (?:0x\w+ )?"(.*)")re");
    static const QRegularExpression row(R"(^GUID (0x[[:xdigit:]]+) port (\w+):)");
    static const QRegularExpression value(R"(\[(\w+) == (\d+))");
    QString description;
    for (LineReader lines(input.file); lines.next();) {
        const QString text = lines.line().toString();
        const QRegularExpressionMatch match = row.match(text);
        if (const QRegularExpressionMatch next = head.match(text); next.hasMatch()) {
            description = next.captured(1);
        } else if (match.hasMatch() && match.capturedView(2) != u"ALL") {
            IbPortCounters counters;
            for (const QRegularExpressionMatch& each : value.globalMatch(text))
                counters.set(each.capturedView(1), each.capturedView(2).toDouble());
            const bool knowsGuid = log.lookup().device(match.captured(1)).has_value();
            counters.addTo(log, log.findPort({knowsGuid ? match.captured(1) : description, match.captured(2)}), {});
        } else if (!match.hasMatch() && !text.startsWith(u'#')) {
            log.skip(lines.where(), Text::tr("Lines that hold no counter"), text);
        }
    }
}

} // namespace closeup
