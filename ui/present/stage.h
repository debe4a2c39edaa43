#pragma once

#include "core/scenario/scenario.h"
#include "ui/map/layout/projection.h"

#include <QWidget>

class QLineEdit;

namespace closeup {

class MapView;
class Presenter;
class Shell;
class Workspace;

/// The full-screen presentation: a live map of the open scenario, between a title and a caption in large type. When
/// it closes, the scenario goes back to what it was; Redo then retraces the talk. It deletes itself.
class Stage : public QWidget {
    Q_OBJECT
public:
    /// It takes the shortcuts for failing, undoing and overlays from the window's menus.
    Stage(Presenter& presenter, Shell& shell);

    void start(std::size_t viewIndex);
    MapView& map() const { return *map_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addKeys(QWidget& window);
    void addSearch();

    void setBlank(bool isBlank);
    void follow();

    Presenter& presenter_;
    Workspace& workspace_;
    MapView* map_;
    QLineEdit* search_ = nullptr;
    bool isBlank_ = false;
    /// What to go back to. The scenario is missing once another has been opened.
    std::optional<Scenario> scenarioBefore_;
    int undoIndexBefore_ = 0;
    QString overlayBefore_;
    Elements selectionBefore_;
    MapView& mainMap_;
    Camera cameraBefore_;
};

} // namespace closeup
