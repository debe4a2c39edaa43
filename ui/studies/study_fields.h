#pragma once

#include "core/fabric/element.h"

#include <QDialog>

class QGridLayout;
class QLineEdit;

namespace closeup {

class Workspace;

/// Names typed as for --fail, or taken from the selection. They stay while the selection moves on.
class NamesField : public QWidget {
    Q_OBJECT
public:
    NamesField(Workspace& workspace, const QString& placeholder);

    /// None if it is blank. Throws InputError.
    Elements elements() const;
    void takeSelection();

Q_SIGNALS:
    void entered();

private:
    Workspace& workspace_;
    QLineEdit* text_;
};

/// A grid of labels and numbers. The numbers are written to their variables when the dialog is accepted.
class NumbersDialog : public QDialog {
    Q_OBJECT
public:
    struct Number {
        QString name;
        double* value = nullptr;
        double most = 0;
        int decimals = 0;
        QString suffix{};
        /// What is shown is (value - offset) * scale.
        double scale = 1;
        double offset = 0;
    };

    /// It deletes itself when closed.
    NumbersDialog(QWidget* parent, const QString& title, const QString& explanation);

    void addHeadings(const QStringList& headings);
    void addRow(const QString& label, const std::vector<Number>& numbers, const QString& remark = {});

private:
    QGridLayout* grid_;
};

} // namespace closeup
