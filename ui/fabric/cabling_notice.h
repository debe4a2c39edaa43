#pragma once

#include "core/fabric/check/check.h"
#include "ui/document/background_job.h"
#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace closeup {

/// Says, unasked, that a fabric of the user's own is miscabled, and leads to the Checks page. Otherwise it takes no
/// room.
class CablingNotice : public Panel {
    Q_OBJECT
public:
    explicit CablingNotice(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showAnomalies(const Anomalies& found);

    QWidget* body_ = new QWidget;
    QLabel* heading_;
    QLabel* first_;
    Elements firstElements_;
    std::weak_ptr<const Fabric> checked_;
    BackgroundJob checking_{this};
};

} // namespace closeup
