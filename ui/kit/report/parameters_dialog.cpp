#include "ui/kit/report/parameters_dialog.h"

#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>

namespace closeup {

ParametersDialog::ParametersDialog(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), grid_(new QGridLayout) {
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    grid_->setHorizontalSpacing(12);
    QBoxLayout* column = makeColumn(this, 16);
    column->setSpacing(12);
    column->addWidget(makeParagraph(explanation, "muted"));
    column->addLayout(grid_);
    column->addWidget(buttons);
}

void ParametersDialog::addHeadings(const QStringList& headings) {
    const int row = grid_->rowCount();
    for (int column = 0; column < headings.size(); ++column)
        grid_->addWidget(makeLabel(headings[column], "heading"), row, column);
}

void ParametersDialog::addRow(const QString& label, const Parameters& parameters, const QString& remark) {
    const int row = grid_->rowCount();
    int column = 0;
    grid_->addWidget(makeLabel(label), row, column++);
    for (const Parameter& parameter : parameters) {
        fields_.push_back(new ParameterField(parameter));
        grid_->addWidget(fields_.back(), row, column++);
        texts_[parameter.key] = fields_.back()->text();
    }
    if (!remark.isEmpty())
        grid_->addWidget(makeLabel(remark, "muted"), row, column);
}

void ParametersDialog::setText(const QString& key, const QString& text) {
    texts_[key] = text;
    for (ParameterField* field : fields_) {
        if (field->parameter().key == key)
            field->setText(text);
    }
}

void ParametersDialog::done(int result) {
    const auto check = [this] {
        for (const ParameterField* field : fields_) {
            if (field->parameter().isNumeric())
                field->value();
        }
    };
    if (result == Accepted && !runOrExplain(this, check))
        return;
    for (ParameterField* field : fields_) {
        QString& kept = texts_[field->parameter().key];
        if (result == Accepted)
            kept = field->text();
        else
            field->setText(kept);
    }
    QDialog::done(result);
}

} // namespace closeup
