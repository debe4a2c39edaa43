#pragma once

#include <QTimer>

#include <memory>
#include <optional>

namespace closeup {

class Workspace;
struct CongestionResult;

/// The moment of the simulation that the PFC overlay and the charts show. It is a time, not a frame, so it stays put
/// when the scenario is edited.
class Playback : public QObject {
    Q_OBJECT
public:
    Playback(Workspace& workspace, QObject* parent);

    /// Null if the document's result has no simulation.
    std::shared_ptr<const CongestionResult> simulation() const;
    /// Nothing while the whole run is shown.
    std::optional<double> timeUs() const { return timeUs_; }
    /// The frame that holds that time, or the last that there is so far.
    std::optional<std::size_t> frame() const;
    bool isPlaying() const { return ticker_.isActive(); }

    /// These three stop playing.
    void seek(double timeUs);
    void seekFrame(std::size_t frame);
    void showWholeRun();
    /// Plays from the start if it stands at the end, and brings up the PFC overlay.
    void setPlaying(bool playing);

Q_SIGNALS:
    void changed();

private:
    void advance();
    void moveTo(std::optional<double> timeUs);

    Workspace& workspace_;
    std::optional<double> timeUs_;
    QTimer ticker_;
};

} // namespace closeup
