#pragma once

#include "core/scenario/result_pair.h"
#include "core/studies/compare/comparison.h"
#include "core/studies/study_report.h"

namespace closeup {

/// A study's results, to go into a report.
struct ReportedStudy {
    /// "drain", "sweep" and so on: for file names and JSON keys.
    QString key;
    QString title;
    /// The failures that it ran on top of.
    Failures startedFrom;
    StudyReport report;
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
    std::vector<ReportedStudy> studies{};
    bool withMeasures = true;
};

/// All the results that a report shows, each solved in full.
struct ChangeAssessment {
    ChangeRequest request;
    /// The same result as `after.result` if nothing changes.
    ResultPtr before{};
    ResultPair after{};
    bool isOfDrain = false;
    /// What `before` is, in a sentence.
    QString beforeMeaning{};
    /// Before and after, or after alone if nothing changes; no columns without `withMeasures`.
    Comparison measures{};

    bool hasChange() const { return before != after.result; }
    /// The failures of `after` that `before` lacks.
    Failures newFailures() const;
};

/// The options' observer follows the measures, which take longest. Throws InputError and Cancelled.
ChangeAssessment assessChange(ChangeRequest request, CompareOptions options = {});

} // namespace closeup
