#include "ui/kit/widgets/table_csv.h"

#include "core/io/text/csv_writer.h"
#include "core/io/text/output_file.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QTreeView>

namespace closeup {
namespace {

QByteArray shownCsv(const QAbstractItemView& view, const QString& name) {
    const QAbstractItemModel& model = *view.model();
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    const bool hasHeader = tree == nullptr || !tree->isHeaderHidden();
    QStringList headings;
    for (int column = 0; column < model.columnCount(); ++column)
        headings << (hasHeader     ? model.headerData(column, Qt::Horizontal).toString().trimmed()
                     : column == 0 ? name
                     : column == 1 ? Text::tr("Value")
                                   : Text::tr("Value %1").arg(column));
    CsvWriter writer(headings);
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column)
            writer.text(model.index(row, column).data().toString().trimmed());
        writer.endRow();
    }
    return writer.bytes();
}

} // namespace

void offerCsv(QAbstractItemView& view, const QString& name, std::function<QByteArray()> csv,
              std::function<QByteArray()> copied) {
    if (!csv)
        csv = [&view, name] { return shownCsv(view, name); };
    if (!copied)
        copied = csv;
    QAction* copy = view.addAction(Text::tr("Copy as CSV"), QKeySequence::Copy);
    copy->setObjectName("copyCsv");
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, &view,
                     [copied] { QGuiApplication::clipboard()->setText(QString::fromUtf8(copied())); });
    QAction* save = view.addAction(Text::tr("Export as CSV…"));
    save->setObjectName("exportCsv");
    QObject::connect(save, &QAction::triggered, &view,
                     [&view, name, csv] { runOrExplain(view.window(), [&] { exportTable(view, name, csv); }); });
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
}

void exportTable(QWidget& parent, const QString& name, const std::function<QByteArray()>& csv) {
    const QString path = askSavePath(&parent, Text::tr("Export the table"), name.toLower().replace(' ', '-') + ".csv",
                                     {Text::tr("CSV (*.csv)")});
    if (!path.isEmpty())
        writeFile(path, csv());
}

} // namespace closeup
