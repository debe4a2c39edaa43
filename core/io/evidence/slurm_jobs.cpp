// The running jobs in the output of squeue, sacct and scontrol show job.

#include "core/io/evidence/evidence_files.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/jobs/servers.h"

#include <QRegularExpression>

#include <set>

namespace closeup {
namespace {

struct ListedJob {
    QString id{};
    QString name{};
    /// Empty if the listing has none.
    QString state{};
    QString nodes{};
    Location where{};
};

const QRegularExpression& jobsHeading() {
    static const QRegularExpression heading(R"(^\s*(?:\w+[\s|,]+)*JOB_?ID(?:RAW)?\b.*\b(?:NODELIST|STATE|ST)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return heading;
}

/// What squeue --noheader prints: id, partition, name, user, state, time, the number of nodes, and those or a reason.
const QRegularExpression& usualQueueRow() {
    static const QRegularExpression row(
        R"(^\s*(\d[\w\[\]%,+-]*)\s+\S+\s+(\S.*?)\s+\S+\s+([A-Z]{1,2})\s+[\d-]*\d+:[\d:]+\s+\d+\s+(\S+|\(.*\))$)");
    return row;
}

std::vector<ListedJob> jobsOfRecords(const TextFile& file) {
    static const QRegularExpression field(R"((?:^|\s)(JobId|JobName|JobState|NodeList)=(\S*))");
    std::vector<ListedJob> jobs;
    for (LineReader lines(file); lines.next();) {
        for (const QRegularExpressionMatch& match : field.globalMatch(lines.line().toString())) {
            const QStringView key = match.capturedView(1);
            if (key == u"JobId")
                jobs.push_back({.id = match.captured(2), .where = lines.where()});
            else if (!jobs.empty())
                (key == u"JobName"    ? jobs.back().name
                 : key == u"JobState" ? jobs.back().state
                                      : jobs.back().nodes) = match.captured(2);
        }
    }
    return jobs;
}

/// A listing under a heading: with "|" or "," between its fields, over sacct's rule of dashes, or in words.
class JobListing {
public:
    explicit JobListing(const QString& heading)
        : delimiter_(heading.contains(u'|')   ? u'|'
                     : heading.contains(u',') ? u','
                                              : u' ') {
        for (const QString& word : split(heading))
            headings_ << word.toUpper().section(u'(', 0, 0).remove(u'_');
    }

    bool hasNodes() const { return headings_.contains("NODELIST"); }

    /// Nothing for a line that is no row.
    std::optional<ListedJob> read(const QString& line, const Location& where) const {
        QStringList cells = split(line);
        // Only a name, or a hostlist between commas, can hold the delimiter.
        const qsizetype spare = cells.size() - headings_.size();
        if (const qsizetype loose = delimiter_ == u',' ? placeOf({"NODELIST"}) : placeOf({"NAME", "JOBNAME"});
            spare > 0 && loose >= 0) {
            cells[loose] = cells.mid(loose, spare + 1).join(delimiter_);
            cells.remove(loose + 1, spare);
        }
        if (cells.size() != headings_.size())
            return std::nullopt;
        const auto cell = [&](const QStringList& names) { return cells.value(placeOf(names)).trimmed().remove(u'"'); };
        return ListedJob{cell({"JOBID", "JOBIDRAW"}), cell({"NAME", "JOBNAME"}), cell({"ST", "STATE"}),
                         cell({"NODELIST"}), where};
    }

private:
    QStringList split(QString line) const {
        static const QRegularExpression phrase(R"( \(.*\)$|None assigned)");
        return delimiter_ == u' ' ? line.replace(phrase, " ()").simplified().split(u' ') : line.split(delimiter_);
    }

    qsizetype placeOf(const QStringList& names) const {
        const auto found = std::ranges::find_first_of(headings_, names);
        return found == headings_.end() ? -1 : found - headings_.begin();
    }

    QChar delimiter_;
    QStringList headings_;
};

std::vector<ListedJob> jobsOfListing(const TextFile& file, FileAccount& account) {
    static const QRegularExpression rule(R"(^[- ]+$)");
    std::optional<JobListing> listing;
    std::vector<ListedJob> jobs;
    for (LineReader lines(file); lines.next();) {
        const QString line = lines.line().toString();
        if (line.contains(jobsHeading())) {
            if (listing.emplace(line); !listing->hasNodes())
                throw InputError(lines.where(), Text::tr("the listing has no column NodeList: give sacct the option "
                                                         "-P -o JobID,JobName,State,NodeList"));
        } else if (line.contains(rule)) {
            continue;
        } else if (const std::optional<ListedJob> job = listing ? listing->read(line, lines.where()) : std::nullopt) {
            jobs.push_back(*job);
        } else if (const QRegularExpressionMatch row = usualQueueRow().match(line); !listing && row.hasMatch()) {
            jobs.push_back({row.captured(1), row.captured(2), row.captured(3), row.captured(4), lines.where()});
        } else {
            account.skip(lines.where(), Text::tr("Lines that are no job"), line);
        }
    }
    return jobs;
}

bool isJobRecords(const TextFile& file) {
    static const QRegularExpression record(R"(^JobId=\d)");
    return hasLineMatching(file, record);
}

/// Gives each server to the first job that lists it, since Closeup does not share one between jobs.
class ServerClaims {
public:
    explicit ServerClaims(const Fabric& fabric) : fabric_(fabric), lookup_(fabric) {}

    Elements claim(const QString& hostlist) {
        Elements servers;
        for (const QString& name : expandHostlist(hostlist)) {
            const std::optional<Element> host = lookup_.device(name);
            const Elements named = host ? serversOf(fabric_, {*host}) : Elements();
            if (named.size() != 1 || gpuCountOf(fabric_, named) == 0)
                unknown << name;
            else if (taken_.insert(named.front()).second)
                servers.push_back(named.front());
            else
                shared << name;
        }
        return servers;
    }

    QStringList unknown;
    QStringList shared;

private:
    const Fabric& fabric_;
    PortLookup lookup_;
    std::set<Element> taken_;
};

} // namespace

bool looksLikeSlurmJobs(const TextFile& file) {
    return isJobRecords(file) || hasLineMatching(file, jobsHeading()) || hasLineMatching(file, usualQueueRow());
}

std::vector<Job> readSlurmJobs(const Fabric& fabric, const TextFile& file, const std::vector<Job>& earlier,
                               FileAccount& account) {
    if (!looksLikeSlurmJobs(file))
        throw InputError(file.at(), Text::tr("this is no output of squeue, sacct or scontrol show job, or it is in a "
                                             "format of your own with no heading"));
    account.add(file.account);
    ServerClaims claims(fabric);
    Workload workload;
    for (const ListedJob& listed : isJobRecords(file) ? jobsOfRecords(file) : jobsOfListing(file, account)) {
        const bool isRunning = listed.state.isEmpty() ? !listed.nodes.isEmpty() && !listed.nodes.startsWith(u'(')
                                                      : listed.state == u"R" || listed.state == u"RUNNING";
        if (!isRunning || listed.id.contains(u'.')) {
            account.skip(listed.where, Text::tr("Steps, and jobs that are not running"), listed.id);
            continue;
        }
        if (listed.nodes.endsWith(u'+'))
            throw InputError(listed.where, Text::tr("the list of nodes is cut short: give sacct the option -P"));
        Job job = jobPreset("unknown").job;
        job.name = listed.name.isEmpty() ? listed.id : listed.name + u'-' + listed.id;
        job.placement = Placement::Listed;
        job.servers = atLocation(listed.where, [&] { return claims.claim(listed.nodes); });
        job.gpus = gpuCountOf(fabric, job.servers);
        const auto known = std::ranges::find_if(
            earlier, [&](const Job& each) { return each.name == job.name && each.servers == job.servers; });
        if (job.servers.empty() || job.name.trimmed().isEmpty())
            account.skip(listed.where, Text::tr("Jobs with no server of their own on this fabric"), listed.id);
        else
            workload = withJob(std::move(workload), known != earlier.end() ? *known : job);
    }
    const auto warnOf = [&](QStringList names, const QString& form) {
        names.removeDuplicates();
        if (!names.isEmpty())
            account.warn(file.at(), form.arg(quotedList(names, 12)));
    };
    warnOf(claims.unknown,
           Text::tr("hosts that the fabric lacks, or that have no GPU, were left out of their jobs: %1"));
    warnOf(claims.shared, Text::tr("hosts that run several jobs were given to the first: %1"));
    if (workload.jobs.empty())
        throw InputError(file.at(),
                         (QStringList{Text::tr("no job is running on this fabric")} + account.notes()).join(". "));
    return std::move(workload.jobs);
}

} // namespace closeup
