#include "core/studies/compare/overview.h"

#include "core/base/text.h"
#include "core/fabric/bill.h"
#include "core/scenario/scenario.h"
#include "core/scenario/summary.h"

namespace closeup {
namespace {

Summary partFigures(const Result& result) {
    const Bill bill = billOfMaterials(FabricState(result.scenario->fabric), result.scenario->parts);
    double switches = 0;
    double transceivers = 0;
    double cables = 0;
    double nics = 0;
    for (const BillLine& line : bill.lines) {
        double& optics = line.key.startsWith("optic-") ? transceivers : cables;
        (line.kind == PartKind::Switch ? switches : line.kind == PartKind::Nic ? nics : optics) += line.count;
    }
    const QString estimate = Text::tr("estimate");
    const auto endpoints = static_cast<double>(std::max<std::size_t>(result.fabric().endpointCount(), 1));
    return {countFigure("parts.switches", Text::tr("Switches"), switches),
            countFigure("parts.transceivers", Text::tr("Transceivers"), transceivers),
            countFigure("parts.cables", Text::tr("Cables and fibres"), cables),
            countFigure("parts.nics", Text::tr("NICs"), nics),
            {"parts.power_kw", Text::tr("Power, with nothing failed"), Quantity::Kilowatts, bill.kilowatts(),
             Better::Lower, estimate},
            {"parts.cost_usd", Text::tr("Cost"), Quantity::Dollars, bill.cost(), Better::Lower, estimate},
            {"parts.cost_per_endpoint_usd", Text::tr("Cost for each endpoint"), Quantity::Dollars,
             bill.cost() / endpoints, Better::Lower, estimate}};
}

} // namespace

std::vector<Measure> overviewOf(const Result* result) {
    const auto figures = [&](Summary (*of)(const Result&)) { return result != nullptr ? of(*result) : Summary(); };
    return {{"summary", Text::tr("Fabric and traffic"), Text::tr("The summary, as the headline figures give it."),
             figures(summarize)},
            {"parts", Text::tr("Parts, power and cost"), billCaveat(), figures(partFigures)}};
}

} // namespace closeup
