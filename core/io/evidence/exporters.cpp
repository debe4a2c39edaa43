// The metrics of Prometheus's exporters, and the text in which they serve them.

#include "core/io/evidence/exporters.h"

#include "core/io/evidence/counter_forms.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

namespace closeup {
namespace {

constexpr double stuckWaits = UINT32_MAX;
constexpr double stuckBytes = 4 * stuckWaits;

constexpr std::array<ExporterMetric, 27> allExporterMetrics{{
    {"node_infiniband_port_data_transmitted_bytes_total", Counter::TxBytes, stuckBytes},
    {"node_infiniband_port_data_received_bytes_total", Counter::RxBytes, stuckBytes},
    {"node_infiniband_port_transmit_wait_total", Counter::XmitWait, stuckWaits},
    {"node_infiniband_symbol_error_total", Counter::Errors},
    {"node_infiniband_port_errors_received_total", Counter::Errors},
    {"node_infiniband_link_downed_total", Counter::LinkDowns},
    {"node_network_transmit_bytes_total", Counter::TxBytes},
    {"node_network_receive_bytes_total", Counter::RxBytes},
    {"node_network_receive_errs_total", Counter::Errors},
    {"node_ethtool_transmitted_bytes_phy", Counter::TxBytes},
    {"node_ethtool_received_bytes_phy", Counter::RxBytes},
    {"node_ethtool_received_prio3_pause_duration", Counter::RxPauseUs},
    {"node_ethtool_transmitted_prio3_pause_duration", Counter::TxPauseUs},
    {"infiniband_(switch|hca)_port_transmit_data_bytes_total", Counter::TxBytes, stuckBytes},
    {"infiniband_(switch|hca)_port_receive_data_bytes_total", Counter::RxBytes, stuckBytes},
    {"infiniband_(switch|hca)_port_transmit_wait_total", Counter::XmitWait, stuckWaits},
    {"infiniband_(switch|hca)_port_symbol_error_total", Counter::Errors},
    {"infiniband_(switch|hca)_port_receive_errors_total", Counter::Errors},
    {"infiniband_(switch|hca)_port_link_downed_total", Counter::LinkDowns},
    {"ifHCOutOctets", Counter::TxBytes},
    {"ifHCInOctets", Counter::RxBytes},
    {"ifInErrors", Counter::Errors},
    {".*interface_state_counters_out_octets", Counter::TxBytes},
    {".*interface_state_counters_in_octets", Counter::RxBytes},
    {".*interface_state_counters_in_errors", Counter::Errors},
    {"sonic_interface_transmit_bytes_total", Counter::TxBytes},
    {"sonic_interface_receive_bytes_total", Counter::RxBytes},
}};

const ExporterMetric* exporterMetricNamed(const QString& name) {
    const auto* const found = std::ranges::find_if(allExporterMetrics, [&](const ExporterMetric& metric) {
        return QRegularExpression(QRegularExpression::anchoredPattern(metric.name)).match(name).hasMatch();
    });
    return found == allExporterMetrics.end() ? nullptr : found;
}

QMap<QString, QString> labelsIn(const QString& text) {
    static const QRegularExpression label(R"re((\w+)\s*=\s*"((?:[^"\\]++|\\.)*+)")re");
    static const QRegularExpression escape(R"(\\(["\\]))");
    QMap<QString, QString> labels;
    for (const QRegularExpressionMatch& match : label.globalMatch(text))
        labels.insert(match.captured(1), match.captured(2).replace(escape, "\\1"));
    return labels;
}

} // namespace

std::span<const ExporterMetric> exporterMetrics() {
    return allExporterMetrics;
}

PortName portOfSeries(const QMap<QString, QString>& labels, const PortLookup& lookup, const QString& device) {
    static const QRegularExpression portNumber(R"(:\d+$)");
    const auto firstOf = [&](std::initializer_list<const char*> keys) {
        const auto* const key =
            std::ranges::find_if(keys, [&](const char* each) { return !labels.value(each).isEmpty(); });
        return key == keys.end() ? QString() : labels[*key];
    };
    PortName name{.port = firstOf({"port", "ifName", "interface_name", "interface", "ifDescr"})};
    // The first that the fabric knows. "device" comes last, for node_exporter means an interface by it.
    for (const char* key : {"guid", "switch", "hostname", "host", "nodename", "node", "source", "target", "instance"}) {
        const QString value = labels.value(key).remove(portNumber);
        const bool isKnown = lookup.device(value).has_value();
        if (isKnown || name.device.isEmpty())
            name.device = value;
        if (isKnown)
            break;
    }
    if (name.device.isEmpty())
        name.device = device;
    if (!name.port.isEmpty() && lookup.device(labels.value("device")))
        name.device = labels["device"];
    else if (!labels.contains("guid"))
        name.adapter = labels.value("device");
    return name;
}

bool isPrometheusText(const TextFile& file) {
    static const QRegularExpression line(
        R"(^# TYPE \w+ (?:counter|gauge|untyped)$|^[A-Za-z_]\w*\{\w+=".*\} \S+(?: \d+)?$)");
    return hasLineMatching(file, line);
}

void readPrometheusText(const CounterFile& input, CounterLog& log) {
    static const QRegularExpression sample(R"(^([A-Za-z_:][\w:]*)\s*(\{.*\})?\s+(\S+)(?:\s+(\d+))?$)");
    static const QRegularExpression clock(R"(^node_time_seconds (\S+)$)", QRegularExpression::MultilineOption);
    const double clockS = clock.match(input.file.text).capturedView(1).toDouble();
    QHash<QString, const ExporterMetric*> metrics;
    for (LineReader lines(input.file); lines.next();) {
        if (lines.line().startsWith(u'#'))
            continue;
        const QRegularExpressionMatch match = sample.match(lines.line().toString());
        const QString name = match.captured(1);
        const ExporterMetric* metric =
            metrics.contains(name) ? metrics[name] : (metrics[name] = exporterMetricNamed(name));
        bool isNumber = false;
        const double value = match.capturedView(3).toDouble(&isNumber);
        if (metric == nullptr || !isNumber) {
            log.skip(lines.where(), Text::tr("Lines that hold no counter of a port"), lines.line());
            continue;
        }
        const PortName port = portOfSeries(labelsIn(match.captured(2)), log.lookup(), input.device);
        if (port.device.isEmpty())
            refuseNamelessOutput(lines.where());
        const double timeS = match.hasCaptured(4) ? match.capturedView(4).toDouble() / 1000 : clockS;
        log.add(log.findPort(port), metric->counter,
                {.value = value, .timeS = timeS > 0 ? timeS : CounterValue::unknown, .isPart = true});
    }
}

} // namespace closeup
