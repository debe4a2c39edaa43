#include "ui/fabric/column_chooser.h"

#include "core/base/text.h"
#include "core/io/fabric/cabling_preview.h"
#include "ui/widgets/table_csv.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>

namespace closeup {

ColumnChooser::ColumnChooser(const TextFile& file, const QMap<QString, QString>& chosen,
                             const std::function<void()>& changed)
    : initial_(chosen) {
    const CablingPreview preview = previewCabling(file, chosen);
    keys_ = preview.keys;
    setAccessibleName(Text::tr("Columns"));
    offerCsv(*this, accessibleName());
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(22);
    horizontalHeader()->setDefaultSectionSize(140);
    setColumnCount(static_cast<int>(preview.headings.size()));
    setRowCount(1 + static_cast<int>(preview.rows.size()));
    setHorizontalHeaderLabels(preview.headings);
    setRowHeight(0, 32);
    for (int column = 0; column < columnCount(); ++column) {
        auto* box = new QComboBox;
        box->setAccessibleName(preview.headings[column]);
        box->addItems(QStringList{Text::tr("(not read)")} + keys_);
        box->setCurrentIndex(static_cast<int>(keys_.indexOf(preview.keyOfColumn.value(column))) + 1);
        connect(box, &QComboBox::activated, this, [this, box, changed] {
            takeMeaningFromOthers(box);
            isTouched_ = true;
            changed();
        });
        setCellWidget(0, column, box);
        boxes_.push_back(box);
        for (int row = 0; row < preview.rows.size(); ++row)
            setItem(row + 1, column, new QTableWidgetItem(preview.rows[row].value(column)));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                   horizontalScrollBar()->sizeHint().height() + 4);
    if (boxes_.empty())
        hide();
}

void ColumnChooser::takeMeaningFromOthers(const QComboBox* box) {
    for (QComboBox* other : boxes_) {
        if (other != box && other->currentIndex() == box->currentIndex())
            other->setCurrentIndex(0);
    }
}

QMap<QString, QString> ColumnChooser::chosen() const {
    if (!isTouched_)
        return initial_;
    QMap<QString, QString> columns;
    for (const QString& key : keys_)
        columns[key] = QString();
    for (std::size_t column = 0; column < boxes_.size(); ++column) {
        if (boxes_[column]->currentIndex() > 0)
            columns[boxes_[column]->currentText()] = QString::number(column + 1);
    }
    return columns;
}

} // namespace closeup
