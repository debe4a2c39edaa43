#include "core/io/workbook/package.h"

#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <zip.h>

namespace closeup {

Package::Package(QString name, QByteArray bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)), archive_(nullptr, zip_discard) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, &error);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    const QString cause = archive_ ? QString() : QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!archive_) {
        zip_source_free(source);
        refuseDamage(cause);
    }
}

bool Package::has(const QString& part) const {
    return zip_name_locate(archive_.get(), part.toUtf8().constData(), 0) >= 0;
}

void Package::refuseDamage(const QString& cause) const {
    throw InputError(
        {name_}, Text::tr("the workbook is damaged or cut off (%1). Open it, and choose File > Save As").arg(cause));
}

void Package::refuseUnpackedSize() const {
    throw InputError(
        {name_}, Text::tr("unpacked, the workbook is larger than the limit of %1").arg(formatBytes(limits::fileBytes)));
}

PackagePart::PackagePart(Package& package, const QString& part)
    : package_(package), part_(part),
      file_(zip_fopen(package.archive_.get(), part.toUtf8().constData(), 0), zip_fclose) {
    zip_stat_t stated;
    if (!file_ || zip_stat(package.archive_.get(), part.toUtf8().constData(), 0, &stated) != 0)
        package.refuseDamage(part + ": " + QString::fromUtf8(zip_strerror(package.archive_.get())));
    if (stated.size > static_cast<zip_uint64_t>(limits::fileBytes - package.unpackedBytes_))
        package.refuseUnpackedSize();
    open(ReadOnly);
    xml_.setDevice(this);
}

/// The stated size may be false, so the bytes are counted too. Nothing may be thrown through Qt's reader.
qint64 PackagePart::readData(char* data, qint64 maxSize) {
    const qint64 size = zip_fread(file_.get(), data, maxSize);
    if (size < 0)
        failure_ = QString::fromUtf8(zip_file_strerror(file_.get()));
    else
        package_.unpackedBytes_ += size;
    return package_.unpackedBytes_ > limits::fileBytes ? -1 : size;
}

QXmlStreamReader::TokenType PackagePart::nextToken() {
    const QXmlStreamReader::TokenType token = xml_.readNext();
    if (package_.unpackedBytes_ > limits::fileBytes)
        package_.refuseUnpackedSize();
    depth_ += token == QXmlStreamReader::StartElement ? 1 : token == QXmlStreamReader::EndElement ? -1 : 0;
    // No workbook has a DTD, whose entities could grow past any limit.
    if (token == QXmlStreamReader::DTD || depth_ > limits::nestingDepth)
        package_.refuseDamage(part_);
    if (xml_.hasError() || !failure_.isEmpty())
        package_.refuseDamage(part_ + ": " + (failure_.isEmpty() ? xml_.errorString() : failure_));
    return token;
}

bool PackagePart::nextInside(int depth) {
    while (depth_ >= depth && !xml_.isEndDocument()) {
        if (nextToken() == QXmlStreamReader::StartElement)
            return true;
    }
    return false;
}

QString PackagePart::attribute(QStringView name) const {
    for (const QXmlStreamAttribute& each : xml_.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

QString PackagePart::text() {
    QString all;
    for (const int own = depth_; depth_ >= own;) {
        if (nextToken() == QXmlStreamReader::Characters)
            all += xml_.text();
    }
    return all;
}

} // namespace closeup
