#pragma once

#include "core/model/base/error.h"

#include <QByteArray>
#include <QIODevice>
#include <QXmlStreamReader>

#include <memory>

struct zip;
struct zip_file;

namespace closeup {

/// The zip archive that a workbook is. All that is unpacked of it counts against the limit for a file.
class Package {
public:
    /// Throws InputError.
    Package(QString name, QByteArray bytes);

    const QString& name() const { return name_; }
    bool has(const QString& part) const;
    [[noreturn]] void refuseDamage(const QString& cause) const;
    [[noreturn]] void refuseUnpackedSize() const;

private:
    friend class PackagePart;

    QString name_;
    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    qint64 unpackedBytes_ = 0;
};

/// Walks the elements of one XML file of a package, unpacking it on the way. Every call throws InputError.
class PackagePart : private QIODevice {
public:
    PackagePart(Package& package, const QString& part);

    /// Moves to the next element, at any depth, inside the one at `depth`. The document itself is at 0.
    bool nextInside(int depth);
    int depth() const { return depth_; }
    bool is(QStringView element) const { return xml_.name() == element; }
    /// Whatever its namespace.
    QString attribute(QStringView name) const;
    /// Reads to the end of the element.
    QString text();

private:
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 maxSize) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    QXmlStreamReader::TokenType nextToken();

    Package& package_;
    QString part_;
    std::unique_ptr<zip_file, int (*)(zip_file*)> file_;
    QXmlStreamReader xml_;
    QString failure_;
    int depth_ = 0;
};

} // namespace closeup
