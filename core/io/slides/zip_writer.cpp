#include "core/io/slides/zip_writer.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <zip.h>

#include <memory>

namespace closeup {

QByteArray zipBytes(const std::vector<std::pair<QByteArray, QByteArray>>& files) {
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw InputError(Text::tr("there is not enough memory to pack the file"));
    };
    using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
    const Source buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(buffer != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    require(archive != nullptr);
    // The archive frees its source, which is read after that.
    zip_source_keep(buffer.get());
    for (const auto& [name, contents] : files) {
        zip_source_t* source = zip_source_buffer(archive.get(), contents.constData(), contents.size(), 0);
        const bool isAdded = source != nullptr && zip_file_add(archive.get(), name.constData(), source, 0) >= 0;
        if (!isAdded)
            zip_source_free(source);
        require(isAdded);
    }
    zip_t* closing = archive.release();
    if (zip_close(closing) != 0)
        archive.reset(closing);
    zip_stat_t status;
    require(archive == nullptr && zip_source_stat(buffer.get(), &status) == 0 && zip_source_open(buffer.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    require(zip_source_read(buffer.get(), bytes.data(), status.size) == bytes.size());
    return bytes;
}

} // namespace closeup
