#include "core/io/report/attachments.h"

#include "core/analysis/analyses/compare.h"
#include "core/analysis/analyses/solve.h"
#include "core/io/report/report_writers.h"
#include "core/io/scenario/scenario_file.h"

#include <QFileInfo>

namespace closeup {

std::vector<OutputFile> reportAttachments(const QString& reportPath, const ChangeAssessment& assessment) {
    std::vector<OutputFile> files = csvFiles({}, solveReport(assessment.after));
    if (!assessment.measures.columns.empty())
        files.push_back({"measures.csv", tableCsv(comparisonTable(assessment.measures, "measures"))});
    for (const ReportedAnalysis& analysis : assessment.request.analyses) {
        for (OutputFile& file : csvFiles({}, analysis.report)) {
            const QString name = QFileInfo(file.path).fileName();
            files.push_back(
                {name == analysis.key + ".csv" ? name : analysis.key + u'-' + name, std::move(file.contents)});
        }
    }
    files.push_back({"scenario.closeup", scenarioText(*assessment.after.result->scenario)});
    const QString stem = reportPath.chopped(QFileInfo(reportPath).suffix().size() + 1);
    for (OutputFile& file : files)
        file.path = stem + u'-' + QFileInfo(file.path).fileName();
    return files;
}

} // namespace closeup
