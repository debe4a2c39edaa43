#include "tests/fuzz/mutation.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/suite.h"

namespace closeup::test {

/// The fuzzer's checks on a fixed set of mutations. CLOSEUP_MUTATIONS makes a longer run.
class ParserPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void anyInputIsRefusedOrGivesASoundValue_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(fuzz::allParsers()); ++index)
            QTest::newRow(qPrintable(fuzz::allParsers()[index].name)) << index;
    }
    void anyInputIsRefusedOrGivesASoundValue() {
        QFETCH(int, index);
        const fuzz::Parser& parser = fuzz::allParsers()[index];
        const int mutations = std::max(300, qEnvironmentVariableIntValue("CLOSEUP_MUTATIONS"));
        Random random(1);
        int accepted = 0;
        QByteArray input;
        try {
            for (const QByteArray& seed : parser.seeds) {
                input = seed;
                parser.check(input);
            }
            for (int round = 0; round < mutations; ++round) {
                input = parser.seeds[round % parser.seeds.size()];
                for (std::uint64_t changes = 1 + random.below(3); changes > 0; --changes)
                    input = fuzz::mutated(input, parser.seeds, random);
                accepted += fuzz::accepts(parser, input) ? 1 : 0;
            }
        } catch (const std::exception& fault) {
            QFAIL(qPrintable(QString("%1, for:\n%2")
                                 .arg(QString::fromUtf8(fault.what()),
                                      QString::fromUtf8(input.toPercentEncoding(" \n\t\"#,:;=[]{}<>/")))));
        }
        QVERIFY2(accepted > 0 && accepted < mutations, "the mutations reach both outcomes");
    }
};

CLOSEUP_TEST_SUITE(ParserPropertiesTest)

} // namespace closeup::test

#include "parser_properties_test.moc"
