#pragma once

#include "core/io/text/text_file.h"
#include "core/model/scenario/scenario.h"

#include <functional>
#include <stdexcept>

/// Every parser, with what must hold of it. libFuzzer and the seeded property test both work from this one table.
namespace closeup::fuzz {

struct Parser {
    QString name;
    /// Valid inputs, from which the others are mutated.
    QByteArrayList seeds;
    /// Throws InputError if the parser refuses the input, and anything else for a fault.
    std::function<void(const QByteArray&)> check;
};

const std::vector<Parser>& allParsers();
/// Whether the parser took the input. A fault is thrown on.
bool accepts(const Parser& parser, const QByteArray& input);

std::vector<Parser> fabricParsers();
std::vector<Parser> listParsers();
std::vector<Parser> optionParsers();
std::vector<Parser> documentParsers();

// What the checks share.

void require(bool holds, const QString& promise);
/// Runs work on what a parser has accepted, for which a refusal is a fault.
void requireNoRefusal(const QString& what, const std::function<void()>& work);

/// Reads the input as a file, and requires that a refusal names that file.
template <class Read>
auto readAsFile(const QByteArray& input, const Read& read) {
    try {
        return read(decodeText("input", input));
    } catch (const InputError& error) {
        require(!error.where().file.isEmpty(), "a refusal names the file: " + error.message());
        throw;
    }
}

/// A file under tests/data.
QByteArray fixture(const QString& relative);
/// The fabric of every-feature.closeup with nothing on it: servers, rails, ports, a plane and a shared name.
const Scenario& smallScenario();

/// Requires that a table or a graph that Closeup wrote is read again, and passes `compare`.
void requireReadable(const QByteArray& written, const std::function<void(const TextFile&)>& compare);
/// Saving and opening gives the same scenario.
void requireSavable(const Scenario& scenario);
/// Evaluation either refuses the scenario or gives finite figures. One that would take long is left alone.
void requireSoundFigures(const Scenario& scenario);

} // namespace closeup::fuzz
