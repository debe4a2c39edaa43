#pragma once

#include "core/studies/monte_carlo.h"
#include "ui/studies/study_page.h"

class QComboBox;
class QSpinBox;

namespace closeup {

class MonteCarloPage : public StudyPage {
    Q_OBJECT
public:
    explicit MonteCarloPage(Workspace& workspace);

protected:
    Work prepare() override;

private:
    void followSampling();
    void editRates();

    MonteCarloSettings monteCarlo_;
    QComboBox* sampling_;
    QSpinBox* samples_;
    QSpinBox* upTo_;
    QSpinBox* seed_;
    QPushButton* rates_;
};

} // namespace closeup
