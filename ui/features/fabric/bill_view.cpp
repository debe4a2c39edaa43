#include "ui/features/fabric/bill_view.h"

#include "core/io/parts/parts_file.h"
#include "core/io/report/report_writers.h"
#include "core/io/text/output_file.h"
#include "core/io/text/quantity.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/kit/widgets/table_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace closeup {

BillView::BillView(Parts parts, std::function<void(const Parts&)> edited)
    : parts_(std::move(parts)), edited_(std::move(edited)), table_(new TableView(Text::tr("parts"))),
      totals_(makeLabel({}, "title")) {
    totals_->setObjectName("billTotals");
    table_->addControl(makeButton(Text::tr("Load prices…"), [this] {
        if (const auto file =
                readChosenFile(*this, QFileDialog::getOpenFileName(this, Text::tr("Open a table of parts")))) {
            FileAccount account;
            changeParts(withPartsTable(parts_, *file, &account, bill_.lines.empty() ? nullptr : &bill_));
            showAccount(*this, account);
        }
    }));
    table_->addControl(makeButton(Text::tr("Save the bill…"), [this] {
        const QString path =
            askSavePath(this, Text::tr("Save the bill of materials"), "bill.csv", {Text::tr("Table (*.csv)")});
        if (!path.isEmpty())
            writeFile(path, tableCsv(billTable(bill_)));
    }));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(
        makeRow({totals_, nullptr, makeLabel(Text::tr("Double-click watts or a price to change it."), "muted")}));
    column->addWidget(table_, 1);
    column->addWidget(makeParagraph(billCaveat(), "muted"));
}

void BillView::setFabric(const FabricState& state) {
    state_ = std::make_shared<FabricState>(state);
    counting_.start(
        [counted = state_, parts = parts_](const std::stop_token&) { return billOfMaterials(*counted, parts); },
        [this](const Bill& bill) { showBill(bill); });
}

void BillView::setStale(bool isStale) {
    if (isStale)
        counting_.cancel();
    table_->setStale(isStale);
    setEnabled(!isStale);
}

void BillView::changeParts(const Parts& parts) {
    parts_ = parts;
    if (edited_)
        edited_(parts_);
    if (state_)
        setFabric(*state_);
}

void BillView::showBill(const Bill& bill) {
    bill_ = bill;
    const auto editor = [this](std::optional<double> PartFigures::* figure, double max) {
        return [=, this](std::size_t row, const QString& text) {
            const auto value = text.isEmpty() ? std::nullopt : std::optional(parseQuantity(text, Dimension::None));
            if (value > max)
                throw InputError(Text::tr("the limit is %1").arg(formatNumber(max)));
            Parts parts = parts_;
            parts.edited[bill_.lines[row].key].*figure = value;
            changeParts(parts);
        };
    };
    table_->setEditor("unit_watts", editor(&PartFigures::watts, maxPartWatts));
    table_->setEditor("unit_price", editor(&PartFigures::price, maxPartPrice));
    table_->setTable(billTable(bill));
    totals_->setText(Text::tr("About %1 kW and $%2").arg(formatTrimmed(bill.kilowatts()), formatNumber(bill.cost())));
    setStale(false);
}

} // namespace closeup
