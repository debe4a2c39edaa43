#pragma once

#include "core/studies/sweep.h"
#include "ui/studies/study_page.h"

class QCheckBox;
class QComboBox;

namespace closeup {

class NamesField;

class SweepPage : public StudyPage {
    Q_OBJECT
public:
    explicit SweepPage(Workspace& workspace);

protected:
    Work prepare() override;

private:
    void addGroupsMenu();
    void addOverlaysMenu();
    void addSelectionToGroup();
    void setGroups(RiskGroups groups);
    void setSweep(SweepResultPtr sweep);

    QComboBox* kind_;
    QCheckBox* pairs_;
    NamesField* within_;
    QPushButton* groupsButton_;
    RiskGroups groups_;
    SweepResultPtr sweep_;
};

} // namespace closeup
