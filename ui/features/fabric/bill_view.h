#pragma once

#include "core/analysis/fabric/bill.h"
#include "ui/kit/widgets/background_job.h"

#include <QWidget>

class QLabel;

namespace closeup {

class TableView;

/// A bill of materials whose watts and prices can be typed over.
class BillView : public QWidget {
public:
    /// `edited` is called with the whole table after each change by the user.
    BillView(Parts parts, std::function<void(const Parts&)> edited);

    /// Counts in the background.
    void setFabric(const FabricState& state);
    void setStale(bool isStale);
    const Parts& parts() const { return parts_; }

private:
    void changeParts(const Parts& parts);
    void showBill(const Bill& bill);

    Parts parts_;
    std::function<void(const Parts&)> edited_;
    std::shared_ptr<const FabricState> state_;
    Bill bill_;
    TableView* table_;
    QLabel* totals_;
    BackgroundJob counting_{this};
};

} // namespace closeup
