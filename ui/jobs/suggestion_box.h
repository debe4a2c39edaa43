#pragma once

#include "core/workload/suggestion.h"
#include "ui/document/background_job.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace closeup {

class Workspace;

/// Looks for spares and better placements in the background, and offers them with their gains until one is applied,
/// or they are dismissed or outdated by an edit.
class SuggestionBox : public QWidget {
public:
    explicit SuggestionBox(Workspace& workspace, QWidget* parent = nullptr);

    /// The document's result must be current.
    void suggestFor(std::size_t job);

private:
    QWidget* makeOffer(const PlacementSuggestion& suggestion);
    void pointOut(const PlacementSuggestion& suggestion);
    void dismiss();

    Workspace& workspace_;
    QLabel* status_;
    QBoxLayout* offers_;
    BackgroundJob search_{this};
};

} // namespace closeup
