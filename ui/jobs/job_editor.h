#pragma once

#include "core/scenario/result.h"
#include "core/scenario/scenario.h"
#include "ui/document/background_job.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;

namespace closeup {

struct JobParameter;

/// A form for every field of one job. It says at once what does not fit, and cannot be accepted until all does;
/// then it foretells the step time, and what the job does to the others.
class JobEditor : public QDialog {
    Q_OBJECT
public:
    /// `index` is the job's place in the scenario, or one past the last for a new job. `selected` are the servers
    /// that are selected on the map. `present` is the scenario's result, or null.
    JobEditor(const Scenario& scenario, ResultPtr present, std::size_t index, Elements selected,
              QWidget* parent = nullptr);

    /// All the scenario's jobs, with this one as it is filled in.
    std::vector<Job> jobs() const;

private:
    Job freshJob(const QString& preset) const;
    void startFromPreset(const QString& preset);
    void buildFields();
    QWidget* makeField(const JobParameter& parameter);
    QWidget* makeDataParallelField();
    void choosePlacement();
    bool areSelectedIdle() const;
    void check();
    void foretell();

    Scenario scenario_;
    ResultPtr present_;
    FabricPtr fabric_;
    std::vector<Job> others_;
    std::size_t index_;
    Elements selected_;
    Job job_;
    /// Each shows one of the job's values again.
    std::vector<std::function<void()>> updaters_;
    /// Each reads a field of free text, and throws InputError if it is bad.
    std::vector<std::function<void()>> readers_;
    QComboBox* preset_;
    QLineEdit* name_;
    QComboBox* placement_;
    QLineEdit* hostlist_;
    QTabWidget* pages_;
    QLabel* verdict_;
    QLabel* forecast_;
    QPushButton* accept_ = nullptr;
    BackgroundJob timing_{this};
};

} // namespace closeup
