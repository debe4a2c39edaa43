#pragma once

#include "core/engine/evaluate/evaluate.h"
#include "core/model/scenario/presentation.h"

#include <QObject>

namespace closeup {

class MapView;
class Workspace;

/// Knows which saved view is shown, shows another, and keeps the notes on the map up to date.
class Presenter : public QObject {
    Q_OBJECT
public:
    Presenter(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    const Presentation& presentation() const;
    /// Missing until a view is shown or saved.
    std::optional<std::size_t> currentIndex() const { return current_; }
    const SavedView* currentView() const;
    /// The document's results; null while they are out of date.
    ResultPair results() const;

    /// Takes the view's failures, as an undoable edit, and its overlay and selection; and flies a map to it.
    void show(std::size_t index, MapView& map);
    /// Shows the view so many steps on, if there is one.
    void step(int steps, MapView& map);
    /// Makes a view the current one, and changes nothing else.
    void setCurrent(std::optional<std::size_t> index);
    /// The view with the camera, overlay, selection and failures that are there now.
    SavedView captured(SavedView view, const MapView& map) const;
    /// One undoable change to the views and notes.
    void edit(const QString& description, const std::function<void(Presentation&)>& change);
    void setNotesShown(bool areShown);

Q_SIGNALS:
    void currentChanged();

private:
    void showNotes();

    Workspace& workspace_;
    std::optional<std::size_t> current_;
    bool notesAreShown_ = true;
};

} // namespace closeup
