// libFuzzer's entry points.
//     closeup_fuzz --list
//     closeup_fuzz --parser=NAME [--seeds=FOLDER] [--cpu-seconds=N] [libFuzzer's own arguments]

#include "core/io/text/output_file.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/parsers.h"

#include <csignal>
#include <cstring>
#include <ctime>
#include <iostream>

extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace closeup::fuzz {
namespace {

struct FuzzRun {
    const Parser* parser = nullptr;
    qint64 inputs = 0;
    qint64 accepted = 0;
    /// libFuzzer's own limits count the wall clock, which says little on a busy machine.
    double allowedCpuS = qInf();
};

FuzzRun fuzzRun;

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

QString argumentAfter(const QStringList& arguments, const QString& prefix) {
    const auto found = std::ranges::find_if(arguments, [&](const QString& each) { return each.startsWith(prefix); });
    return found == arguments.end() ? QString() : found->sliced(prefix.size());
}

void writeSeeds(const QString& folder) {
    std::vector<OutputFile> files;
    for (const QByteArray& seed : fuzzRun.parser->seeds)
        files.push_back({folder + "/seed" + QString::number(files.size()), seed});
    writeFiles(files);
}

void setUp(const QStringList& arguments) {
    const auto found = std::ranges::find(allParsers(), argumentAfter(arguments, "--parser="), &Parser::name);
    if (found == allParsers().end()) {
        for (const Parser& parser : allParsers())
            std::cout << qPrintable(parser.name) << '\n';
        std::exit(arguments.contains("--list") ? 0 : 2);
    }
    fuzzRun.parser = &*found;
    if (const QString folder = argumentAfter(arguments, "--seeds="); !folder.isEmpty())
        writeSeeds(folder);
    if (const QString seconds = argumentAfter(arguments, "--cpu-seconds="); !seconds.isEmpty())
        fuzzRun.allowedCpuS = seconds.toDouble();
}

void finish() {
    std::cout << qPrintable(fuzzRun.parser->name) << ": " << fuzzRun.inputs << " inputs, " << fuzzRun.accepted
              << " accepted, " << qRound(cpuSeconds()) << " s\n"
              << std::flush;
    fuzzRun.allowedCpuS = qInf();
    // To libFuzzer this means a graceful exit.
    std::raise(SIGUSR1);
}

void runOne(const QByteArray& input) {
    constexpr double maxCpuSEach = 10;
    const double startS = cpuSeconds();
    ++fuzzRun.inputs;
    fuzzRun.accepted += accepts(*fuzzRun.parser, input) ? 1 : 0;
    const double endS = cpuSeconds();
    require(endS - startS < maxCpuSEach, "a small input is quick to read");
    if (endS > fuzzRun.allowedCpuS)
        finish();
}

} // namespace
} // namespace closeup::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    closeup::fuzz::setUp(QStringList(*words, *words + *count));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    closeup::fuzz::runOne(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}

/// Qt compares the keywords, out of libFuzzer's sight, so most mutations work on words and lines. Half of those start
/// again from a seed, since a corpus drifts towards input that is refused at once.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    using namespace closeup::fuzz;
    closeup::Random random(seed);
    const std::uint64_t way = random.below(3);
    if (size == 0 || way == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    const QByteArrayList& seeds = fuzzRun.parser->seeds;
    const QByteArray text = way == 1 ? seeds[static_cast<qsizetype>(random.below(seeds.size()))]
                                     : QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QByteArray changed = mutated(text, seeds, random);
    const std::size_t kept = std::min<std::size_t>(changed.size(), maxSize);
    std::memcpy(data, changed.constData(), kept);
    return kept;
}
