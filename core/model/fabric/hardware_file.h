#pragma once

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <stdexcept>

namespace closeup {

/// A catalogue of resources/hardware, by its file's name.
inline QJsonObject readHardwareFile(const QString& name) {
    QFile file(":/hardware/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error(name.toStdString() + " is not built in");
    return QJsonDocument::fromJson(file.readAll()).object();
}

} // namespace closeup
