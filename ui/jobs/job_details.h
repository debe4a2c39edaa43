#pragma once

#include <QWidget>

class QLabel;

namespace closeup {

class RowList;
class Workspace;
struct Result;

/// One job: its speed, where its step goes, what its neighbours cost it, and what a failure did to it.
class JobDetails : public QWidget {
public:
    explicit JobDetails(Workspace& workspace, QWidget* parent = nullptr);

    void showJob(const Result& result, std::size_t job);

private:
    class StepBar;

    void showFindings(const Result& result, std::size_t job);

    Workspace& workspace_;
    QLabel* name_;
    QLabel* shape_;
    QLayout* findings_;
    QLabel* speed_;
    StepBar* bar_;
    RowList* parts_;
    QLabel* neighbours_;
};

} // namespace closeup
