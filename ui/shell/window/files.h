#pragma once

#include "core/model/fabric/fabric.h"
#include "ui/kit/widgets/background_job.h"

namespace closeup {

class Shell;
struct OpenedSource;
struct Parts;
struct TextFile;

/// Opening and saving, with the File and Fabric menus. Files are read in the background, and the open scenario stays
/// as it is until one has been read whole.
class Files : public QObject {
    Q_OBJECT
public:
    /// Offered each text that is opened, dropped or pasted, on the GUI thread. Returns whether it took it.
    using Opener = std::function<bool(const TextFile&)>;

    explicit Files(Shell& shell);

    /// A file of any kind, told by its contents.
    void open(const QString& path);
    /// A preset, an example, a scenario file or a fabric file, in place of the open scenario.
    void openSource(const QString& source);
    /// Puts another fabric under the scenario as one undoable edit, and says what no longer fitted.
    void replaceFabric(const QString& description, const FabricPtr& fabric, const QString& preset = {},
                       const Parts* parts = nullptr);
    /// Later openers are asked first. What none takes is opened as a source.
    void addOpener(Opener opener) { openers_.push_back(std::move(opener)); }
    /// Offers to save any changes. Returns false if the user would rather go back.
    bool mayDiscardChanges();
    /// Lets exports finish, and offers to save any changes. Returns false if the window should stay open.
    bool mayClose();

Q_SIGNALS:
    /// The fabric of this file has become the scenario's.
    void fabricImported(const QString& path);
    /// The window is about to close, as the user wishes.
    void closing();

private:
    void addFileMenu();
    void addFabricMenu();
    void adopt(const QString& source, const OpenedSource& opened);
    void switchToPreset(const QString& name);
    /// These return whether the scenario was saved.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    Shell& shell_;
    std::vector<Opener> openers_;
    BackgroundJob reading_{this};
};

} // namespace closeup
