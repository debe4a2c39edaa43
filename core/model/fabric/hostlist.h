#pragma once

#include "core/model/fabric/element.h"
#include "core/model/fabric/name_tally.h"

namespace closeup {

/// The names in a Slurm hostlist such as "gpu[01-04,07],r[1-2]n[1-8]", in order. Commas and line breaks part the
/// entries. Text in double quotes is taken as it stands, and keeps its quotes.
/// Throws InputError for a malformed list, or, before making it, for one with more names than a fabric has endpoints.
QStringList expandHostlist(QStringView hostlist);
/// How many entries that would make, blank ones included. Throws as expandHostlist does.
qint64 countHostlist(QStringView hostlist);

/// Counts the different names of a file's hostlists, so that lists which pass a limit only together are refused before
/// any is expanded.
class HostCensus {
public:
    explicit HostCensus(qint64 maxNames) : maxNames_(maxNames) {}

    /// Throws InputError, with no location.
    void add(QStringView hostlist);

private:
    qint64 maxNames_;
    /// Nothing is spelled out until there are enough names, repeats included, to pass the limit.
    QStringList uncounted_;
    NameTally tally_;
    double mentions_ = 0;
    double letters_ = 0;
};

/// A short hostlist that expands to the same names in the same order.
QString compressHostlist(const QStringList& names);
QString hostlistOf(const Fabric& fabric, const Elements& servers);

} // namespace closeup
