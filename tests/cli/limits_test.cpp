#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

namespace closeup::test {

/// Input past a limit is refused in that limit's name, by a program that may use 2 GB and no more.
class LimitsTest : public QObject {
    Q_OBJECT

    /// Rows give the way to make their input, so that only one is in memory at a time.
    using Input = std::function<QByteArray()>;

    static void capMemory() {
        // The sanitisers reserve terabytes of addresses.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        constexpr rlimit twoGigabytes{2'000'000'000, 2'000'000'000};
        setrlimit(RLIMIT_AS, &twoGigabytes);
#endif
    }

    static Input repeating(const QByteArray& start, const QByteArray& piece = {}, qsizetype times = 0) {
        return [=] { return QByteArray(start + piece.repeated(times)); };
    }

    static QByteArray aliasBomb() {
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 60; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        return bomb + "topology: *a59\n";
    }

    static Input rowsOfHosts(int count, const QByteArray& firstRows = {}) {
        return [=] {
            QByteArray table = "from,to,gbps\n" + firstRows;
            for (int host = 0; host < count; ++host)
                table += 'h' + QByteArray::number(host) + ",s,1\n";
            return table;
        };
    }

    /// 4,500 × 4,499 flows.
    static QByteArray fullMatrix() { return QByteArray(QByteArray("1,").repeated(4499) + "1\n").repeated(4500); }

    static void addRow(const char* name, const char* line, const Input& input, const char* said) {
        QTest::newRow(name) << QByteArray(line) << input << QString::fromUtf8(said);
    }

    static void addFabricRows() {
        const auto add = [](const char* name, const Input& input, const char* said) {
            addRow(name, "info ./in", input, said);
        };
        add("a hostlist", repeating("SwitchName=s Nodes=n[1-999999999]\n"), "in:1: the hostlist has more names than");
        add("a product of ranges", repeating("SwitchName=s Nodes=r[1-2000]n[1-2000]\n"), "limit of 1,048,576");
        add("two hostlists", repeating("SwitchName=s Nodes=a[1-600000]\nSwitchName=t Nodes=b[1-600000]\n"),
            "in:2: the hostlists together have more names than the limit of 1,048,576");
        add("one hostlist many times", repeating({}, "SwitchName=s Nodes=a[1-1000000]\n", 1000), "repeats included");
        add("many brackets", repeating("SwitchName=s Nodes=a", "[1]", 5'000'000), "64 pairs of brackets");
        add("long names", repeating("SwitchName=s Nodes=[1-1000000]", "x", 100'000), "longer than the limit");
        add("switches", repeating("SwitchName=s Switches=t[1-1000000]\n"), "limit of 262,144");
        add("a header of nodes", repeating("1000000000000 1 1\n0\n0 1 1Gbps 1us 0\n"), "the limit is 1,310,720");
        add("a header of links", repeating("2 1 1000000000000\n0\n0 1 1Gbps 1us 0\n"), "the limit is 16,777,216");
        add("a header of endpoints", repeating("1048578 1 1\n0\n0 1 1Gbps 1us 0\n"),
            "in:1: the file has more than the limit");
        add("rows of endpoints", rowsOfHosts(1'048'577), "the file has more than the limit of 1,048,576 endpoints");
        // The speed would be refused if any row were read before all were counted.
        add("rows that are counted first", rowsOfHosts(2'000'000, "a,s,0\n"),
            "1,048,576 endpoints and 262,144 switches");
        add(
            "a scenario's endpoints",
            [] {
                return QByteArray(R"({"version": 1, "fabric": {"nodes": [)" + QByteArray("{},").repeated(1'048'576) +
                                  "{}]}}");
            },
            "limit of 1,048,576 endpoints");
        add("rows of cables", repeating("from,to\n", "h,s\n", 16'777'217), "limit of 16,777,216 links");
        QByteArray subgraph = "{";
        for (int node = 0; node < 2000; ++node)
            subgraph += QByteArray::number(node) + ' ';
        subgraph += '}';
        add("edges between subgraphs", repeating("graph {" + subgraph + " -- " + subgraph + '}'),
            "limit of 1,048,576 links");
        add("YAML aliases", aliasBomb, "aliases expand to more than the limit");
        add("XML entities", repeating(R"(<!DOCTYPE graphml [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><graphml>&b;)"),
            "declares XML entities");
        add("nested JSON", repeating(R"({"version": )", "[", 1'000'000), "limit of 64");
        add("nested YAML", repeating("topology: ", "[", 1'000'000), "limit of 64");
        add("nested DOT", repeating("graph ", "{", 1'000'000), "limit of 64");
        add("nested XML", repeating("<graphml>", "<a>", 1'000'000), "limit of 64");
        add("a JSON list", repeating(R"({"version": [)", "0,", 20'000'000), "limit of 20,000,000");
        add("a line of commas", repeating({}, ",", 30'000'000), "in:1: a row is longer than the limit");
        add("a row of cells", repeating({}, "a,", 100'000), "in:1: a row has more than the limit");
    }

    static void addTrafficRows() {
        const auto add = [](const char* name, const Input& input, const char* said) {
            addRow(name, "solve megascale-12k --traffic ./in", input, said);
        };
        add("listed flows", repeating("src,dst\n", "0,1\n", 20'000'001), "limit of 20,000,000 listed flows");
        add("a matrix", fullMatrix, "limit of 20,000,000 listed flows");
        add("an htsim header", repeating("Nodes 2\nConnections 1000000000000\n"), "the limit is 20,000,000");
        add("an ns-3 header", repeating("1000000000000\n0 1 3 100 1 2\n"), "the limit is 20,000,000");
        add("commas as traffic", repeating({}, ",", 30'000'000), "in:1: a row is longer than the limit");
    }

private slots:
    void inputPastALimitIsRefused_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<Input>("input");
        QTest::addColumn<QString>("said");
        addFabricRows();
        addTrafficRows();
        addRow("sinfo", "info fat-tree-8 --down ./in",
               repeating("STATE NODELIST\ndown a[1-600000]\ndown b[1-600000]\n"),
               "in:3: the hostlists together have more names than the limit");
        addRow("a placement", "solve fat-tree-8 --job gpt-175b:placement=n[1-999999999]", {}, "limit of 1,048,576");
        addRow("a pattern", "solve megascale-12k --traffic permutation:flows=4096", {}, "20,000,000");
        addRow("three patterns",
               "solve megascale-12k --traffic permutation:flows=1000 --traffic permutation:flows=1000 --traffic ring",
               {}, "has 24,588,288 flows");
        addRow("queue pairs", "solve megascale-12k --traffic permutation:flows=16 --qps 128", {}, "20,000,000");
        addRow("a design", "design --gpus 1000000000000", {}, "1,048,576");
    }
    void inputPastALimitIsRefused() {
        QFETCH(QByteArray, line);
        QFETCH(Input, input);
        QFETCH(QString, said);
        const Program closeup;
        if (input)
            closeup.write("in", input());
        const ProgramRun run = closeup.run(line.constData(), {.prepare = capMemory});
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, said);
    }

    void aFilePastTheLimitIsNotRead() {
        const Program closeup;
        QFile sparse(closeup.path("in"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(1'000'000'001));
        const ProgramRun run = closeup.run("info ./in", {.prepare = capMemory});
        VERIFY_STATUS(run, 2);
        VERIFY_CONTAINS(run.err, "limit of 1 GB");
    }
};

CLOSEUP_TEST_SUITE(LimitsTest)

} // namespace closeup::test

#include "limits_test.moc"
