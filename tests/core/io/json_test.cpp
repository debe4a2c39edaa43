#include "core/io/json/fields.h"
#include "tests/support/suite.h"

namespace closeup::test {
namespace {

QString jsonRefusal(const QByteArray& text, const std::function<void(const Json&)>& use = [](const Json&) {}) {
    return errorOf([&] { atLocation({"a.json"}, [&] { use(parseJson(text)); }); });
}

enum class Shade { Dark, Light };

struct Lamp {
    int bulbs = 1;
    double watts = 60;
    Shade shade = Shade::Dark;

    void describe(Fields& fields) {
        fields.whole("bulbs", bulbs, 1, 8);
        fields.object("each", [&](Fields& each) {
            each.number("watts", watts, 0, 1000);
            each.choice("shade", shade, {"dark", "light"});
        });
    }
};

} // namespace

class JsonTest : public QObject {
    Q_OBJECT
private slots:
    void keepsOrderAndWritesOneRowALine() {
        const QByteArray text = "{\n  \"z\": 0.1,\n  \"a\": {\"on\": true},\n  \"names\": [\n    \"x\"\n  ],\n"
                                "  \"rows\": [\n    [\"a\", 1e+30, null],\n    []\n  ]\n}\n";
        QCOMPARE(formatJson(parseJson(text)), text);
    }

    void anyTextSurvives() {
        const QString text = QString::fromUtf8("\"\\\n\t\x01 交换机 🙂") + QChar(0) + "end";
        QCOMPARE(parseJson(formatJson(text)).text(), text);
    }

    void valuesKnowTheirLines() {
        const Json json = parseJson("{\n\"a\": 1\n,\n\n\"b\":\n[\ntrue\n]}");
        QCOMPARE(json.find("a")->where().line, 2);
        QCOMPARE(json.find("b")->where().line, 6);
        QCOMPARE(json.find("b")->items()[0].where().line, 7);
    }

    void badSyntaxNamesTheLine() {
        VERIFY_CONTAINS(jsonRefusal("{\n\"a\": 1,\n}"), "a.json:3: this is not valid JSON: unexpected '}'");
        VERIFY_CONTAINS(jsonRefusal("{\n\"a\": [1, 2"), "a.json:2: this is not valid JSON: unexpected end of input");
        VERIFY_CONTAINS(jsonRefusal("{\n\"a\": NaN}"), "a.json:2: this is not valid JSON");
        VERIFY_CONTAINS(jsonRefusal("[\n1e999]"), "a.json:2: this is not valid JSON: number overflow");
        VERIFY_CONTAINS(jsonRefusal("{\"a\": 1,\n\"a\": 2}"), "a.json:2: the key \"a\" is given twice");
        VERIFY_CONTAINS(jsonRefusal("{} {}"), "not valid JSON");
    }

    void nestingIsLimited() {
        QCOMPARE(jsonRefusal(QByteArray(64, '[') + QByteArray(64, ']')), "");
        VERIFY_CONTAINS(jsonRefusal(QByteArray(1000000, '[')), "deeper than the limit of 64");
    }

    void oneDescriptionWritesAndReads() {
        Lamp lamp{3, 7.5, Shade::Light};
        const QByteArray text = formatJson(Fields::write([&](Fields& fields) { lamp.describe(fields); }));
        QCOMPARE(text, "{\n  \"bulbs\": 3,\n  \"each\": {\"watts\": 7.5, \"shade\": \"light\"}\n}\n");
        Lamp copy;
        Fields::read(parseJson(text), [&](Fields& fields) { copy.describe(fields); });
        QVERIFY(copy.bulbs == 3 && copy.watts == 7.5 && copy.shade == Shade::Light);
    }

    void fieldsNameLineKeyAndCause() {
        const auto refusal = [](const QByteArray& text) {
            Lamp lamp;
            return jsonRefusal(
                text, [&](const Json& json) { Fields::read(json, [&](Fields& fields) { lamp.describe(fields); }); });
        };
        QCOMPARE(refusal("{\n\"bulbs\": 1.5}"), "a.json:2: bulbs: expected a whole number from 1 to 8, and found 1.5");
        QCOMPARE(refusal("{\"each\": {\n\n\"wats\": 1}}"),
                 "a.json:3: each: there is no key \"wats\" here; the nearest is \"watts\"");
        VERIFY_CONTAINS(refusal("{\"each\": {\"shade\": \"lite\"}}"), "the nearest is \"light\"");
        VERIFY_CONTAINS(refusal("[]"), "expected an object");
    }
};

CLOSEUP_TEST_SUITE(JsonTest)

} // namespace closeup::test

#include "json_test.moc"
