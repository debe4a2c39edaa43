#pragma once

#include "core/scenario/scenario.h"
#include "ui/document/background_job.h"

namespace closeup {

class Workspace;

/// Gets a second scenario or fabric to set beside the open one, which stays as it is.
class FabricChooser : public QObject {
    Q_OBJECT
public:
    /// `name` is a file's, a preset's or an example's.
    using Use = std::function<void(const QString& name, const Scenario&)>;

    /// Dialogs open over `owner`'s window.
    FabricChooser(Workspace& workspace, QWidget& owner, Use use);

    /// A fabric file that leaves its columns or speeds unsaid goes through the import dialog.
    void open(const QString& source);
    void askForFile(const QString& title);
    void askForDesign();

private:
    void askHowToImport(const QString& path);
    /// With the open scenario's routing and congestion control, so that only the fabric differs.
    Scenario scenarioOn(const FabricPtr& fabric) const;

    Workspace& workspace_;
    QWidget& owner_;
    Use use_;
    BackgroundJob reading_{this};
};

} // namespace closeup
