#include "ui/traffic/pattern_form.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/fabric/names.h"
#include "core/io/text/quantity.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace closeup {
namespace {

constexpr int targetRow = 1;
constexpr int placeRows = 2;
constexpr int longestPlaceText = 1'000'000;

} // namespace

PatternForm::PatternForm(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), kind_(new QComboBox), description_(makeParagraph({}, "muted")),
      form_(new QFormLayout) {
    kind_->setObjectName("patternKind");
    kind_->setAccessibleName(tr("Pattern"));
    for (const PatternKind& kind : patternKinds())
        kind_->addItem(kind.title, kind.name);
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    scope_ = addPlaceField("patternScope", tr("Among"), tr("Everything"));
    target_ = addPlaceField("patternTarget", tr("Receivers"), tr("At random"));
    QBoxLayout* column = makeColumn(this);
    column->addWidget(kind_);
    column->addWidget(description_);
    column->addLayout(form_);
    connect(kind_, &QComboBox::currentIndexChanged, this, &PatternForm::showKind);
    showKind();
}

QLineEdit* PatternForm::addPlaceField(const char* name, const QString& title, const QString& blankMeaning) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(blankMeaning);
    field->setMaxLength(longestPlaceText);
    field->setClearButtonEnabled(true);
    QPushButton* take = makeButton(tr("Selection"), [this, field] {
        if (workspace_.selection().empty())
            throw InputError(tr("Select something on the map first."));
        field->setText(nameOf(workspace_.fabric(), workspace_.selection()));
    });
    take->setToolTip(tr("Use what is selected on the map"));
    form_->addRow(title, makeRow({field, take}));
    return field;
}

void PatternForm::showKind() {
    const PatternKind& kind = patternKind(kind_->currentData().toString());
    description_->setText(kind.description);
    form_->setRowVisible(targetRow, kind.takesTarget);
    parameters_.clear();
    while (form_->rowCount() > placeRows)
        form_->removeRow(placeRows);
    for (const PatternParameter& parameter : kind.parameters) {
        auto* field = parameters_[parameter.key] = new QLineEdit;
        field->setObjectName("pattern." + parameter.key);
        field->setPlaceholderText(std::isfinite(parameter.defaultValue) ? formatExact(parameter.defaultValue)
                                                                        : tr("No limit"));
        form_->addRow(parameter.unit.isEmpty() ? parameter.title : parameter.title + ", " + parameter.unit, field);
    }
}

Pattern PatternForm::pattern() const {
    Pattern pattern{kind_->currentData().toString()};
    for (const auto& [key, field] : parameters_) {
        const Dimension dimension = key == "gbps"    ? Dimension::Rate
                                    : key == "bytes" ? Dimension::Size
                                                     : Dimension::None;
        if (!field->text().trimmed().isEmpty())
            pattern.parameters[key] = parseQuantity(field->text().trimmed(), dimension);
    }
    const auto elementsIn = [this](const QLineEdit* field) {
        return field->text().trimmed().isEmpty() ? Elements() : resolveName(workspace_.fabric(), field->text());
    };
    pattern.scope = elementsIn(scope_);
    if (patternKind(pattern.name).takesTarget)
        pattern.target = elementsIn(target_);
    validatePattern(pattern);
    return pattern;
}

void PatternForm::setPattern(const Pattern& pattern) {
    kind_->setCurrentIndex(kind_->findData(pattern.name));
    for (const auto& [key, field] : parameters_)
        field->setText(pattern.parameters.contains(key) ? formatExact(pattern.parameters.at(key)) : QString());
    scope_->setText(nameOf(workspace_.fabric(), pattern.scope));
    target_->setText(nameOf(workspace_.fabric(), pattern.target));
}

} // namespace closeup
