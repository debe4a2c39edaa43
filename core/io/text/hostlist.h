#pragma once

#include <QStringList>

namespace closeup {

/// Expands a Slurm hostlist such as "login1,n[001-004,7],r[1-2]-s[1-3]". Throws InputError, with no location, for
/// bad syntax, or for more names than a fabric may have endpoints, which is found before any is made.
QStringList expandHostlist(QStringView list);

} // namespace closeup
