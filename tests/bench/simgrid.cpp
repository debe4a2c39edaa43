#include "tests/bench/simgrid.h"

#include "core/engine/solver/max_min.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTextStream>

namespace closeup::bench {
namespace {

/// SimGrid takes levels that are within its precision of 1e-5 for the same.
constexpr double simGridTolerance = 1e-4;

/// As tests/simgrid/main.cpp reads it.
QByteArray simGridInput(const Usage& usage, const std::vector<double>& capacities) {
    QByteArray input;
    QTextStream out(&input);
    out << capacities.size() << '\n';
    for (const double gbps : capacities)
        out << gbps << '\n';
    out << usage.streams.size();
    for (std::size_t stream = 0; stream < usage.streams.size(); ++stream) {
        out << '\n' << usage.streams.itemsOf(stream).size();
        for (const Resource resource : usage.streams.itemsOf(stream))
            out << ' ' << resource;
    }
    out << Qt::endl;
    return input;
}

} // namespace

Baseline solveWithSimGrid(const Routes& routes) {
    const QString program = QStandardPaths::findExecutable("closeup_simgrid", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        return {"SimGrid", {}};
    const std::vector<double> capacities = resourceCapacitiesGbps(routes.router->state());
    QProcess process;
    process.start(program, QStringList{"--log=root.thresh:warning"});
    process.write(simGridInput(routes.usage, capacities));
    process.closeWriteChannel();
    const bool isDone = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    require(isDone && process.exitCode() == 0, "SimGrid runs: " + process.readAllStandardError());

    QTextStream in(process.readAllStandardOutput());
    Timing timing;
    in >> timing.seconds >> timing.processorSeconds;
    const std::vector<double> loads =
        routes.usage.loads(maxMinRates(routes.usage, capacities, streamDemandsGbps(routes)));
    for (std::size_t resource = 0; resource < loads.size(); ++resource) {
        double gbps = 0;
        in >> gbps;
        require(in.status() == QTextStream::Ok &&
                    std::abs(gbps - loads[resource]) <= simGridTolerance * capacities[resource],
                "SimGrid loads every link as Closeup does");
    }
    return {"SimGrid's solve", timing};
}

} // namespace closeup::bench
