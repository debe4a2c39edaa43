#include "core/io/scenario/scenario_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace closeup::test {
namespace {

/// The paths of the values in `released` that `saved` lacks or has changed. It may have more.
QStringList lostValues(const QJsonValue& released, const QJsonValue& saved, const QString& path) {
    QStringList lost;
    if (released.isObject()) {
        for (const QString& key : released.toObject().keys())
            lost << lostValues(released[key], saved[key], path + '.' + key);
    } else if (released.isArray()) {
        for (qsizetype index = 0; index < released.toArray().size(); ++index)
            lost << lostValues(released[index], saved[index], path + '.' + QString::number(index));
    } else if (released != saved && path != ".version") {
        lost << path;
    }
    return lost;
}

} // namespace

/// The files under tests/data/released were saved by the release that names their folder. Never edit them.
class ReleasedFilesTest : public QObject {
    Q_OBJECT
private slots:
    void eachOpensWhole_data() {
        QTest::addColumn<QString>("path");
        QDirIterator files(dataPath("released"), {"*.closeup"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section(u'/', -2))) << path;
        }
    }
    void eachOpensWhole() {
        QFETCH(QString, path);
        const TextFile file = readTextFile(path);
        const QJsonObject released = QJsonDocument::fromJson(file.text.toUtf8()).object();
        const QJsonObject saved = QJsonDocument::fromJson(scenarioText(readScenario(file))).object();
        QVERIFY(released.contains("fabric"));
        QCOMPARE(lostValues(released, saved, {}).join(u' '), "");
    }
};

CLOSEUP_TEST_SUITE(ReleasedFilesTest)

} // namespace closeup::test

#include "released_files_test.moc"
