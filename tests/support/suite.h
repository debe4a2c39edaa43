#pragma once

#include "core/model/base/error.h"

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace closeup::test {

/// Makes a test class runnable under the name of its file, without the folder and the extension.
bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create);
/// Runs the suite named by the first argument, passing the rest to Qt Test; with no argument, every suite.
int runSuites(QStringList arguments);

/// The message of the InputError that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

/// Keeps text that may be part of a temporary.
inline QString copyOf(QString text) {
    return text;
}

} // namespace closeup::test

#define CLOSEUP_TEST_SUITE(Class)                                                                                      \
    const bool registered##Class = closeup::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 qPrintable(                                                                                           \
                     QString(#actual " is %1, not %2").arg(actualValue, 0, 'g', 12).arg(expectedValue, 0, 'g', 12)));  \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString wholeText = closeup::test::copyOf(text);                                                         \
        QVERIFY2(wholeText.contains(part), qPrintable("the text is: " + wholeText));                                   \
    } while (false)
