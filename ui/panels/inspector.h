#pragma once

#include "core/scenario/result.h"
#include "ui/document/background_job.h"
#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace closeup {

class RowList;

/// The selection in detail: a link's two directions and flows, a switch's ports, a server's GPUs.
class Inspector : public Panel {
    Q_OBJECT
public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    class Ports;

    QWidget* content_;
    QLabel* title_;
    QLabel* subtitle_;
    Ports* ports_;
    QPushButton* fail_;
    QPushButton* degrade_;
    QPushButton* restore_;
    RowList* facts_;
    RowList* members_;
    BackgroundJob job_{this};
};

} // namespace closeup
