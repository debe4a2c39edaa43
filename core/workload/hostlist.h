#pragma once

#include "core/fabric/element.h"

namespace closeup {

/// The names in a Slurm hostlist such as "gpu[01-04,07],r[1-2]n[1-8]", in order. Commas and line breaks part the
/// entries. Text in double quotes is taken as it stands, and keeps its quotes.
/// Throws InputError for a malformed list, or, before making it, for one with more names than a fabric has endpoints.
QStringList expandHostlist(QStringView hostlist);

/// A short hostlist that expands to the same names in the same order.
QString compressHostlist(const QStringList& names);
QString hostlistOf(const Fabric& fabric, const Elements& servers);

} // namespace closeup
