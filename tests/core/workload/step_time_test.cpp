#include "core/engine/workload/shown_phase.h"
#include "core/io/presets/presets.h"
#include "core/model/base/random.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/jobs/job_spec.h"
#include "tests/support/flows.h"
#include "tests/support/jobs.h"
#include "tests/support/suite.h"

#include <set>

namespace closeup::test {

class StepTimeTest : public QObject {
    Q_OBJECT
    FabricPtr cluster_;

    Job job(const QString& spec) const { return parseJob(*cluster_, spec); }

    /// What one rank sends in a phase, by adding up its flows.
    static double sentBytes(const JobLayout& layout, int rank, JobPhase phase, bool overNic) {
        double bytes = 0;
        for (const Transfer& transfer : layout.transfers) {
            for (std::uint32_t index = transfer.firstFlow; transfer.phase == phase && index < transfer.lastFlow;
                 ++index) {
                const Flow& flow = layout.traffic->flows[index];
                const bool leavesServer = flow.source.value / 8 != flow.destination.value / 8;
                bytes += flow.source == layout.ranks[0][rank] && leavesServer == overNic
                             ? transfer.bytes * layout.flowShares[index]
                             : 0;
            }
        }
        return bytes;
    }

private slots:
    void initTestCase() { cluster_ = loadPreset("megascale-12k"); }

    void volumesEqualTheWorkedExamples() {
        const QString spec = "gpt-175b:gpus=12288,batch=6144";
        const StepVolumes volumes = stepVolumes(job(spec));
        VERIFY_NEAR(stepVolumes(job(spec + ",parallel_block=off")).tensorBytes, 135.3e9, 0.05e9);
        VERIFY_NEAR(volumes.tensorBytes, 67.6e9, 0.05e9);
        VERIFY_NEAR(volumes.pipelineBytes, 2.42e9, 0.005e9);
        VERIFY_NEAR(volumes.pipelineMessageBytes, 6.29e6, 0.005e6);
        VERIFY_NEAR(volumes.dataBytes, 10.9e9, 0.05e9);
        VERIFY_NEAR(stepVolumes(job(spec + ",gradient_bytes=4")).dataBytes, 16.3e9, 0.05e9);
        VERIFY_NEAR(stepVolumes(job(spec + ",zero=3")).dataBytes, 1.5 * volumes.dataBytes, 1);
        // DeepSeek's figure: 32 tokens to 9 experts at 50 GB/s.
        VERIFY_NEAR(32 * 9 * bytesPerTokenCopy(job("moe:hidden=7000").model) / 50e9, 120.96e-6, 1e-12);
        QCOMPARE(kvBytesPerToken(job("inference").model), 2.0 * 80 * 8 * 128 * 2);

        const JobLayoutPtr layout = layOutJobs(*cluster_, {job(spec)}, {}, 1);
        VERIFY_NEAR(sentBytes(*layout, 5000, JobPhase::Tensor, false), volumes.tensorBytes, 1);
        VERIFY_NEAR(sentBytes(*layout, 5000, JobPhase::Data, true), volumes.dataBytes, 1);
        VERIFY_NEAR(sentBytes(*layout, 5000, JobPhase::Pipeline, true), volumes.pipelineBytes, 1);
        VERIFY_NEAR(sentBytes(*layout, 0, JobPhase::Pipeline, true), volumes.pipelineBytes * 11 / 12, 1);
        const StepTime step = stepTime(job(spec), gpuFigures(*cluster_, GpuModel::Auto), {});
        VERIFY_NEAR(step.bubbleS / step.computeS, 0.036, 0.0005);
    }

    void expertsAndCachesAreSentInFull() {
        // 58 layers over 16 stages, two passes, 120 sequences of 4,096 tokens, 8 experts, 3 bytes a value.
        const double expertBytes = 58 / 16.0 * 2 * 120 * 4096 * 8 * 7168 * 3;
        const JobLayoutPtr experts = layOutJobs(*cluster_, {job("moe:ep_forwarding=off")}, {}, 1);
        VERIFY_NEAR(sentBytes(*experts, 70, JobPhase::Expert, true), expertBytes * 56 / 64, 1);
        const JobLayoutPtr serving = layOutJobs(*cluster_, {job("inference:gpus=40,prefill_share=0.4")}, {}, 1);
        for (const int rank : {0, 15})
            VERIFY_NEAR(sentBytes(*serving, rank, JobPhase::KvCache, true), 8192.0 * 327680 / 8, 1);
        QCOMPARE(sentBytes(*serving, 16, JobPhase::KvCache, true), 0);
    }

    void aTokenCrossesOnceForEachServer_data() {
        QTest::addColumn<int>("servers");
        QTest::newRow("expert_servers=0") << 8;
        QTest::newRow("expert_servers=4") << 4;
        QTest::newRow("expert_servers=2,pxn=off") << 2;
    }
    void aTokenCrossesOnceForEachServer() {
        QFETCH(int, servers);
        // Routes tokens from server 0, each to 8 of the experts of some of the 8 servers. A GPU holds 4.
        constexpr int tokens = 20000;
        Random random(1);
        double crossings = 0;
        double gpusReached = 0;
        for (int token = 0; token < tokens; ++token) {
            std::vector allowed{0, 1, 2, 3, 4, 5, 6, 7};
            random.shuffle(allowed);
            std::set<int> experts;
            while (experts.size() < 8)
                experts.insert(allowed[random.below(servers)] * 32 + static_cast<int>(random.below(32)));
            std::set<int> remote;
            std::set<int> gpus;
            for (const int expert : experts) {
                remote.insert(expert / 32);
                gpus.insert(expert / 4);
            }
            remote.erase(0);
            crossings += static_cast<double>(remote.size()) / tokens;
            gpusReached += static_cast<double>(gpus.size()) / tokens;
        }
        const double copyBytes = 58 / 16.0 * 2 * 120 * 4096 * 7168 * 3;
        const JobLayoutPtr layout = layOutJobs(*cluster_, {job(QString("moe:") + QTest::currentDataTag())}, {}, 1);
        VERIFY_NEAR(sentBytes(*layout, 70, JobPhase::Expert, true) / copyBytes, crossings, 0.02);
        VERIFY_NEAR(sentBytes(*layout, 70, JobPhase::Expert, false) / copyBytes, gpusReached * 7 / 8, 0.02);
    }

    void contextParallelismSplitsTheSequence() {
        const Job whole = job("llama3-405b:dp=4,batch=64");
        const Job split = job("llama3-405b:dp=4,batch=64,cp=4");
        QCOMPARE(split.gpus, 4 * whole.gpus);
        const JobsResultPtr jobs =
            timedJobs(FabricState(cluster_), {"llama3-405b:dp=4,batch=64,cp=4"}, {RoutingMode::Adaptive});
        const auto sent = [&](JobPhase phase, bool overNic) { return sentBytes(*jobs->layout, 500, phase, overNic); };
        // For 16 sequences and 126 / 16 layers, three times three quarters of the keys and values of one head of 128.
        const double contextBytes = 16 * 126 / 16.0 * 3 * 0.75 * 8192 * 2 * 128 * 2;
        VERIFY_NEAR(sent(JobPhase::Context, true), contextBytes, 1);
        VERIFY_NEAR(sent(JobPhase::Tensor, false), stepVolumes(whole).tensorBytes / 4, 1);
        VERIFY_NEAR(sent(JobPhase::Pipeline, true), stepVolumes(whole).pipelineBytes / 4, 1);
        // Gradients are reduced among 16 ranks, and not 4.
        VERIFY_NEAR(sent(JobPhase::Data, true), stepVolumes(whole).dataBytes * (15 / 16.0) / (3 / 4.0), 1);
        const StepTime& step = jobs->reports[0].step;
        VERIFY_NEAR(step.computeS, stepTime(whole, gpuFigures(*cluster_, GpuModel::Auto), {}).computeS / 4, 1e-9);
        const double contextS = 16 * 126 / 16.0 * 3 * (55 + 16) * 1e-6 + contextBytes / (25e9 * payloadShare);
        VERIFY_NEAR(step.exposedS[indexOf(JobPhase::Context)], 0.1 * contextS, 1e-9);
        QVERIFY(solveShownPhase(*jobs, ShownPhase::Context, {}).totals.deliveredGbps > 0);
    }

    void modelsHaveTheirPublishedSizes() {
        VERIFY_NEAR(parameterCount(job("gpt-175b").model), 175e9, 0.5e9);
        VERIFY_NEAR(parameterCount(job("gpt-530b").model), 530e9, 0.5e9);
        // Megatron-LM's 8.57 s on 12,288 GPUs is published as an MFU of 41.2 %.
        VERIFY_NEAR(6144.0 * 2048 * flopsPerToken(job("gpt-175b").model) / (8.57 * 12288 * 312e12), 0.412, 0.002);
    }

    void oneFitForEachBatchPredictsMegaScalesTable_data() {
        QTest::addColumn<QList<int>>("gpus");
        QTest::addColumn<QList<double>>("publishedS");
        QTest::newRow("768") << QList{256, 512, 768, 1024} << QList{32.0, 16.5, 11.5, 8.9};
        QTest::newRow("6144") << QList{3072, 6144, 8192, 12288} << QList{23.66, 12.21, 9.56, 6.34};
    }
    void oneFitForEachBatchPredictsMegaScalesTable() {
        QFETCH(QList<int>, gpus);
        QFETCH(QList<double>, publishedS);
        const auto specOf = [&](int row) {
            return QString("gpt-175b:batch=%1,gpus=%2").arg(QTest::currentDataTag()).arg(gpus[row]);
        };
        const auto stepS = [&](int row, double efficiency) {
            return reportOf(FabricState(cluster_), specOf(row) + ",efficiency=" + QString::number(efficiency))
                .step.totalS;
        };
        double efficiency = 0.5;
        for (int round = 0; round < 4; ++round)
            efficiency *= stepS(0, efficiency) / publishedS[0];
        VERIFY_NEAR(efficiencyOf(job(specOf(0))), efficiency, 0.0005);
        for (int row = 1; row < 4; ++row)
            VERIFY_NEAR(stepS(row, efficiency) / publishedS[row], 1, 0.10);
    }

    void overlapHidesNoMoreThanThereIsToHideBehind() {
        const Job small = job("gpt-175b:gpus=64,batch=32,efficiency=0.5");
        const GpuFigures gpu = gpuFigures(*cluster_, gpuNamed("a100"));
        const double computeS = 32.0 * 2048 * flopsPerToken(small.model) / (64 * 156e12);
        std::array<double, phaseCount> seconds{};
        seconds[indexOf(JobPhase::Tensor)] = 1;
        seconds[indexOf(JobPhase::Pipeline)] = 2;
        seconds[indexOf(JobPhase::Data)] = 100;
        const StepTime step = stepTime(small, gpu, seconds);
        // DP can hide behind 8 of the 32 micro-batches.
        VERIFY_NEAR(step.totalS, (computeS + 0.5) * (1 + 7.0 / (6 * 32)) + 0.2 + (100 - computeS / 4), 1e-9);
        VERIFY_NEAR(step.mfu, 0.5 * computeS / step.totalS, 1e-12);
        VERIFY_NEAR(step.tokensPerS, 32 * 2048 / step.totalS, 1e-9);
    }

    void theAverageLoadIsTheStepsBytesOverItsTime() {
        const JobsResultPtr jobs = timedJobs(FabricState(cluster_), {"gpt-175b:gpus=1024"});
        const StepVolumes volumes = stepVolumes(jobs->layout->jobs[0]);
        const ArcId nic = cluster_->arcsFrom(jobs->layout->ranks[0][500]).front();
        VERIFY_NEAR(solveShownPhase(*jobs, ShownPhase::Average, {}).loadGbps[nic],
                    (volumes.dataBytes + volumes.pipelineBytes) * 8e-9 / payloadShare / jobs->reports[0].step.totalS,
                    1e-9);
        VERIFY_NEAR(solveShownPhase(*jobs, ShownPhase::Data, {}).loadGbps[nic], 200, 1e-9);
        QCOMPARE(solveShownPhase(*jobs, ShownPhase::Expert, {}).totals.flows, 0);
    }

    void peersFollowMegatronsRankOrder() {
        const JobLayoutPtr layout = layOutJobs(*cluster_, {job("moe:tp=2,cp=2,ep=2,pp=2,dp=4")}, {}, 1);
        const auto peers = [&](JobPhase phase) {
            std::vector<int> ranks;
            for (const NodeId peer : peersOf(*layout, layout->ranks[0][5], phase))
                ranks.push_back(layout->rankOf[peer]);
            return ranks;
        };
        QCOMPARE(peers(JobPhase::Tensor), std::vector{4});
        QCOMPARE(peers(JobPhase::Context), std::vector{7});
        QCOMPARE(peers(JobPhase::Expert), std::vector{1});
        QCOMPARE(peers(JobPhase::Data), (std::vector{1, 3, 7, 9, 11, 13, 15}));
        QCOMPARE(peers(JobPhase::Pipeline), std::vector{21});
        QCOMPARE(stageOf(layout->jobs[0], 21), 1);
    }

    void mistakesSayWhatWouldFit_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("gpt-175b:gpus=1000") << "gpus=960 or gpus=1024 would fit";
        QTest::newRow("gpt-175b:gpus=320") << "batch=6140 or batch=6145 would fit";
        QTest::newRow("gpt-175b:pp=12") << "interleave=4 or interleave=8 or pp=8 or pp=16 would fit";
        QTest::newRow("gpt-175b:tp=6") << "tp=4 or tp=8 would fit";
        QTest::newRow("gpt-175b:ep=2") << "ep=1 would fit";
        QTest::newRow("gpt-175b:cp=3") << "cp=2 or cp=4 would fit";
        QTest::newRow("gpt-175b:cp=32") << "tp × cp × pp = 2048";
        QTest::newRow("moe:ep=48") << "ep=32 or ep=64 would fit";
        QTest::newRow("gpt-175b:dp=4,gpus=512") << "tp × pp × dp is 256";
        QTest::newRow("gpt-175b:gpus=1e30") << "from 1 to 1,048,576";
        QTest::newRow("gpt-175b:bach=3") << "the nearest is \"batch\"";
        QTest::newRow("gpt175b") << "the nearest is \"gpt-175b\"";
        QTest::newRow("all-reduce:gpus=1") << "gpus=2 would fit";
        QTest::newRow("all-reduce:gpu=v100") << "one of auto, a100";
        QTest::newRow("all-to-all:pxn=maybe") << "on or off";
        QTest::newRow("inference:gpus=20") << "gpus=16 or gpus=24";
    }
    void mistakesSayWhatWouldFit() {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { job(QTest::currentDataTag()); }), cause);
    }

    void everyPresetRuns() {
        for (const JobPreset& preset : jobPresets()) {
            const JobReport report = reportOf(FabricState(cluster_), preset.job.preset);
            QVERIFY(report.status == JobStatus::Ok && report.step.totalS > 0 && std::isfinite(report.step.totalS));
        }
    }
};

CLOSEUP_TEST_SUITE(StepTimeTest)

} // namespace closeup::test

#include "step_time_test.moc"
