#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace closeup {

struct OutputFile {
    QString path;
    QByteArray contents;
};

/// Replaces a file in one step. Throws InputError, leaving any old file whole, if it cannot.
void writeFile(const QString& path, const QByteArray& contents);

/// Writes all of the files or none: after an InputError every old file is as it was. Missing folders are made.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace closeup
