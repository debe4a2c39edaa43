#include "core/io/text/input_files.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QFile>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

namespace closeup {
namespace {

struct InputRegister {
    std::mutex mutex;
    /// By path rather than by inode, since an editor saves a file as a new one.
    std::multimap<std::filesystem::path, InputFile> files;
    std::set<std::filesystem::path> permitted;
};

InputRegister& inputRegister() {
    static InputRegister inputs;
    return inputs;
}

/// Also sees through "new/../links.csv", where the folder "new" is yet to be made.
std::filesystem::path resolvedPath(const QString& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(QFile::encodeName(path).toStdString(), ignored),
                                             ignored);
}

/// Pipes and devices lose nothing by being written to.
const InputFile* findInput(const InputRegister& inputs, const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored))
        return nullptr;
    const auto found = std::ranges::find_if(
        inputs.files, [&](const auto& each) { return std::filesystem::equivalent(each.first, path, ignored); });
    return found == inputs.files.end() ? nullptr : &found->second;
}

} // namespace

void noteInputFile(const InputFile& file) {
    const std::filesystem::path path = resolvedPath(file.name);
    InputRegister& inputs = inputRegister();
    const std::scoped_lock lock(inputs.mutex);
    const auto [first, last] = inputs.files.equal_range(path);
    if (std::none_of(first, last, [&](const auto& each) { return each.second == file; }))
        inputs.files.emplace(path, file);
}

std::vector<InputFile> inputFiles() {
    InputRegister& inputs = inputRegister();
    const std::scoped_lock lock(inputs.mutex);
    std::vector<InputFile> files;
    files.reserve(inputs.files.size());
    for (const auto& each : inputs.files)
        files.push_back(each.second);
    return files;
}

bool isInputFile(const QString& path) {
    InputRegister& inputs = inputRegister();
    const std::scoped_lock lock(inputs.mutex);
    return findInput(inputs, resolvedPath(path)) != nullptr;
}

void permitOverwrite(const QString& path) {
    InputRegister& inputs = inputRegister();
    const std::scoped_lock lock(inputs.mutex);
    inputs.permitted.insert(resolvedPath(path));
}

void requireNoInput(const QString& path) {
    const std::filesystem::path resolved = resolvedPath(path);
    InputRegister& inputs = inputRegister();
    const std::scoped_lock lock(inputs.mutex);
    if (const InputFile* input = inputs.permitted.contains(resolved) ? nullptr : findInput(inputs, resolved))
        throw InputError({path}, Text::tr("this would overwrite the input file %1, so nothing was written. Choose "
                                          "another name or folder; on the command line, --overwrite replaces it")
                                     .arg(input->name));
}

void endOverwrite(const QString& path) {
    InputRegister& inputs = inputRegister();
    const std::scoped_lock lock(inputs.mutex);
    inputs.permitted.erase(resolvedPath(path));
}

} // namespace closeup
