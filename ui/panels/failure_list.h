#pragma once

#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace closeup {

class RowList;

/// The scenario's failures. A click selects one on the map, where R restores it.
class FailureList : public Panel {
    Q_OBJECT
public:
    explicit FailureList(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QLabel* heading_;
    QLabel* hint_;
    QPushButton* restoreAll_;
    RowList* list_;
};

} // namespace closeup
