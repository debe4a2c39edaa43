// The registry. To add an analysis, define its function in a file of this folder, and name it in the two lists here.

#include "core/analysis/findings/hardware_notes.h"
#include "core/analysis/report/analysis.h"
#include "core/analysis/wording/wording.h"
#include "core/model/base/language.h"
#include "core/model/base/words.h"

namespace closeup {

Analysis solveAnalysis();
Analysis placeAnalysis();
Analysis traceAnalysis();
Analysis railsAnalysis();
Analysis matrixAnalysis();
Analysis headroomAnalysis();
Analysis pausesAnalysis();
Analysis controlsAnalysis();
Analysis ecmpAnalysis();
Analysis flapAnalysis();
Analysis checkAnalysis();
Analysis countersAnalysis();
Analysis ncclAnalysis();
Analysis diagnoseAnalysis();
Analysis diffAnalysis();
Analysis billAnalysis();
Analysis sweepAnalysis();
Analysis monteCarloAnalysis();
Analysis drainAnalysis();
Analysis repairsAnalysis();
Analysis scorecardAnalysis();
Analysis compareAnalysis();
Analysis searchAnalysis();

namespace {

/// Whatever an analysis says rests on the jobs' GPUs, the routing and the traffic, so its report has their notes.
Analysis withCommonNotes(Analysis analysis) {
    if (analysis.buildsFabrics)
        return analysis;
    analysis.run = [run = analysis.run](const Scenario& scenario, const Arguments& arguments,
                                        const RunControl& control) {
        Report report = run(scenario, arguments, control);
        QStringList notes = hardwareNotes(scenario) + routingNotes(scenario.routing);
        for (const TrafficPart& part : scenario.traffic.parts)
            notes << shownTexts(part.assumptions);
        for (const QString& note : notes) {
            if (report.caveats.filter(note).isEmpty())
                report.caveats << note;
        }
        return report;
    };
    return analysis;
}

std::vector<Analysis> describeAnalyses() {
    std::vector<Analysis> all{solveAnalysis(),     placeAnalysis(),      traceAnalysis(),  railsAnalysis(),
                              matrixAnalysis(),    headroomAnalysis(),   pausesAnalysis(), controlsAnalysis(),
                              ecmpAnalysis(),      flapAnalysis(),       checkAnalysis(),  countersAnalysis(),
                              ncclAnalysis(),      diagnoseAnalysis(),   diffAnalysis(),   billAnalysis(),
                              sweepAnalysis(),     monteCarloAnalysis(), drainAnalysis(),  repairsAnalysis(),
                              scorecardAnalysis(), compareAnalysis(),    searchAnalysis()};
    std::ranges::transform(all, all.begin(), withCommonNotes);
    return all;
}

} // namespace

const std::vector<Analysis>& analyses() {
    return cachedByLanguage<describeAnalyses>();
}

} // namespace closeup
