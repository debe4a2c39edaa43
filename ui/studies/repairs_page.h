#pragma once

#include "ui/studies/study_page.h"

class QComboBox;

namespace closeup {

class RepairsPage : public StudyPage {
    Q_OBJECT
public:
    explicit RepairsPage(Workspace& workspace);

protected:
    Work prepare() override;

private:
    QComboBox* goal_;
};

} // namespace closeup
