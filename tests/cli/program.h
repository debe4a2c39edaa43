#pragma once

#include <QDir>
#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

#include <functional>

class QProcess;

namespace closeup::test {

struct ProgramRun {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;

    /// Empty unless standard output is one JSON object and nothing else.
    QJsonObject json() const;
    /// NaN unless that object has a number under this key; dots lead into nested objects.
    double number(const QString& key) const;
};

/// What a run is put through.
struct Ordeal {
    /// In the new process, before the program starts: the place for setrlimit.
    std::function<void()> prepare{};
    /// In the test, once the program has started.
    std::function<void(QProcess&)> interfere{};
};

/// Runs the built program, with no display, in a temporary folder of its own.
class Program {
public:
    ProgramRun run(const QStringList& arguments, const Ordeal& ordeal = {}) const;
    /// The arguments as one line, with double quotes around any that holds a space.
    ProgramRun run(const char* line, const Ordeal& ordeal = {}) const;

    QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }
    void write(const QString& name, const QByteArray& contents) const;
    /// Empty if there is no such file.
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

} // namespace closeup::test

#define VERIFY_STATUS(run, expected) QVERIFY2((run).status == (expected), qPrintable((run).err))
