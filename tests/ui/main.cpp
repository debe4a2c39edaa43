#include "tests/support/suite.h"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char** argv) {
    // CLOSEUP_TEST_PLATFORM=xcb shows the tests in real windows.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CLOSEUP_TEST_PLATFORM", "offscreen").toUtf8());
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return closeup::test::runSuites(QApplication::arguments());
}
