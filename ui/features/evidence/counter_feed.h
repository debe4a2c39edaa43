#pragma once

#include "core/io/evidence/counter_log.h"
#include "ui/kit/widgets/background_job.h"

#include <QTimer>

namespace closeup {

class Shell;

/// Where the scenario's counters come from: the files that were opened, or a server that the user has connected to.
/// It reads and fetches in the background, and puts one moment into the scenario.
class CounterFeed : public QObject {
    Q_OBJECT
public:
    explicit CounterFeed(Shell& shell);

    /// They join those that were opened before, so that a second reading of totals gives rates.
    void addFiles(const std::vector<TextFile>& files);
    /// Fetches the present, and follows it.
    void connectTo(const CounterServer& server);
    void forget();

    bool isConnected() const { return server_.has_value(); }
    bool isLive() const { return ticker_.isActive(); }
    void setLive(bool isLive);
    /// The times that the files cover, if they cover more than one.
    std::optional<std::pair<double, double>> fileSpanS() const;
    /// Stops following.
    void showMoment(double timeS);
    /// Why the readings on the map are older than those that were asked for; empty if they are not.
    const QString& whyOld() const { return whyOld_; }

Q_SIGNALS:
    void changed();
    /// Readings from a new source are in the scenario.
    void arrived();

private:
    void readFiles(const std::vector<TextFile>& files, std::optional<double> intervalS);
    void fetch(std::optional<double> atS, bool isFirst);
    void put(const PortReadings& readings, bool isFirst);
    void setWhyOld(const QString& reason);
    void reset();

    Shell& shell_;
    std::vector<TextFile> files_;
    std::optional<double> intervalS_;
    std::shared_ptr<const CounterLog> log_;
    std::optional<CounterServer> server_;
    bool hasAnswered_ = false;
    QString whyOld_;
    QTimer ticker_;
    BackgroundJob job_{this};
};

QWidget* makeCounterBar(Shell& shell, CounterFeed& feed);
/// Asks for a server and its queries. Nothing if the user declines.
std::optional<CounterServer> askForServer(QWidget& window, const CounterServer& known);

} // namespace closeup
