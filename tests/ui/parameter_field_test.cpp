#include "core/model/base/error.h"
#include "tests/support/suite.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/parameter_field.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QSignalSpy>
#include <QWheelEvent>

namespace closeup::test {

class ParameterFieldTest : public QObject {
    Q_OBJECT

    using Type = Parameter::Type;

    static QAbstractSpinBox& boxOf(const ParameterField& field) { return *field.findChild<QAbstractSpinBox*>(); }

    static void enter(const ParameterField& field, const QString& text) {
        boxOf(field).selectAll();
        QTest::keyClick(&boxOf(field), Qt::Key_Delete);
        QTest::keyClicks(&boxOf(field), text);
        QTest::keyClick(&boxOf(field), Qt::Key_Return);
    }

private slots:
    void aValueKeepsEveryDigit() {
        ParameterField field({"share", "Share", Type::Real, 0, 1, 0.07, "%", 0.01});
        QCOMPARE(boxOf(field).text(), "7 %");
        field.setValue(1.0 / 3);
        QTest::keyClick(&boxOf(field), Qt::Key_Return);
        QVERIFY(field.value() == 1.0 / 3);
        enter(field, "57");
        QCOMPARE(field.text(), "0.57");
        QCOMPARE(boxOf(field).text(), "57 %");
    }

    void anyUnitOfTheDimensionIsRead() {
        const ParameterField size({"bytes", "Size", Type::Bytes, 1, 1e15, 1e8});
        QCOMPARE(boxOf(size).text(), "100 MB");
        enter(size, "1.5 KiB");
        QCOMPARE(size.value(), 1536);
        QCOMPARE(boxOf(size).text(), "1536 B");
        const ParameterField rate({"gbps", "Rate", Type::Real, 0, 1000, {}, "Gb/s"});
        enter(rate, "25 GB/s");
        QCOMPARE(rate.text(), "200");
    }

    void aBadEntryIsRefusedInTheShownUnit() {
        const ParameterField field({"buffer", "Buffer", Type::Bytes, 1e5, 1e11, 1e6, "MB", 1e6});
        enter(field, "200000");
        QCOMPARE(failureOf([&] { field.value(); }).value_or(""),
                 "Buffer: expected a number from 0.1 to 100000, and found 200000");
        QVERIFY_THROWS_EXCEPTION(InputError, field.parameter().parse(field.text()));
        enter(field, "large");
        QVERIFY_THROWS_EXCEPTION(InputError, field.value());
        QCOMPARE(field.text(), "large");
    }

    void blankMeansNotGiven() {
        ParameterField number({"count", "Count", Type::Whole, 0, 9});
        QCOMPARE(number.text(), "");
        number.setText("0");
        QCOMPARE(number.text(), "0");
        enter(number, "");
        QCOMPARE(number.text(), "");
        ParameterField choice({.key = "mode", .type = Type::Choice, .choices = {"a", "b"}, .choiceTitles = {"A", "B"}});
        QCOMPARE(choice.text(), "");
        choice.setValue(1);
        QCOMPARE(choice.text(), "b");
        QCOMPARE(choice.findChild<QComboBox*>()->currentText(), "B");
    }

    void aWholeNumberWithTitlesIsAList() {
        const ParameterField field({.key = "tiers",
                                    .type = Type::Whole,
                                    .min = 2,
                                    .max = 3,
                                    .defaultValue = 3,
                                    .choiceTitles = {"Two", "Three"}});
        QTest::keyClick(field.findChild<QComboBox*>(), Qt::Key_Up);
        QCOMPARE(field.value(), 2);
    }

    void onlyAGoodEntryIsCommitted() {
        const ParameterField field({"ratio", "Ratio", Type::Real, 0.1, 100, 1, ratioUnit});
        const QSignalSpy commits(&field, &ParameterField::committed);
        QTest::keyClick(&boxOf(field), Qt::Key_Return);
        enter(field, "300");
        QCOMPARE(commits.size(), 0);
        enter(field, "3:2");
        QCOMPARE(commits.size(), 1);
        QCOMPARE(boxOf(field).text(), "1.5 : 1");
    }

    void theWheelPassesOverAFieldWithoutTheFocus() {
        const ParameterField field({"count", "Count", Type::Whole, 0, 9, 4});
        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&boxOf(field), &wheel);
        QCOMPARE(field.value(), 4);
    }

    void arrowsStepWithinTheRangeAndOnlyTheUserEdits() {
        ParameterField field({.key = "legs", .type = Type::Whole, .max = 4, .zeroMeans = "As many as fit"});
        const QSignalSpy edits(&field, &ParameterField::edited);
        field.setValue(1);
        QCOMPARE(edits.size(), 0);
        QTest::keyClick(&boxOf(field), Qt::Key_Down);
        QCOMPARE(boxOf(field).text(), "As many as fit");
        QTest::keyClick(&boxOf(field), Qt::Key_PageUp);
        QCOMPARE(field.value(), 4);
        QCOMPARE(edits.size(), 2);
    }
};

CLOSEUP_TEST_SUITE(ParameterFieldTest)

} // namespace closeup::test

#include "parameter_field_test.moc"
