#include "ui/congestion/figure_views.h"

#include "core/base/text.h"
#include "core/io/text/output_file.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/table_csv.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace closeup {
namespace {

constexpr int barShareRole = Qt::UserRole;
constexpr int barColorRole = Qt::UserRole + 1;

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QRectF bar = option.rect.adjusted(6, 3, -1, -3);
        bar.setLeft(bar.right() - bar.width() * index.data(barShareRole).toDouble());
        if (bar.width() > 0)
            painter->fillRect(bar, index.data(barColorRole).value<QColor>());
        QStyledItemDelegate::paint(painter, option, index);
    }
};

/// 0 for text, and for a missing figure.
double magnitudeOf(const FigureTable::Cell& cell) {
    const double* number = std::get_if<double>(&cell);
    return number != nullptr && std::isfinite(*number) ? *number : 0;
}

} // namespace

BarTable::BarTable(const QString& name) {
    setAccessibleName(name);
    offerCsv(*this, name, [this] { return figures_.csv(); });
    setItemDelegate(new BarDelegate(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(20);
    verticalHeader()->setMaximumSectionSize(34);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void BarTable::setFigures(const FigureTable& table, const QColor& barColor) {
    figures_ = table;
    setColumnCount(0);
    constexpr int widestHeading = 120;
    int sectionWidth = 0;
    for (const FigureTable::Column& column : table.columns)
        sectionWidth = std::max(sectionWidth, fontMetrics().horizontalAdvance(column.title) + 14);
    horizontalHeader()->setMinimumSectionSize(std::min(sectionWidth, widestHeading));
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    setRowCount(static_cast<int>(table.rows.size()));
    for (std::size_t source = 0; source < table.columns.size() && !table.rows.empty(); ++source) {
        if (table.columns[source].title.isEmpty())
            continue;
        const int column = columnCount();
        const bool isText = std::holds_alternative<QString>(table.rows.front()[source]);
        const auto itemOf = [&](const QString& text) {
            auto* item = new QTableWidgetItem(text);
            item->setTextAlignment((isText ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            item->setToolTip(plainToolTip(text));
            return item;
        };
        insertColumn(column);
        setHorizontalHeaderItem(column, itemOf(table.columns[source].title));
        horizontalHeader()->setSectionResizeMode(column, isText ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
        double largest = 0;
        for (const std::vector<FigureTable::Cell>& row : table.rows)
            largest = std::max(largest, magnitudeOf(row[source]));
        for (int row = 0; row < rowCount(); ++row) {
            QTableWidgetItem* item = itemOf(table.text(row, source));
            item->setData(barShareRole, largest > 0 ? magnitudeOf(table.rows[row][source]) / largest : 0);
            item->setData(barColorRole, barColor);
            setItem(row, column, item);
        }
    }
}

Table tableOf(FigureTable figures, std::function<Elements(std::size_t row)> elementsOf) {
    const auto shared = std::make_shared<const FigureTable>(std::move(figures));
    Table table{.rowCount = shared->rows.size(), .elementsOf = std::move(elementsOf)};
    for (std::size_t index = 0; index < shared->columns.size() && !shared->rows.empty(); ++index) {
        const FigureTable::Column& column = shared->columns[index];
        if (column.title.isEmpty())
            continue;
        if (std::holds_alternative<QString>(shared->rows.front()[index])) {
            table.columns.push_back(
                textColumn(column.title, [=](std::size_t row) { return shared->text(row, index); }, 150));
            continue;
        }
        const QString unit = unitSymbol(column.quantity);
        table.columns.push_back(
            numberColumn(unit.isEmpty() ? column.title : column.title + ", " + unit,
                         [=](std::size_t row) { return std::get<double>(shared->rows[row][index]); }));
    }
    return table;
}

void saveAsCsv(QWidget* parent, const FigureTable& table, const QString& suggestedName) {
    const QString path = askSavePath(parent, Text::tr("Export as CSV"), suggestedName, {Text::tr("CSV (*.csv)")});
    if (!path.isEmpty())
        writeFile(path, table.csv());
}

} // namespace closeup
