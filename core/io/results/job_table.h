#pragma once

#include "core/io/json/json.h"
#include "core/scenario/result.h"

namespace closeup {

/// An object for each job, with the keys of jobs.csv. Null stands for a blank cell.
Json::Array jobsJson(const Result& result);
QByteArray jobsCsv(const Result& result);
/// For people: a row of headings, then a row for each job.
QList<QStringList> jobRows(const Result& result);

} // namespace closeup
