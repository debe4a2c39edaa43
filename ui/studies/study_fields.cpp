#include "ui/studies/study_fields.h"

#include "core/fabric/names.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace closeup {

NamesField::NamesField(Workspace& workspace, const QString& placeholder) : workspace_(workspace), text_(new QLineEdit) {
    text_->setObjectName("names");
    text_->setPlaceholderText(placeholder);
    text_->setAccessibleName(placeholder);
    text_->setToolTip(
        plainToolTip(tr("A name, a pattern such as plane0.*, a range such as spine[00-03], or several with commas")));
    text_->setMaxLength(INT32_MAX);
    text_->setClearButtonEnabled(true);
    text_->setMinimumWidth(110);
    QPushButton* take = makeButton(tr("Use selection"), [this] { takeSelection(); });
    take->setObjectName("useSelection");
    setLayout(makeRow({text_, take}));
    setMaximumWidth(520);
    const auto followSelection = [this, take] { take->setEnabled(!workspace_.selection().empty()); };
    followSelection();
    connect(&workspace, &Workspace::selectionChanged, this, followSelection);
    connect(text_, &QLineEdit::returnPressed, this, &NamesField::entered);
}

Elements NamesField::elements() const {
    return text_->text().trimmed().isEmpty() ? Elements() : resolveName(workspace_.fabric(), text_->text());
}

void NamesField::takeSelection() {
    text_->setText(nameOf(workspace_.fabric(), workspace_.selection()));
    text_->setCursorPosition(0);
}

NumbersDialog::NumbersDialog(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), grid_(new QGridLayout) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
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

void NumbersDialog::addHeadings(const QStringList& headings) {
    const int row = grid_->rowCount();
    for (int column = 0; column < headings.size(); ++column)
        grid_->addWidget(makeLabel(headings[column], "heading"), row, column);
}

void NumbersDialog::addRow(const QString& label, const std::vector<Number>& numbers, const QString& remark) {
    const int row = grid_->rowCount();
    int column = 0;
    grid_->addWidget(makeLabel(label), row, column++);
    for (const Number& number : numbers) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(number.name);
        box->setAccessibleName(label + number.suffix);
        box->setDecimals(number.decimals);
        box->setRange(0, number.most);
        box->setSuffix(number.suffix);
        box->setAlignment(Qt::AlignRight);
        box->setValue((*number.value - number.offset) * number.scale);
        grid_->addWidget(box, row, column++);
        connect(this, &QDialog::accepted, box,
                [box, number] { *number.value = box->value() / number.scale + number.offset; });
    }
    if (!remark.isEmpty())
        grid_->addWidget(makeLabel(remark, "muted"), row, column);
}

} // namespace closeup
