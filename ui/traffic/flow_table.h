#pragma once

#include "core/scenario/result.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/table_model.h"

class QComboBox;

namespace closeup {

class TableView;
struct Flow;
struct Traffic;

/// Every flow with its rate. Its ends, demand, size and start can be edited in place.
class FlowTable : public Panel {
    Q_OBJECT
public:
    explicit FlowTable(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    std::vector<TableColumn> columns(const ResultPtr& result);
    /// Throws InputError if the rows shown are no longer those of the scenario.
    const Traffic& shownTraffic() const;
    void editFlow(std::size_t row, const std::function<void(Flow&)>& change);
    void addFlow();
    void removeSelected();

    TableView* table_;
    QComboBox* choice_;
    ResultPtr shown_;
};

} // namespace closeup
