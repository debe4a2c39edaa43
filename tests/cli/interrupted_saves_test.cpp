#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace closeup::test {

class InterruptedSavesTest : public QObject {
    Q_OBJECT

    /// Every ordinary file, hidden ones included.
    static QMap<QString, QByteArray> filesOf(const Program& closeup) {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(closeup.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            files[path] = closeup.read(path);
        }
        return files;
    }

    /// A write past `bytes` fails as on a full disk or, if the signal is not ignored, ends the program on the spot.
    static Ordeal withRoomFor(qsizetype bytes, bool isFatal) {
        return {.prepare = [=] {
            const rlimit room{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
            const rlimit noCoreFile{};
            setrlimit(RLIMIT_FSIZE, &room);
            setrlimit(RLIMIT_CORE, &noCoreFile);
            std::signal(SIGXFSZ, isFatal ? SIG_DFL : SIG_IGN);
        }};
    }

private slots:
    void aSaveThatIsCutShortLeavesTheOldFiles_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"export --out a.closeup", "export --out a.csv", "export --out a.dot",
                                 "export --out a.graphml", "solve --traffic permutation:flows=16 --out folder",
                                 "sweep --each core --out folder", "render --size 600x400 --out a.png",
                                 "render --size 600x400 --out a.svg", "render --size 600x400 --out a.pdf",
                                 "deck --size 600x400 --out a.png", "report --no-measures --out a.html"})
            QTest::newRow(line) << line;
    }
    void aSaveThatIsCutShortLeavesTheOldFiles() {
        QFETCH(QString, line);
        const QStringList arguments = QProcess::splitCommand(line) << "fat-tree-8";
        const Program closeup;
        const ProgramRun whole = closeup.run(arguments);
        VERIFY_STATUS(whole, 0);
        // All but the largest file fit, and that one nearly does.
        qsizetype room = 0;
        QMap<QString, QByteArray> old = filesOf(closeup);
        for (auto file = old.begin(); file != old.end(); ++file) {
            room = std::max(room, file->size() - 20);
            *file = "old";
            closeup.write(file.key(), *file);
        }

        const ProgramRun full = closeup.run(arguments, withRoomFor(room, false));
        VERIFY_STATUS(full, 2);
        VERIFY_CONTAINS(full.err, "the file cannot be written");
        QCOMPARE(filesOf(closeup), old);

        QCOMPARE(closeup.run(arguments, withRoomFor(room, true)).status, -1);
        QCOMPARE(filesOf(closeup), old);
    }

    /// A pipe in place of flows.csv holds the program still, with links.csv written but not yet in place.
    void aKillBetweenTwoFilesLeavesTheOldOnes() {
        const Program closeup;
        closeup.write("out/links.csv", "old");
        closeup.write("out/summary.csv", "old");
        const QMap<QString, QByteArray> old = filesOf(closeup);
        const QByteArray pipePath = QFile::encodeName(closeup.path("out/flows.csv"));
        QCOMPARE(mkfifo(pipePath.constData(), 0600), 0);
        pollfd reader{open(pipePath.constData(), O_RDONLY | O_NONBLOCK), POLLIN, 0};
        const auto killOnceWriting = [&](QProcess& process) {
            constexpr int patienceMs = 300'000;
            poll(&reader, 1, patienceMs);
            process.kill();
        };
        const ProgramRun run =
            closeup.run("solve fat-tree-8 --traffic permutation:flows=256 --out out", {.interfere = killOnceWriting});
        close(reader.fd);
        QVERIFY((reader.revents & POLLIN) != 0);
        QCOMPARE(run.status, -1);
        QCOMPARE(filesOf(closeup), old);
    }
};

CLOSEUP_TEST_SUITE(InterruptedSavesTest)

} // namespace closeup::test

#include "interrupted_saves_test.moc"
