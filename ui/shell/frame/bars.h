#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QMenu;
class QStatusBar;
class QToolButton;

namespace closeup {

class Workspace;

/// The row under the menus: choosers for the scenario's main settings, the overlays, and the search field.
class TopBar : public QWidget {
    Q_OBJECT
public:
    TopBar(Workspace& workspace, QWidget* search);

    QMenu& addChooser(const QString& title, std::function<QString()> text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Chooser {
        QToolButton* button;
        QString title;
        std::function<QString()> text;
    };

    void relabelChoosers();
    void showOverlays();

    Workspace& workspace_;
    QBoxLayout* chooserRow_;
    QBoxLayout* overlayRow_;
    std::vector<Chooser> choosers_;
    std::vector<QToolButton*> overlayButtons_;
};

/// The row of tiles above the map: each main figure, and how it stands against the baseline.
QWidget* makeHeadline(Workspace& workspace);
/// Passing messages, and how far the work in the background has come.
QStatusBar* makeStatusLine(Workspace& workspace);

} // namespace closeup
