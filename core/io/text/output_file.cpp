#include "core/io/text/output_file.h"

#include "core/io/text/input_files.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>
#include <memory>

namespace closeup {
namespace {

[[noreturn]] void refuseOutput(const QString& path, const QString& cause) {
    throw InputError({path}, Text::tr("the file cannot be written: %1").arg(cause));
}

void writeAll(QFileDevice& file, const OutputFile& output) {
    // QSaveFile::commit does not notice a full disk while it flushes.
    if (!file.open(QIODevice::WriteOnly) || file.write(output.contents) != output.contents.size() || !file.flush())
        refuseOutput(output.path, file.errorString());
}

/// New contents, complete on disk beside the file that they will replace.
class StagedFile {
public:
    explicit StagedFile(const OutputFile& output) : file_(output.path) {
        requireNoInput(output.path);
        const QFileInfo info(output.path);
        if (info.isDir())
            refuseOutput(output.path, Text::tr("it is a folder"));
        if (!info.dir().exists())
            refuseOutput(output.path, Text::tr("its folder does not exist"));
        existed_ = info.exists();
        target_ = existed_ ? info.filesystemCanonicalFilePath() : info.filesystemAbsoluteFilePath();
        if (existed_ && !info.isFile()) {
            // A pipe or a device must be written to, not replaced.
            QFile device(output.path);
            writeAll(device, output);
        } else {
            writeAll(file_, output);
        }
    }

    ~StagedFile() {
        std::error_code ignored;
        if (!backup_.empty())
            std::filesystem::remove(backup_, ignored);
    }

    /// Gives the old contents a second name, so that undo() can bring them back.
    void keepOld() {
        if (!existed_ || !file_.isOpen())
            return;
        backup_ = target_.parent_path() / ('.' + QUuid::createUuid().toString(QUuid::Id128)).toStdString();
        std::error_code error;
        std::filesystem::create_hard_link(target_, backup_, error);
        if (error && !std::filesystem::copy_file(target_, backup_, error))
            refuseOutput(file_.fileName(), QString::fromStdString(error.message()));
    }

    void commit() {
        if (!file_.isOpen())
            return;
        if (!file_.commit())
            refuseOutput(file_.fileName(), file_.errorString());
        committed_ = true;
        endOverwrite(file_.fileName());
    }

    void undo() {
        std::error_code ignored;
        if (committed_ && existed_)
            std::filesystem::rename(backup_, target_, ignored);
        else if (committed_)
            std::filesystem::remove(target_, ignored);
    }

private:
    QSaveFile file_;
    std::filesystem::path target_;
    std::filesystem::path backup_;
    bool existed_ = false;
    bool committed_ = false;
};

} // namespace

void writeFile(const QString& path, const QByteArray& contents) {
    StagedFile({path, contents}).commit();
}

void writeFiles(const std::vector<OutputFile>& files) {
    // Before any folder is made.
    for (const OutputFile& output : files)
        requireNoInput(output.path);
    std::vector<std::unique_ptr<StagedFile>> staged;
    for (const OutputFile& output : files) {
        const QString folder = QFileInfo(output.path).path();
        if (!QDir().mkpath(folder))
            throw InputError({folder}, QFileInfo::exists(folder) ? Text::tr("this is a file, and a folder is needed")
                                                                 : Text::tr("the folder cannot be made"));
        staged.push_back(std::make_unique<StagedFile>(output));
    }
    // Only once the slow part is over, so that a kill leaves no second names behind.
    for (const auto& file : staged)
        file->keepOld();
    try {
        for (const auto& file : staged)
            file->commit();
    } catch (const InputError&) {
        for (const auto& file : staged)
            file->undo();
        throw;
    }
}

} // namespace closeup
