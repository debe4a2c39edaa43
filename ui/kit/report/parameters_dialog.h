#pragma once

#include "core/model/base/parameter.h"

#include <QDialog>
#include <QMap>

class QGridLayout;

namespace closeup {

class ParameterField;

/// A grid of labels and fields, which keeps its values from one showing to the next.
class ParametersDialog : public QDialog {
    Q_OBJECT
public:
    ParametersDialog(QWidget* parent, const QString& title, const QString& explanation);

    void addHeadings(const QStringList& headings);
    void addRow(const QString& label, const Parameters& parameters, const QString& remark = {});
    void setText(const QString& key, const QString& text);
    /// What was last accepted, by key.
    const QMap<QString, QString>& texts() const { return texts_; }
    /// Stays open over a value that is out of range, and forgets the edits if it is cancelled.
    void done(int result) override;

private:
    QGridLayout* grid_;
    std::vector<ParameterField*> fields_;
    QMap<QString, QString> texts_;
};

} // namespace closeup
