#include "core/model/jobs/job_spec.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/hostlist.h"
#include "core/model/fabric/names.h"
#include "core/model/jobs/job_parameters.h"
#include "core/model/jobs/servers.h"
#include "core/model/traffic/spec.h"

#include <set>

namespace closeup {
namespace {

void setParameter(Job& job, const QString& key, const QString& text) {
    QStringList keys{"name", "placement"};
    for (const Setting<Job>& parameter : jobParameters()) {
        if (!parameter.appliesTo(job))
            continue;
        if (parameter.key == key) {
            parameter.set(job,
                          parseNamed(parameter, parameter.type == Parameter::Type::Choice ? text.toLower() : text));
            return;
        }
        keys << parameter.key;
    }
    throw InputError(
        Text::tr("%1 has no parameter \"%2\"; the nearest is \"%3\"").arg(job.preset, key, nearestText(key, keys)));
}

void setDataParallel(Job& job, const QString& text, bool hasGpus) {
    const auto gpus =
        static_cast<int>(static_cast<double>(job.replicaGpus()) * parseNamed(dataParallelParameter(job), text));
    if (hasGpus && gpus != job.gpus)
        throw InputError(Text::tr("%1 × dp is %2, not gpus=%3; give only one of dp and gpus")
                             .arg(replicaFactorsText(job))
                             .arg(gpus)
                             .arg(job.gpus));
    job.gpus = gpus;
}

} // namespace

Job parseJob(const Fabric& fabric, const QString& text) {
    const Spec spec = parseSpec(text);
    Job job = jobPreset(spec.name).job;
    std::optional<QString> dataParallel;
    bool hasGpus = false;
    for (const auto& [key, value] : spec.settings) {
        if (key == "name")
            job.name =
                value.size() > 1 && value.startsWith('"') && value.endsWith('"') ? value.sliced(1).chopped(1) : value;
        else if (key == "placement")
            setPlacement(fabric, job, value);
        else if (key == "dp" && job.kind == JobKind::Training)
            dataParallel = value;
        else
            setParameter(job, key, value);
        hasGpus = hasGpus || key == "gpus";
    }
    if (dataParallel)
        setDataParallel(job, *dataParallel, hasGpus);
    else if (!hasGpus && job.placement == Placement::Listed)
        job.gpus = gpuCountOf(fabric, job.servers);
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
