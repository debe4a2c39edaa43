#pragma once

#include "core/engine/congestion/fluid/model.h"
#include "core/engine/congestion/history.h"

#include <map>

namespace closeup::fluid {

/// Turns readings into frames and totals.
class Recorder {
public:
    /// The `steady` senders, rising, are alike in every frame.
    Recorder(const Model& model, const Outcomes& outcomes, const std::vector<std::uint32_t>& steady);

    /// Readings come in order, and none spans the middle of the run. `phase` is the one in force at its end.
    /// The reading is used up.
    void addFrame(Reading& reading, std::size_t phase);
    /// Fills in all that follows from the frames so far.
    void describe(CongestionResult& result) const;

private:
    struct RoundTrips {
        double runningUs = 0;
        double rttTimesUs = 0;
    };
    /// The paths in one array, so that adding up their delays for each frame is quick.
    struct FlatPath {
        std::uint32_t endHop = 0;
        float share = 0;
        float baseRttUs = 0;
        PhaseSet phases = 0;
    };

    void addFlows(const Reading& reading, std::size_t phase, CongestionFrame& frame);
    void addFlow(std::uint32_t index, const Reading& reading, std::size_t phase, const std::vector<float>& waitUs,
                 CongestionFrame& frame);
    void describeArcs(const Reading& settled, CongestionResult& result) const;
    void describeFlows(const Reading& settled, CongestionResult& result) const;
    double rttPercentileUs(double share) const;

    const Model& model_;
    const Outcomes& outcomes_;
    std::vector<std::uint32_t> hopTracks_;
    std::vector<FlatPath> paths_;
    /// By sender, with one more at the end.
    std::vector<std::uint32_t> firstPath_;
    std::vector<std::uint32_t> steady_;
    std::vector<std::uint32_t> changing_;
    /// How many steady senders have each round trip, by its code.
    std::map<std::uint16_t, double> steadyByRtt_;
    Reading firstHalf_;
    Reading secondHalf_;
    std::vector<RoundTrips> roundTrips_;
    /// The time that flows ran, by the code of their round trip as a RoughNumber.
    std::vector<double> runningUsByRtt_;
    std::vector<std::shared_ptr<const CongestionFrame>> frames_;
};

} // namespace closeup::fluid
