#include "core/io/text/text_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace closeup::test {
namespace {

const QByteArray sizeInLatin = "Gr\xF6\xDF"
                               "e1";
const QByteArray serverAndSwitchInChinese = "\xB7\xFE\xCE\xF1\xC6\xF7,\xBD\xBB\xBB\xBB\xBB\xFA\n";

QByteArray manyAsciiRows() {
    return QByteArray("host1,leaf1\n").repeated(100'000);
}

} // namespace

class EncodingTest : public QObject {
    Q_OBJECT
private slots:
    void unicodeIsReadWithNoWarning_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("ASCII") << "from,to\na,b\n";
        QTest::newRow("capitals, which ICU takes for EBCDIC") << "FROM,TO\nQUEUE,FEED\nHIDE,EDGE\n";
        QTest::newRow("one accent in English prose")
            << "# This is the list of the cables that the team has to check in the morning\nZürich,b\n";
        QTest::newRow("Chinese") << "from,to\n服务器,交换机\n";
        QTest::newRow("one accent, late") << QString(manyAsciiRows()) + "Zürich,b\n";
        for (const QString& shift : {QString(), QString("a"), QString("aa")})
            QTest::addRow("long, shifted by %d", int(shift.size()))
                << "from,to,note\n" + shift + QString("交").repeated(9000);
    }
    void unicodeIsReadWithNoWarning() {
        QFETCH(QString, text);
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                const TextFile file = decodeText("f", QStringEncoder(encoding, mark)(text));
                QVERIFY2(file.text == text && encodingWarnings(file).isEmpty(), encoding);
            }
        }
    }

    void otherTextIsReadWithAWarning_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("end");
        QTest::addColumn<QString>("encoding");
        QTest::newRow("Latin") << "from,to\n" + sizeInLatin << "Größe1" << "ISO-8859-1";
        QTest::newRow("Latin, late") << manyAsciiRows() + sizeInLatin << "Größe1" << "ISO-8859-";
        QTest::newRow("Chinese") << "from,to\n" + serverAndSwitchInChinese << "服务器,交换机\n" << "GB18030";
    }
    void otherTextIsReadWithAWarning() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, end);
        QFETCH(QString, encoding);
        const TextFile file = decodeText("f", bytes);
        QCOMPARE(file.text.right(end.size()), end);
        VERIFY_CONTAINS(encodingWarnings(file).value(0), "read as " + encoding);
        VERIFY_CONTAINS(encodingWarnings(file).value(0), "--encoding");
    }

    void aNamedEncodingIsTakenAtItsWord() {
        const TextFile file = decodeText("f", sizeInLatin + " \x80", "cp1252");
        QCOMPARE(file.text, "Größe1 €");
        QVERIFY(encodingWarnings(file).isEmpty());
        QCOMPARE(decodeText("f", "\xC3\xA9", "Windows-1252").text, "Ã©");
        VERIFY_CONTAINS(errorOf([] { decodeText("f", "a\n" + sizeInLatin, "UTF-8"); }), "f:2: the text is damaged");
        VERIFY_CONTAINS(errorOf([] { decodeText("f", "a", "klingon"); }), "\"klingon\" is no known encoding");
    }

    void damageBeyondWhatTheDetectorSawIsRefusedWithItsLine() {
        const QByteArray cutOff = "交换机\n" + manyAsciiRows() + "\xE4\xBA";
        VERIFY_CONTAINS(errorOf([&] { decodeText("f", cutOff); }), "f:100002: the text is damaged");
    }
};

CLOSEUP_TEST_SUITE(EncodingTest)

} // namespace closeup::test

#include "encoding_test.moc"
