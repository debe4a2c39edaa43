#pragma once

#include "core/workload/suggestion.h"
#include "ui/document/background_job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace closeup {

class Workspace;

/// Looks for a better placement in the background, and shows it and its gain until it is applied, dismissed, or
/// outdated by an edit.
class SuggestionBox : public QWidget {
public:
    explicit SuggestionBox(Workspace& workspace, QWidget* parent = nullptr);

    /// The document's result must be current.
    void suggestFor(std::size_t job);

private:
    void present(const Job& job, std::optional<PlacementSuggestion> suggestion);
    void apply();
    void dismiss();

    Workspace& workspace_;
    QLabel* text_;
    QPushButton* apply_;
    std::optional<PlacementSuggestion> suggestion_;
    BackgroundJob search_{this};
};

} // namespace closeup
