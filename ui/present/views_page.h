#pragma once

#include "ui/widgets/panel.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace closeup {

class MapView;
class Presenter;

/// The saved views in their order, the current one's caption, and the notes.
class ViewsPage : public Panel {
    Q_OBJECT
public:
    ViewsPage(Presenter& presenter, MapView& map);

protected:
    void refresh() override;

private:
    QPushButton* makeActionButton(const QString& text, const char* actionName, const char* role = "");
    QWidget* makeViewButtons();
    QWidget* makeNoteButtons();

    Presenter& presenter_;
    MapView& map_;
    QLabel* viewsHint_;
    QListWidget* views_;
    QLabel* caption_;
    QWidget* viewButtons_;
    QPushButton* present_;
    QPushButton* deck_;
    QLabel* notesHint_;
    QListWidget* notes_;
    QWidget* noteButtons_;
};

} // namespace closeup
