#include "core/studies/failure_rates.h"

#include "core/base/text.h"
#include "core/studies/sweep_cases.h"

namespace closeup {

std::array<FailingPartInfo, failingPartCount> failingParts() {
    return {{
        {"host-link", Text::tr("Host link"), 0.684,
         Text::tr("0.057 % a month (Qian et al., Alibaba HPN, SIGCOMM 2024)")},
        {"trunk", Text::tr("Link between switches"), 0.8,
         Text::tr("Two optical modules at 0.4 % a year each (Huawei, quoted at second hand)")},
        {"tor", Text::tr("ToR"), 0.612, Text::tr("0.051 % a month (Qian et al., Alibaba HPN, SIGCOMM 2024)")},
        {"switch", Text::tr("Spine or core"), 10,
         Text::tr("Aggregation switches (Gill et al., SIGCOMM 2011, quoted at second hand)")},
        {"server", Text::tr("Server"), 75,
         Text::tr("227 GPU, HBM and NIC faults in 54 days on up to 2,048 servers (The Llama 3 Herd of Models)")},
    }};
}

FailureRates defaultFailureRates() {
    FailureRates rates;
    for (std::size_t kind = 0; kind < failingPartCount; ++kind)
        rates[kind].percentPerYear = failingParts()[kind].defaultPercentPerYear;
    return rates;
}

std::array<Elements, failingPartCount> workingParts(const FabricState& state) {
    const Fabric& fabric = state.fabric();
    std::array<Elements, failingPartCount> parts;
    const auto add = [&](FailingPart kind, const Element& part) {
        parts[static_cast<std::size_t>(kind)].push_back(part);
    };
    for (const LinkId link : fabric.links()) {
        if (state.stateOf(link) != LinkState::Down)
            add(fabric.linkTier(link) == endpointTier ? FailingPart::HostLink : FailingPart::Trunk, link);
    }
    for (const NodeId node : fabric.switches()) {
        if (state.isAlive(node))
            add(fabric.node(node).tier == torTier ? FailingPart::Tor : FailingPart::UpperSwitch, node);
    }
    for (const RiskGroup& server : sweepCandidates(state, SweepKind::Server))
        add(FailingPart::Server, server.elements.front());
    return parts;
}

} // namespace closeup
