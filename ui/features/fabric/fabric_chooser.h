#pragma once

#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/background_job.h"

class QMenu;

namespace closeup {

class Workspace;

/// Gets a second scenario or fabric to set beside the open one, which stays as it is.
class FabricChooser : public QObject {
    Q_OBJECT
public:
    /// `name` is a file's, a preset's or an example's.
    using Use = std::function<void(const QString& name, const Scenario&)>;

    /// Dialogs open over `owner`'s window.
    FabricChooser(Workspace& workspace, QWidget& owner);

    /// A fabric file that leaves its columns or speeds unsaid goes through the import dialog.
    void open(const QString& source, const Use& use);
    void askForFile(const QString& title, const Use& use);
    /// Adds an item for each way of choosing.
    void addItems(QMenu& menu, const Use& use);

private:
    void askForDesign(const Use& use);
    void askHowToImport(const QString& path, const Use& use);
    /// With the open scenario's congestion control, and its routing if the design allows.
    Scenario scenarioOn(const FabricPtr& fabric) const;

    Workspace& workspace_;
    QWidget& owner_;
    BackgroundJob reading_{this};
};

} // namespace closeup
