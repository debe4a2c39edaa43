#include "core/io/traffic/traffic_file.h"

#include "core/io/traffic/formats.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/name_index.h"
#include "core/model/fabric/names.h"
#include "core/model/traffic/flow_limits.h"

#include <algorithm>

namespace closeup {
namespace {

/// A matrix seldom starts in a sheet's first column, and blank cells beside it would count as its own.
TextFile withoutMargin(TextFile file) {
    if (file.sheets.isEmpty())
        return file;
    qsizetype margin = file.text.size();
    for (const QStringView line : QStringView(file.text).tokenize(u'\n', Qt::SkipEmptyParts))
        margin = std::min<qsizetype>(margin, std::ranges::find_if(line, [](QChar letter) { return letter != u'\t'; }) -
                                                 line.begin());
    QString text;
    for (const QStringView line : QStringView(file.text).tokenize(u'\n'))
        text.append(line.mid(margin)).append(u'\n');
    file.text = text;
    return file;
}

/// pandas writes a column of indices as 0.0, 1.0 once it has held a blank or been stacked with rates.
QString withoutFloatEnding(const Fabric& fabric, const QString& text) {
    const bool isFloatIndex =
        text.endsWith(u".0") &&
        std::all_of(text.begin(), text.end() - 2, [](QChar letter) { return letter.isDigit(); }) &&
        fabric.nameIndex().nodes(text).empty();
    return isFloatIndex ? text.chopped(2) : text;
}

} // namespace

void requireFlowCount(qint64 count, const Location& where) {
    if (count > limits::listedFlows)
        throw InputError(
            where, Text::tr("there are more than the limit of %1 listed flows").arg(formatNumber(limits::listedFlows)));
}

NodeId FlowCollector::endpoint(const QString& text, const Location& where) const {
    return atLocation(where, [&] { return resolveEndpoint(fabric_, withoutFloatEnding(fabric_, text)); });
}

TrafficEnd FlowCollector::end(const QString& text, const Location& where) {
    if (const auto known = ends_.constFind(text); known != ends_.cend())
        return *known;
    const Elements named =
        atLocation(where, [&] { return resolveTrafficPlace(fabric_, withoutFloatEnding(fabric_, text)); });
    const std::vector<NodeId> endpoints = endpointsOf(fabric_, named);
    return ends_[text] = endpoints.size() == 1 ? TrafficEnd{endpoints.front()} : TrafficEnd{{}, placeOf(named)};
}

std::uint32_t FlowCollector::placeOf(const Elements& elements) {
    const std::uint32_t place = traffic_.demands.indexOf(elements);
    if (place == placeEndpoints_.size())
        placeEndpoints_.push_back(endpointsOf(fabric_, elements));
    return place;
}

bool FlowCollector::add(const TrafficEnd& from, const TrafficEnd& to, Flow amounts, const Location& where) {
    if (from.endpoint.valid() && to.endpoint.valid()) {
        amounts.source = from.endpoint;
        amounts.destination = to.endpoint;
        return add(amounts, where);
    }
    const auto indexOf = [this](const TrafficEnd& end) {
        return end.endpoint.valid() ? placeOf({end.endpoint}) : end.place;
    };
    const Demand demand{indexOf(from), indexOf(to), amounts.demandGbps, amounts.bytes, amounts.startUs};
    const double pairs = pairCount(placeEndpoints_[demand.from], placeEndpoints_[demand.to]);
    amounts.demandGbps /= pairs;
    amounts.bytes /= pairs;
    atLocation(where, [&] { requireWithinLimits(amounts); });
    if (demand.gbps == 0 || demand.bytes == 0) {
        empty_.note(where);
        return false;
    }
    requireFlowCount(std::ssize(traffic_.demands.demands) + 1, where);
    traffic_.demands.demands.push_back(demand);
    return true;
}

bool FlowCollector::add(const Flow& flow, const Location& where) {
    atLocation(where, [&] { requireWithinLimits(flow); });
    if (flow.source == flow.destination || flow.demandGbps == 0 || flow.bytes == 0) {
        (flow.source == flow.destination ? toItself_ : empty_).note(where);
        return false;
    }
    requireFlowCount(std::ssize(traffic_.flows) + 1, where);
    traffic_.flows.push_back(flow);
    return true;
}

ImportedTraffic FlowCollector::finish(const TextFile& file, const QString& format) {
    if (toItself_.count > 0)
        warn(toItself_.first, formatCount(toItself_.count, Text::tr("%1 flow from an endpoint to itself was left out"),
                                          Text::tr("%1 flows from an endpoint to itself were left out")));
    if (empty_.count > 0)
        warn(empty_.first, formatCount(empty_.count, Text::tr("%1 flow with a rate or size of 0 was left out"),
                                       Text::tr("%1 flows with a rate or size of 0 were left out")));
    if (traffic_.flows.empty() && traffic_.demands.demands.empty())
        throw InputError(file.at(), toItself_.count + empty_.count > 0
                                        ? Text::tr("every flow is empty or goes from an endpoint to itself")
                                        : Text::tr("there are no flows in this %1").arg(format));
    traffic_.format = format;
    traffic_.add(file.account);
    return std::move(traffic_);
}

ImportedTraffic readTraffic(const Fabric& fabric, const TextFile& file, const TrafficFileOptions& options) {
    FlowCollector flows(fabric);
    if (isHtsim(file)) {
        readHtsim(file, options.startUnit, flows);
        return flows.finish(file, Text::tr("htsim connection matrix"));
    }
    if (isNs3Flows(file)) {
        readNs3Flows(file, flows);
        return flows.finish(file, Text::tr("ns-3 flow file"));
    }
    if (const TextFile matrix = withoutMargin(file); !isFlowList(file) && isMatrix(matrix)) {
        readMatrix(matrix, options.matrixUnit, flows);
        return flows.finish(file, Text::tr("matrix"));
    }
    readFlowList(file, flows);
    return flows.finish(file, Text::tr("flow list"));
}

bool looksLikeTraffic(const TextFile& file) {
    return isHtsim(file) || isNs3Flows(file) || isSurelyFlowList(file) ||
           (!isFlowList(file) && isMatrix(withoutMargin(file)));
}

} // namespace closeup
