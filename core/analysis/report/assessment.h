#pragma once

#include "core/analysis/compare/comparison.h"
#include "core/analysis/report/analysis.h"
#include "core/engine/evaluate/evaluate.h"

namespace closeup {

struct DrainResult;

/// An analysis's results, to go into a report.
struct ReportedAnalysis {
    QString key;
    /// The failures that it ran on top of.
    Failures startedFrom;
    Report report;
};

/// What a report is to cover.
struct ChangeRequest {
    Scenario scenario;
    /// What to set it against, on the same fabric. If missing, its healthy twin.
    std::optional<Scenario> baseline{};
    QString title{};
    /// The author's own words.
    QString remarks{};
    /// With a drain among them the report is of that drain: before it, and with everything taken out at once.
    std::vector<ReportedAnalysis> analyses{};
    bool withMeasures = true;

    /// Runs an analysis on the scenario, and adds its report. An InputError names the analysis.
    void include(const Analysis& analysis, const Arguments& arguments, const RunControl& control);
    /// The drain among the analyses; null if there is none.
    const DrainResult* drain() const;
    /// Of the analyses that have one, each after its title. A drain, which the report is then of, leads.
    QStringList headlines() const;
};

/// All the results that a report shows, each solved in full and with all its hash draws.
struct ChangeAssessment {
    ChangeRequest request;
    /// The same result as `after.result` if nothing changes.
    ResultPtr before{};
    ResultPair after{};
    /// What `before` is, in a sentence.
    QString beforeMeaning{};
    /// Before and after, or after alone if nothing changes; no columns without `withMeasures`.
    Comparison measures{};

    bool hasChange() const { return before != after.result; }
    /// Nothing is down, changes or is taken out, so the report is of the design itself.
    bool isOfDesign() const;
    /// The failures of `after` that `before` lacks.
    Failures newFailures() const;
};

/// A design also gets its bill and, with the measures, a sweep of its switches. The options' observer follows the
/// measures, which take longest. Throws InputError and Cancelled.
ChangeAssessment assessChange(ChangeRequest request, CompareOptions options = {});

/// A report for a change ticket or of a design, around pictures that the caller has drawn; a design's begin with the
/// schematic. `attachments` are the names of the files beside it, and `madeOn` says when and by what.
Report changeReport(const ChangeAssessment& assessment, const std::vector<ReportPicture>& pictures,
                    const QStringList& attachments, const QString& madeOn);

} // namespace closeup
