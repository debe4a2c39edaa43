#include "core/workload/job_spec.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fabric/hostlist.h"
#include "core/fabric/names.h"
#include "core/traffic/spec.h"
#include "core/workload/parameters.h"
#include "core/workload/placement.h"

#include <algorithm>
#include <set>

namespace closeup {
namespace {

double parseParameter(const JobParameter& parameter, const QString& text) {
    using Type = JobParameter::Type;
    if (parameter.type == Type::Flag) {
        const qsizetype place =
            QStringList{"off", "on", "false", "true", "0", "1", "no", "yes"}.indexOf(text.toLower());
        if (place < 0)
            throw InputError(Text::tr("%1 must be on or off, not \"%2\"").arg(parameter.key, text));
        return static_cast<double>(place % 2);
    }
    if (parameter.type == Type::Choice) {
        if (!parameter.choices.contains(text.toLower()))
            throw InputError(
                Text::tr("%1 must be one of %2, not \"%3\"").arg(parameter.key, parameter.choices.join(", "), text));
        return static_cast<double>(parameter.choices.indexOf(text.toLower()));
    }
    const double value =
        parameter.type == Type::Bytes ? specBytes(parameter.key, text) : specNumber(parameter.key, text);
    requireInRange(parameter.key, value, parameter.least, parameter.most, parameter.type == Type::Whole);
    return value;
}

void setParameter(Job& job, const QString& key, const QString& text) {
    QStringList keys{"name", "placement"};
    for (const JobParameter& parameter : jobParameters()) {
        if (!parameter.appliesTo(job))
            continue;
        if (parameter.key == key) {
            parameter.set(job, parseParameter(parameter, text));
            return;
        }
        keys << parameter.key;
    }
    throw InputError(
        Text::tr("%1 has no parameter \"%2\"; the nearest is \"%3\"").arg(job.preset, key, nearestText(key, keys)));
}

void setDataParallel(Job& job, double size, bool hasGpus) {
    const int replica = job.tensorParallel * job.pipelineParallel;
    const qint64 mostReplicas = limits::endpoints / replica;
    requireInRange("dp", size, 1, static_cast<double>(mostReplicas), true);
    const int gpus = replica * static_cast<int>(size);
    if (hasGpus && gpus != job.gpus)
        throw InputError(
            Text::tr("tp × pp × dp is %1, not gpus=%2; give only one of dp and gpus").arg(gpus).arg(job.gpus));
    job.gpus = gpus;
}

} // namespace

Job parseJob(const Fabric& fabric, const QString& text) {
    const Spec spec = parseSpec(text);
    Job job = jobPreset(spec.name).job;
    std::optional<double> dataParallel;
    bool hasGpus = false;
    for (const auto& [key, value] : spec.settings) {
        if (key == "name")
            job.name =
                value.size() > 1 && value.startsWith('"') && value.endsWith('"') ? value.sliced(1).chopped(1) : value;
        else if (key == "placement")
            setPlacement(fabric, job, value);
        else if (key == "dp" && job.kind == JobKind::Training)
            dataParallel = specNumber(key, value);
        else
            setParameter(job, key, value);
        hasGpus = hasGpus || key == "gpus";
    }
    if (dataParallel)
        setDataParallel(job, *dataParallel, hasGpus);
    else if (!hasGpus && job.placement == Placement::Listed)
        job.gpus = static_cast<int>(endpointsOf(fabric, job.servers).size());
    validateJob(job);
    return job;
}

void setPlacement(const Fabric& fabric, Job& job, const QString& text) {
    if (text == "packed" || text == "scattered") {
        job.placement = text == "packed" ? Placement::Packed : Placement::Scattered;
        job.servers.clear();
        return;
    }
    Elements servers;
    std::set<Element> seen;
    for (const QString& name : expandHostlist(text)) {
        const Elements named = serversOf(fabric, resolveName(fabric, name));
        if (named.empty())
            throw InputError(Text::tr("\"%1\" holds no server").arg(name));
        for (const Element& server : named) {
            if (!seen.insert(server).second)
                throw InputError(Text::tr("the placement lists %1 twice").arg(nameOf(fabric, server)));
            servers.push_back(server);
        }
    }
    if (servers.empty())
        throw InputError(Text::tr("the placement lists no server"));
    job.placement = Placement::Listed;
    job.servers = std::move(servers);
}

QString placementText(const Fabric& fabric, const Job& job) {
    if (job.placement != Placement::Listed)
        return job.placement == Placement::Packed ? "packed" : "scattered";
    const QString text = hostlistOf(fabric, job.servers);
    return text == "packed" || text == "scattered" ? '"' + text + '"' : text;
}

} // namespace closeup
