// libFuzzer's entry points. An input's first byte picks one of the target's parsers, and the rest is its text.
//     closeup_fuzz --list
//     closeup_fuzz --target=NAME [--seeds=FOLDER] [--cpu-seconds=N] [libFuzzer's own arguments]

#include "core/io/text/output_file.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/parsers.h"

#include <csignal>
#include <cstring>
#include <ctime>
#include <iostream>

extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t mostSize);

namespace closeup::fuzz {
namespace {

struct Tally {
    const Parser* parser = nullptr;
    qint64 runs = 0;
    qint64 accepted = 0;
};

std::vector<Tally> tallies;
/// libFuzzer's own limits count the wall clock, which says little on a busy machine.
double allowedCpuS = qInf();

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

QString argumentAfter(const QStringList& arguments, const QString& prefix) {
    const auto found = std::ranges::find_if(arguments, [&](const QString& each) { return each.startsWith(prefix); });
    return found == arguments.end() ? QString() : found->sliced(prefix.size());
}

void writeSeeds(const QString& folder) {
    std::vector<OutputFile> files;
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const Parser& parser = *tallies[index].parser;
        for (qsizetype seed = 0; seed < parser.seeds.size(); ++seed)
            files.push_back(
                {folder + '/' + parser.name + QString::number(seed), static_cast<char>(index) + parser.seeds[seed]});
    }
    writeFiles(files);
}

void setUp(const QStringList& arguments) {
    QStringList targets;
    for (const Parser& parser : allParsers()) {
        targets << parser.target;
        if (parser.target == argumentAfter(arguments, "--target="))
            tallies.push_back({&parser});
    }
    if (tallies.empty()) {
        targets.removeDuplicates();
        std::cout << qPrintable(targets.join(u'\n')) << '\n';
        std::exit(arguments.contains("--list") ? 0 : 2);
    }
    if (const QString folder = argumentAfter(arguments, "--seeds="); !folder.isEmpty())
        writeSeeds(folder);
    if (const QString seconds = argumentAfter(arguments, "--cpu-seconds="); !seconds.isEmpty())
        allowedCpuS = seconds.toDouble();
}

void finish() {
    for (const Tally& tally : tallies)
        std::cout << qPrintable(tally.parser->name) << ": " << tally.runs << " runs, " << tally.accepted
                  << " accepted\n";
    std::cout << "CPU time: " << qRound(cpuSeconds()) << " s\n" << std::flush;
    allowedCpuS = qInf();
    // To libFuzzer this means a graceful exit.
    std::raise(SIGUSR1);
}

void runOne(const QByteArray& input) {
    constexpr double mostCpuSEach = 10;
    Tally& tally = tallies[static_cast<uchar>(input[0]) % tallies.size()];
    const double startS = cpuSeconds();
    ++tally.runs;
    tally.accepted += accepts(*tally.parser, input.sliced(1)) ? 1 : 0;
    const double endS = cpuSeconds();
    require(endS - startS < mostCpuSEach, "a small input is quick to read");
    if (endS > allowedCpuS)
        finish();
}

} // namespace
} // namespace closeup::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    closeup::fuzz::setUp(QStringList(*words, *words + *count));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (size > 0)
        closeup::fuzz::runOne(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}

/// Qt compares the keywords, out of libFuzzer's sight, so most mutations work on words and lines. Half of those start
/// again from a seed, since a corpus drifts towards input that is refused at once.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t mostSize,
                                               unsigned seed) {
    using namespace closeup::fuzz;
    closeup::Random random(seed);
    const std::uint64_t way = random.below(3);
    if (size == 0 || way == 0)
        return LLVMFuzzerMutate(data, size, mostSize);
    if (way == 1)
        data[0] = static_cast<std::uint8_t>(random.below(tallies.size()));
    const QByteArrayList& seeds = tallies[data[0] % tallies.size()].parser->seeds;
    const QByteArray text = way == 1
                                ? seeds[static_cast<qsizetype>(random.below(seeds.size()))]
                                : QByteArray(reinterpret_cast<const char*>(data + 1), static_cast<qsizetype>(size - 1));
    const QByteArray changed = mutated(text, seeds, random);
    const std::size_t kept = std::min<std::size_t>(changed.size(), mostSize - 1);
    std::memcpy(data + 1, changed.constData(), kept);
    return kept + 1;
}
