#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace closeup::test {
namespace {

bool hasChinese(const QString& text) {
    // In newer PCRE2, \p{Han} takes in the middle dot, which English uses too.
    static const QRegularExpression han(R"([\x{4e00}-\x{9fff}])");
    return text.contains(han);
}

/// Whether a JSON key or a CSV column holds titles or sentences, which are for people.
bool holdsProse(const QString& key) {
    static const QStringList prose{"notes",    "caveats",  "findings", "headline",   "title",       "section",
                                   "note",     "measure",  "reason",   "margin",     "if_shut",     "read",
                                   "left_out", "warnings", "guesses",  "definition", "assumptions", "text"};
    return prose.contains(key) || key.endsWith(" note");
}

/// The header, and then every cell that is not prose.
QStringList cellsWithoutProse(const QByteArray& csv) {
    // moc cannot read a raw string with an odd number of quotes.
    static const QRegularExpression cell("(\"(?:[^\"]|\"\")*\"|[^,\r\n]*)(?:,|\r\n)");
    const QStringList header = QString::fromUtf8(csv.left(csv.indexOf('\r'))).split(u',');
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(QString::fromUtf8(csv))) {
        const bool isProse = cells.size() >= header.size() && holdsProse(header[cells.size() % header.size()]);
        cells << (isProse ? QString() : match.captured(1));
    }
    return cells;
}

QJsonValue withoutProse(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items << withoutProse(item);
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members = value.toObject();
    for (const QString& key : members.keys())
        members[key] = holdsProse(key) ? QJsonValue() : withoutProse(members.value(key));
    return members;
}

/// A scenario file less what is worded when a fabric is imported or designed.
QJsonValue withoutWording(const QByteArray& scenario) {
    QJsonObject root = QJsonDocument::fromJson(scenario).object();
    QJsonObject fabric = root["fabric"].toObject();
    fabric.remove("name");
    fabric.remove("description");
    root["fabric"] = fabric;
    return withoutProse(root);
}

QStringList filesIn(const Program& program) {
    QStringList names;
    for (QDirIterator files(program.path({}), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        names << QDir(program.path({})).relativeFilePath(files.next());
    names.sort();
    return names;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT
private slots:
    void whatScriptsReadIsTheSameInEveryLanguage_data() {
        QTest::addColumn<QString>("line");
        const QString small = " fat-tree-8 --traffic permutation --out out --json";
        QTest::newRow("solve") << "solve pxn --fail p0.b0.g0.tor0 --out out --json";
        QTest::newRow("sweep") << "sweep --each core" + small;
        QTest::newRow("montecarlo") << "montecarlo --samples 20" + small;
        QTest::newRow("drain") << "drain --take plane0" + small;
        QTest::newRow("repairs") << "repairs --fail plane0" + small;
        QTest::newRow("measures") << "info --measures" + small;
        QTest::newRow("flap") << "flap --out flap.csv --json";
        QTest::newRow("import") << "info cables.csv --json";
        QTest::newRow("example") << "export busy-day --out a.closeup";
        QTest::newRow("assumed") << "export cables.csv --traffic flows.csv --out a.closeup";
        QTest::newRow("graphml") << "export dgx-superpod-1k --out a.graphml";
        QTest::newRow("design") << "design --gpus 256 --nics-per-server 4 --out a.closeup";
    }

    void whatScriptsReadIsTheSameInEveryLanguage() {
        QFETCH(QString, line);
        const bool wordsItsFiles = line.startsWith("design") || line.startsWith("export cables.csv");
        const Program english;
        const Program chinese;
        for (const Program* program : {&english, &chinese}) {
            program->write("cables.csv", "from,to\na,leaf\nb,leaf\n");
            program->write("flows.csv", "src,dst,bytes\na,b,1000\n");
        }
        const ProgramRun inEnglish = english.run(line.split(u' '));
        const ProgramRun inChinese = chinese.run(line.split(u' ') << "--language" << "zh_CN");
        VERIFY_STATUS(inEnglish, 0);
        VERIFY_STATUS(inChinese, 0);
        QVERIFY(!hasChinese(inEnglish.out + inEnglish.err));
        QVERIFY(hasChinese(inChinese.out + inChinese.err));
        QCOMPARE(withoutProse(inChinese.json()), withoutProse(inEnglish.json()));
        QCOMPARE(filesIn(chinese), filesIn(english));
        for (const QString& name : filesIn(english)) {
            if (name.endsWith(".csv"))
                QCOMPARE(cellsWithoutProse(chinese.read(name)), cellsWithoutProse(english.read(name)));
            else if (wordsItsFiles)
                QCOMPARE(withoutWording(chinese.read(name)), withoutWording(english.read(name)));
            else
                QCOMPARE(chinese.read(name), english.read(name));
        }
    }

    void shardsMadeInDifferentLanguagesMerge() {
        const Program program;
        program.write("cables.csv", "from,to\na,leaf\nb,leaf\n");
        program.write("flows.csv", "src,dst,demand\na,b,10\n");
        const QString study = "montecarlo cables.csv --traffic flows.csv --samples 8 --out shards";
        VERIFY_STATUS(program.run((study + " --shard 0/2").split(u' ')), 0);
        VERIFY_STATUS(program.run((study + " --shard 1/2 --language zh_CN").split(u' ')), 0);
        QCOMPARE(program.run("merge shards --json").number("samples"), 8);
    }

    void onlyTheWindowFollowsTheSystemAndTheSetting() {
        const Program program;
        const QByteArray system = qgetenv("LANGUAGE");
        const QByteArray settings = qgetenv("XDG_CONFIG_HOME");
        const auto restore = qScopeGuard([&] {
            qputenv("LANGUAGE", system);
            qputenv("XDG_CONFIG_HOME", settings);
        });
        qputenv("XDG_CONFIG_HOME", program.path({}).toUtf8());
        qputenv("LANGUAGE", "zh_CN");
        QVERIFY(hasChinese(program.run("--help").out));
        QVERIFY(!hasChinese(program.run("list").out));
        QVERIFY(hasChinese(program.run("list --language system").out));

        QVERIFY(QDir().mkpath(program.path("closeup")));
        program.write("closeup/closeup.conf", "[General]\nlanguage=en\n");
        QVERIFY(!hasChinese(program.run("--help").out));
        qputenv("LANGUAGE", "en_US");
        program.write("closeup/closeup.conf", "[General]\nlanguage=zh_CN\n");
        QVERIFY(hasChinese(program.run("--help").out));
        QVERIFY(!hasChinese(program.run("--help --language=en").out));
        QVERIFY(!hasChinese(program.run("list").out));
    }

    void everyBundledDescriptionAndUsageErrorsAreTranslated() {
        const Program program;
        const QJsonObject lists = program.run("list --json --language zh_CN").json();
        QVERIFY(lists["examples"].toArray().size() > 5);
        for (const auto& list : lists) {
            for (const auto& entry : list.toArray())
                QVERIFY2(hasChinese(entry.toObject()["description"].toString()),
                         qPrintable(entry.toObject()["name"].toString()));
        }
        VERIFY_CONTAINS(program.run("solve rails --fial x --language zh_CN").err, "最接近的是 --fail");
        const ProgramRun unknown = program.run("list --language zh");
        VERIFY_STATUS(unknown, 2);
        VERIFY_CONTAINS(unknown.err, "zh_CN");
    }

    void renderNeedsNoRuntimeFolder() {
        const QByteArray folder = qgetenv("XDG_RUNTIME_DIR");
        qunsetenv("XDG_RUNTIME_DIR");
        const ProgramRun run = Program().run("render fat-tree-8 --size 640x480 --out map.png");
        if (!folder.isEmpty())
            qputenv("XDG_RUNTIME_DIR", folder);
        QCOMPARE(run.err, "Wrote map.png\n");
    }
};

CLOSEUP_TEST_SUITE(LanguagesTest)

} // namespace closeup::test

#include "languages_test.moc"
