#pragma once

#include "core/io/evidence/counter_log.h"

#include <chrono>
#include <stop_token>

namespace closeup {

/// Holds the bearer token, if the server needs one.
constexpr auto tokenVariable = "CLOSEUP_PROMETHEUS_TOKEN";

bool isServerUrl(const QString& text);
/// Throws InputError unless it is an http or https address with no password, and each query is "COUNTER=QUERY".
void validateServer(const CounterServer& server);

/// One for each of exporterMetrics, as "COUNTER=QUERY". Errors and downs are counts, and the rest are per second.
QStringList readyQueries();
/// Puts a regular expression for the names of the fabric's switches and hosts, in quotes, in place of "$devices".
QString withDeviceNames(QString query, const Fabric& fabric);

struct FetchOptions {
    /// Unset for now.
    std::optional<double> atS{};
    /// For each query.
    std::chrono::milliseconds patience = std::chrono::seconds(20);
    std::stop_token stop{};
};

/// Asks a server for one moment of each query, and blocks until all are answered. It uses no proxy, checks
/// certificates, and follows no redirect to another origin. Throws InputError if any query fails, and Cancelled.
void fetchCounters(const CounterServer& server, const FetchOptions& options, const Fabric& fabric, CounterLog& log);

} // namespace closeup
