// The benchmark's baseline for max-min rates: SimGrid's solver on paths that Closeup chose. It is a program of its own
// because SimGrid allows one platform to a process, and so that nothing else needs the library.
//
// Reads: the number of links and their capacities; the number of flows, and for each its number of links and their
// indices. Writes: the median seconds of a solve by the clock and of the processor, then the load of every link.
#include <simgrid/kernel/resource/Model.hpp>
#include <simgrid/s4u.hpp>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>

namespace {

namespace s4u = simgrid::s4u;

constexpr double bytesPerGigabit = 1.25e8;
constexpr int solves = 7;

template <class Value>
Value next() {
    Value value{};
    if (!(std::cin >> value))
        throw std::runtime_error("the input ends early");
    return value;
}

std::vector<s4u::Link*> readLinks(s4u::NetZone& zone) {
    std::vector<s4u::Link*> links(next<std::size_t>());
    for (std::size_t index = 0; index < links.size(); ++index)
        links[index] = zone.create_link(std::to_string(index), next<double>() * bytesPerGigabit)->seal();
    return links;
}

/// In a star zone a route is the sender's way up and the receiver's way down. Each flow gets a sender of its own,
/// whose way up is the whole path.
std::vector<s4u::Host*> readSenders(s4u::NetZone& zone, const std::vector<s4u::Link*>& links) {
    std::vector<s4u::Host*> senders(next<std::size_t>());
    for (std::size_t index = 0; index < senders.size(); ++index) {
        std::vector<s4u::LinkInRoute> path;
        std::generate_n(std::back_inserter(path), next<std::size_t>(),
                        [&] { return s4u::LinkInRoute(links.at(next<std::size_t>())); });
        senders[index] = zone.create_host("sender" + std::to_string(index), 1.0)->seal();
        zone.add_route(senders[index]->get_netpoint(), nullptr, nullptr, nullptr, path, false);
    }
    return senders;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void solveAndPrint(const s4u::Engine& engine, const std::vector<s4u::Link*>& links) {
    const auto network = std::ranges::find_if(engine.get_all_models(),
                                              [](const auto* model) { return model->get_name() == "Network_CM02"; });
    if (network == engine.get_all_models().end())
        throw std::runtime_error("SimGrid has no network model of the expected name");
    std::vector<double> seconds(solves);
    std::vector<double> processorSeconds(solves);
    for (int solve = 0; solve < solves; ++solve) {
        links.front()->set_bandwidth(links.front()->get_bandwidth()); // SimGrid solves only after a change.
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t startTicks = std::clock();
        (*network)->next_occurring_event(0);
        processorSeconds[solve] = static_cast<double>(std::clock() - startTicks) / CLOCKS_PER_SEC;
        seconds[solve] = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::cout << std::setprecision(17) << median(seconds) << ' ' << median(processorSeconds) << '\n';
    for (const s4u::Link* link : links)
        std::cout << link->get_usage() / bytesPerGigabit << '\n';
    std::cout << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const s4u::Engine engine(&argc, argv);
        // A full update solves everything and keeps no heap of events, so its time is that of the solver.
        for (const char* setting : {"network/model:CM02", "network/crosstraffic:0", "network/optim:Full"})
            s4u::Engine::set_config(setting);
        s4u::NetZone& zone = *s4u::create_star_zone("fabric");
        const std::vector<s4u::Link*> links = readLinks(zone);
        const std::vector<s4u::Host*> senders = readSenders(zone, links);
        s4u::Host* receiver = zone.create_host("receiver", 1.0)->seal();
        zone.add_route(nullptr, receiver->get_netpoint(), nullptr, nullptr, {}, false);
        zone.seal();
        engine.seal_platform();
        std::vector<s4u::CommPtr> flows;
        flows.reserve(senders.size());
        for (s4u::Host* sender : senders)
            flows.push_back(s4u::Comm::sendto_async(sender, receiver, std::uint64_t{1} << 50U));
        solveAndPrint(engine, links);
        std::_Exit(0); // SimGrid would complain of every flow that has not finished.
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
