#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QAbstractItemView;
class QWidget;

namespace closeup {

/// Gives a table its context menu: "Copy as CSV", also on Ctrl+C, and "Export as CSV…". `name` names the file.
/// With no `csv`, the cells are taken as they are shown. `copied` is for a table that copies less than it exports.
void offerCsv(QAbstractItemView& view, const QString& name, std::function<QByteArray()> csv = {},
              std::function<QByteArray()> copied = {});

/// Asks for a file and writes to it. Throws InputError.
void exportTable(QWidget& parent, const QString& name, const std::function<QByteArray()>& csv);

} // namespace closeup
