#pragma once

#include "core/studies/drain_limits.h"
#include "ui/studies/study_page.h"

class QComboBox;

namespace closeup {

class NamesField;

class DrainPage : public StudyPage {
    Q_OBJECT
public:
    explicit DrainPage(Workspace& workspace);

    void planForSelection();

protected:
    Work prepare() override;

private:
    void editLimits();

    DrainLimits limits_;
    NamesField* takenOut_;
    QComboBox* oneMore_;
};

} // namespace closeup
