#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace closeup {

class Workspace;

/// The row under the menus: choosers for the scenario's main settings, the overlays, and the search field.
class TopBar : public QWidget {
    Q_OBJECT
public:
    explicit TopBar(Workspace& workspace, QWidget* parent = nullptr);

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

} // namespace closeup
