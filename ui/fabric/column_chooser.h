#pragma once

#include "core/io/text/text_file.h"

#include <QMap>
#include <QTableWidget>

class QComboBox;

namespace closeup {

/// The first rows of a cabling table, with a choice of meaning over each column. It hides for any other file.
class ColumnChooser : public QTableWidget {
public:
    ColumnChooser(const TextFile& file, const QMap<QString, QString>& chosen, const std::function<void()>& changed);

    /// For ImportOptions::columns; empty while the choice is the one that the headings give.
    QMap<QString, QString> chosen() const;

private:
    void takeMeaningFromOthers(const QComboBox* box);

    std::vector<QComboBox*> boxes_;
    QStringList keys_;
    QMap<QString, QString> initial_;
    bool isTouched_ = false;
};

} // namespace closeup
