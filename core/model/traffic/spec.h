#pragma once

#include "core/model/fabric/element.h"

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

/// As resolveName, but an endpoint may also be given by its index.
Elements resolveEndpointsOrName(const Fabric& fabric, const QString& text);

} // namespace closeup
