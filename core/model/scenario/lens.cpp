#include "core/model/scenario/lens.h"

#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/validation.h"

namespace closeup {
namespace {

Lens pathsLens(const Fabric& fabric, const QString& text) {
    const QStringList names = text.split(" + ");
    std::vector<NodeId> ends;
    if (names.size() == 2 && !text.contains(u'"'))
        ends = {resolveEndpoint(fabric, names[0].trimmed()), resolveEndpoint(fabric, names[1].trimmed())};
    else
        ends = endpointsOf(fabric, resolveName(fabric, text));
    if (ends.size() != 2)
        throw InputError(Text::tr("name two endpoints, as in \"paths:A + B\""));
    validatePathEnds(fabric, ends[0], ends[1]);
    return {Lens::Kind::Paths, {ends[0], ends[1]}};
}

} // namespace

Lens parseLens(const Fabric& fabric, const QString& text) {
    if (text.isEmpty())
        return {};
    const QString head = findNamed(fabric, text) ? QString() : text.section(u':', 0, 0);
    const QString rest = text.section(u':', 1);
    if (head == u"job")
        return {Lens::Kind::Job, {}, rest};
    if (head == u"paths")
        return pathsLens(fabric, rest);
    if (head == u"pauses")
        return {Lens::Kind::PauseTree, rest.isEmpty() ? Elements() : Elements{resolveOneLink(fabric, rest)}};
    return {Lens::Kind::Named, resolveName(fabric, text)};
}

QString lensText(const Fabric& fabric, const Lens& lens) {
    switch (lens.kind) {
    case Lens::Kind::Job:
        return "job:" + lens.job;
    case Lens::Kind::Paths:
        return "paths:" + nameOf(fabric, lens.elements.front()) + " + " + nameOf(fabric, lens.elements.back());
    case Lens::Kind::PauseTree:
        return "pauses:" + nameOf(fabric, lens.elements);
    case Lens::Kind::Named:
    case Lens::Kind::None:
        break;
    }
    return nameOf(fabric, lens.elements);
}

} // namespace closeup
