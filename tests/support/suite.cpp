#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace closeup::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create) {
    return suites().emplace(QFileInfo(file).baseName(), std::move(create)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace closeup::test
