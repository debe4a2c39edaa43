#pragma once

#include "ui/document/background_job.h"

namespace closeup {

class Shell;
struct ImportedTraffic;
struct Pattern;
struct Scenario;
struct TextFile;

/// Brings traffic into the scenario. It is read and tried in the background first, so that traffic that does not fit
/// the fabric changes nothing.
class TrafficLoader : public QObject {
    Q_OBJECT
public:
    enum class Mode { Replace, Add };

    explicit TrafficLoader(Shell& shell);

    void loadPattern(const Pattern& pattern, Mode mode);
    /// Changes one part of the plan.
    void replacePart(std::size_t part, const Pattern& pattern);
    void loadText(const TextFile& file, Mode mode, const QString& matrixUnit = {});
    void askForFile(Mode mode);
    /// A list of down ports is no traffic, and goes to its own dialog.
    void paste(Mode mode);

private:
    void applyIfItFits(const QString& description, const std::function<void(Scenario&)>& change);
    void adopt(const TextFile& file, const ImportedTraffic& imported, Mode mode);

    Shell& shell_;
    BackgroundJob job_{this};
};

} // namespace closeup
