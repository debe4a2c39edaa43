#include "tests/cli/program.h"

#include "core/io/text/input_files.h"
#include "core/io/text/output_file.h"
#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QProcess>

namespace closeup::test {

QJsonObject ProgramRun::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

double ProgramRun::number(const QString& key) const {
    QJsonValue value = json();
    for (const QString& step : key.split(u'.'))
        value = value.toObject().value(step);
    return value.toDouble(qQNaN());
}

ProgramRun Program::run(const QStringList& arguments, const Ordeal& ordeal) const {
    constexpr int hangMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.setChildProcessModifier(ordeal.prepare);
    process.start(programPath(), arguments);
    if (ordeal.interfere && process.waitForStarted())
        ordeal.interfere(process);
    const bool ended = process.waitForFinished(hangMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun Program::run(const char* line, const Ordeal& ordeal) const {
    return run(QProcess::splitCommand(QString::fromUtf8(line)), ordeal);
}

void Program::write(const QString& name, const QByteArray& contents) const {
    permitOverwrite(path(name));
    writeFiles({{path(name), contents}});
}

QByteArray Program::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace closeup::test
