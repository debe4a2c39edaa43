#include "tests/support/hardware_reference.h"

#include "core/model/design/designer.h"
#include "tests/support/jobs.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace closeup::test {
namespace {

const RoutingSettings adaptiveRouting{RoutingMode::Adaptive};

QJsonValue hardwareMeasurements(const QString& key) {
    QFile file(dataPath("collectives.json"));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("tests/data/collectives.json cannot be read");
    return QJsonDocument::fromJson(file.readAll())[key];
}

/// `hardware` has values of designParameters.
FabricState twoTierCluster(const QString& gpu, int gpus, std::map<QString, double> hardware = {}) {
    hardware.insert({{"gpu", static_cast<double>(gpuNamed(gpu))}, {"gpus", gpus}, {"tiers", 2}, {"ports", 128}});
    return FabricState(buildDesign(briefWith(hardware)));
}

/// The pairs of size and bandwidth by which a series is judged.
std::map<double, double> judgedPoints(const QJsonArray& points) {
    std::map<double, double> judged;
    for (const double log2Bytes : {22, 26, 30, 34}) {
        QJsonArray nearest = points.first().toArray();
        const auto distance = [&](const QJsonArray& point) {
            return std::abs(std::log2(point[0].toDouble()) - log2Bytes);
        };
        for (const auto& point : points)
            nearest = distance(point.toArray()) < distance(nearest) ? point.toArray() : nearest;
        judged[nearest[0].toDouble()] = nearest[1].toDouble();
    }
    return judged;
}

/// One layer of DeepSeek-V3's experts, and one sequence on each GPU.
JobsResultPtr timedExpertLayer(int gpus, const QString& settings) {
    const QString spec = "moe:gpus=%1,ep=%1,batch=%1,pp=1,interleave=1,layers=1,dense_layers=0,padding_layers=0,%2";
    return timedJobs(twoTierCluster("h800", gpus), {spec.arg(gpus).arg(settings)}, adaptiveRouting);
}

double dispatchAndCombineS(const JobsResult& layer) {
    // A step has two passes.
    return layer.reports.front().step.communicationS[indexOf(JobPhase::Expert)] / 2;
}

QJsonArray deepEpRows(const QString& table) {
    return hardwareMeasurements("deepep")["data"][table]["rows"].toArray();
}

} // namespace

bool CollectivePoint::isClose() const {
    return isLarge() ? std::abs(ratio() - 1) <= 0.15 : std::max(ratio(), 1 / ratio()) <= 1.5;
}

std::vector<CollectivePoint> compareWithNcclTests() {
    std::vector<CollectivePoint> points;
    for (const auto& entry : hardwareMeasurements("nccl_tests").toArray()) {
        const QJsonObject series = entry.toObject();
        std::map<QString, double> hardware;
        for (const char* key : {"gpus_per_server", "nics_per_server", "nic_gbps", "nvlink_domain"})
            hardware[key] = series[key].toDouble();
        const FabricState cluster = twoTierCluster(series["gpu"].toString(), series["gpus"].toInt(), hardware);
        for (const auto& [bytes, busGBps] : judgedPoints(series["bytes_and_busbw_gb_per_s"].toArray())) {
            const QString spec = QString("%1:algorithm=%2,gpus=%3,bytes=%4")
                                     .arg(series["collective"].toString(), series["algorithm"].toString())
                                     .arg(series["gpus"].toInt())
                                     .arg(bytes, 0, 'f', 0);
            points.push_back(
                {{series["name"].toString(), busGBps, reportOf(cluster, spec, adaptiveRouting).step.busGBps}, bytes});
        }
    }
    return points;
}

std::vector<MeasuredAndModelled> compareWithDeepEpNormal() {
    constexpr int tokens = 4096;
    constexpr int serverGpus = 8;
    std::vector<MeasuredAndModelled> rows;
    for (const auto& entry : deepEpRows("normal_4096_tokens")) {
        const QJsonArray row = entry.toArray();
        const int gpus = row[0].toInt();
        const JobsResultPtr layer = timedExpertLayer(gpus, QString("sequence=%1").arg(tokens));
        const Job& job = layer->layout->jobs.front();
        // DeepEP counts a token once for each server that it reaches; inside one server, once for each GPU.
        const ExpertReach reach = expertReachOf(job, gpus / serverGpus);
        const double bytes = tokens * bytesPerTokenCopy(job.model) * (gpus > serverGpus ? reach.domains : reach.gpus);
        // Combining moves twice the bytes of dispatching.
        const double measured = 3 / (1 / row[1].toDouble() + 2 / row[2].toDouble());
        rows.push_back({QString::number(gpus), measured, bytes / dispatchAndCombineS(*layer) / 1e9});
    }
    return rows;
}

std::vector<MeasuredAndModelled> compareWithDeepEpLowLatency() {
    std::vector<MeasuredAndModelled> rows;
    for (const auto& entry : deepEpRows("low_latency_128_tokens")) {
        const QJsonArray row = entry.toArray();
        const JobsResultPtr layer = timedExpertLayer(row[0].toInt(), "sequence=128,ep_forwarding=off");
        rows.push_back({QString::number(row[0].toInt()), row[1].toDouble() + row[3].toDouble(),
                        dispatchAndCombineS(*layer) * 1e6});
    }
    return rows;
}

std::vector<ScalingRow> compareWithWeakScaling() {
    const FabricState cluster = twoTierCluster("h100", 2304);
    std::vector<ScalingRow> rows;
    for (const auto& entry : hardwareMeasurements("weak_scaling").toArray()) {
        const QJsonObject runs = entry.toObject();
        const auto at = [&](const QString& key, qsizetype run) { return runs[key].toArray().at(run).toDouble(); };
        const qsizetype last = runs["gpus"].toArray().size() - 1;
        // Some small runs have fewer layers.
        qsizetype first = 0;
        while (runs.contains("layers") && at("layers", first) != at("layers", last))
            ++first;
        double efficiency = 0.5;
        const auto stepS = [&](qsizetype run) {
            const QString sizes =
                QString(",gpus=%1,batch=%2,efficiency=%3").arg(at("gpus", run)).arg(at("gbs", run)).arg(efficiency);
            return reportOf(cluster, runs["job"].toString() + sizes, adaptiveRouting).step.totalS;
        };
        for (int round = 0; round < 6; ++round)
            efficiency *= stepS(first) / at("step_s", first);
        rows.push_back({{runs["name"].toString(), at("step_s", last), stepS(last)},
                        static_cast<int>(at("gpus", first)),
                        static_cast<int>(at("gpus", last)),
                        at("step_s", first)});
    }
    return rows;
}

} // namespace closeup::test
