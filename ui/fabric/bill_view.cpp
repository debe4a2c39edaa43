#include "ui/fabric/bill_view.h"

#include "core/base/text.h"
#include "core/io/parts/parts_file.h"
#include "core/io/text/output_file.h"
#include "core/io/text/quantity.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_view.h"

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
        if (const QString path = QFileDialog::getOpenFileName(this, Text::tr("Open a table of parts")); !path.isEmpty())
            changeParts(withPartsTable(parts_, readTextFile(path)));
    }));
    table_->addControl(makeButton(Text::tr("Save the bill…"), [this] {
        const QString path =
            askSavePath(this, Text::tr("Save the bill of materials"), "bill.csv", {Text::tr("Table (*.csv)")});
        if (!path.isEmpty())
            writeFile(path, billCsv(bill_));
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
    const auto lines = std::make_shared<const std::vector<BillLine>>(bill.lines);
    const auto column = [&](const QString& title, auto value, int decimals) {
        return numberColumn(
            title, [=](std::size_t row) { return std::invoke(value, (*lines)[row]); },
            [=](double number) { return formatTrimmed(number, decimals); });
    };
    const auto editable = [&](auto shown, std::optional<double> PartFigures::* figure, double most) {
        shown.edit = [=, this](std::size_t row, const QString& text) {
            const auto value =
                text.trimmed().isEmpty() ? std::nullopt : std::optional(parseQuantity(text, Dimension::None));
            if (value > most)
                throw InputError(Text::tr("the limit is %1").arg(formatNumber(most)));
            Parts parts = parts_;
            parts.edited[(*lines)[row].key].*figure = value;
            changeParts(parts);
        };
        return shown;
    };
    table_->setTable(
        {lines->size(),
         {textColumn(
              Text::tr("Part"), [=](std::size_t row) { return (*lines)[row].title; }, 220),
          column(Text::tr("Count"), &BillLine::count, 0),
          editable(column(Text::tr("Watts each"), &BillLine::unitWatts, 2), &PartFigures::watts, mostPartWatts),
          editable(column(Text::tr("Price each, $"), &BillLine::unitPrice, 2), &PartFigures::price, mostPartPrice),
          column(Text::tr("kW"), &BillLine::kilowatts, 1), column(Text::tr("Cost, $"), &BillLine::cost, 0)}});
    totals_->setText(Text::tr("About %1 kW and $%2").arg(formatTrimmed(bill.kilowatts()), formatNumber(bill.cost())));
    setStale(false);
}

} // namespace closeup
