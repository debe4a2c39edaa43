#pragma once

#include "app/report.h"
#include "core/studies/study_control.h"

namespace closeup {

/// As a shell reports a program that Ctrl-C ended.
constexpr int exitInterrupted = 130;

/// --out, which writes `files`; --top; --json and --require.
Options studyOptions(const QString& files);

/// Runs a study with its progress on the terminal, and delivers its report as `deliver` does, on top of what
/// `report` holds; files there take the place of the study's CSV files.
/// Ctrl-C or SIGTERM ends it early: what it has is still written, but no --require is checked.
int deliverStudy(const Arguments& arguments, Report report,
                 const std::function<StudyReport(const StudyControl&, Report&)>& run);

/// Everything that the values of a repeated option name.
Elements elementsFrom(const Arguments& arguments, const QString& option, const Fabric& fabric);

} // namespace closeup
