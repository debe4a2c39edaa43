#include "core/model/base/random.h"
#include "core/model/base/text.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <bit>

namespace closeup::test {

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void numbersAreGroupedAndNeverMinusZero() {
        QCOMPARE(formatNumber(1228.8, 1), "1,228.8");
        QCOMPARE(formatNumber(1048576), "1,048,576");
        QCOMPARE(formatNumber(-1234.5678, 2), "-1,234.57");
        QCOMPARE(formatNumber(-0.04, 1), "0.0");
        QCOMPARE(formatTrimmed(1200), "1,200");
        QCOMPARE(formatTrimmed(100, 0), "100");
        QCOMPARE(formatTrimmed(2.50, 3), "2.5");
        QCOMPARE(formatPercent(0.125), "12.5 %");
        QCOMPARE(formatPercent(1), "100 %");
    }

    void exactNumbersReadBackTheSame() {
        QCOMPARE(formatExact(1228800), "1228800");
        QCOMPARE(formatExact(0.1), "0.1");
        QCOMPARE(formatExact(-0.0), "0");
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const double value = trial % 2 == 0 ? std::bit_cast<double>(random.next()) : random.uniform() * trial;
            QVERIFY(!std::isnormal(value) || formatExact(value).toDouble() == value);
        }
    }

    void quantitiesTakeTheUnitThatSuitsThem() {
        QCOMPARE(formatRate(0), "0 Gb/s");
        QCOMPARE(formatRate(0.25), "250 Mb/s");
        QCOMPARE(formatRate(3.125001), "3.13 Gb/s");
        QCOMPARE(formatRate(1600), "1,600 Gb/s");
        QCOMPARE(formatRate(-12800), "-12.8 Tb/s");
        QCOMPARE(formatRate(1216000), "1,216.0 Tb/s");
        QCOMPARE(formatBytes(999), "999 B");
        QCOMPARE(formatBytes(1.5e6), "1.5 MB");
        QCOMPARE(formatDuration(0), "0 s");
        QCOMPARE(formatDuration(12e-6), "12 µs");
        QCOMPARE(formatDuration(4.1e-3), "4.1 ms");
        QCOMPARE(formatDuration(6.34), "6.34 s");
    }

    void roundingUpCarriesIntoTheNextUnit() {
        QCOMPARE(formatRate(0.9999), "1 Gb/s");
        QCOMPARE(formatBytes(999999), "1 MB");
        QCOMPARE(formatDuration(0.9999999), "1 s");
        QCOMPARE(formatDuration(0.9999999e-3), "1 ms");
    }

    void countsAndListsReadAsEnglish() {
        QCOMPARE(formatCount(1, "%1 link", "%1 links"), "1 link");
        QCOMPARE(formatCount(0, "%1 link", "%1 links"), "0 links");
        QCOMPARE(formatCount(1024, "%1 link", "%1 links"), "1,024 links");
        QCOMPARE(formatList({}, 3), "");
        QCOMPARE(formatList({"a"}, 3), "a");
        QCOMPARE(formatList({"a", "b", "c"}, 3), "a, b and c");
        QCOMPARE(formatList({"%2", "%1", "c", "d"}, 2), "%2, %1 and 2 more");
    }

    void namesSortAsPeopleCount() {
        const QStringList sorted{"",      "leaf",   "leaf02", "leaf2", "leaf2a", "leaf10", "leaf99999999999999999999",
                                 "leafa", "swp1s0", "swp1s1", "swp2"};
        for (qsizetype left = 0; left < sorted.size(); ++left) {
            for (qsizetype right = 0; right < sorted.size(); ++right)
                QCOMPARE(naturalLess(sorted[left], sorted[right]), left < right);
        }
    }

    void theNaturalOrderIsTransitive() {
        const QString letters = "01-9a٣é";
        Random random(2);
        QStringList words(60);
        for (QString& word : words) {
            for (std::uint64_t length = 1 + random.below(3); length > 0; --length)
                word += letters[random.below(letters.size())];
        }
        for (const QString& first : words) {
            for (const QString& second : words) {
                for (const QString& third : naturalLess(first, second) ? words : QStringList())
                    QVERIFY2(!naturalLess(second, third) || naturalLess(first, third),
                             qPrintable(QStringList({first, second, third}).join(' ')));
            }
        }
    }

    void theNearestTextIgnoresCase() {
        QCOMPARE(nearestText("SPINE7", {"leaf07", "spine07", "spine17x"}), "spine07");
        QCOMPARE(nearestText("", {"abc", "z"}), "z");
        QCOMPARE(nearestText(QString(100000, 'x'), {"y"}), "y");
        QCOMPARE(nearestText("x", {}), "");
    }
};

CLOSEUP_TEST_SUITE(TextTest)

} // namespace closeup::test

#include "text_test.moc"
