#pragma once

#include "core/fabric/element.h"

namespace closeup {

/// Text of the form "name:key=value,key=value", in which patterns and jobs are given.
struct Spec {
    QString name;
    std::vector<std::pair<QString, QString>> settings;
};

/// A comma that is in double quotes or square brackets, or that no "key=" follows, belongs to the value.
/// Throws InputError for a setting with no value, or one given twice.
Spec parseSpec(const QString& text);
QString specText(const Spec& spec);

/// A finite number. Throws InputError, naming the key.
double specNumber(const QString& key, const QString& value);
/// As specNumber, with an optional unit: "100MB", "1GiB".
double specBytes(const QString& key, const QString& value);
void requireInRange(const QString& key, double value, double least, double most, bool whole);
/// As resolveName, but an endpoint may also be given by its index.
Elements resolveEndpointsOrName(const Fabric& fabric, const QString& text);

} // namespace closeup
