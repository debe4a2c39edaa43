#pragma once

#include "core/model/base/parameter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace closeup {

/// The form field of a parameter, which starts at its default. The field and the control in it have the parameter's
/// key as their object name.
class ParameterField : public QWidget {
    Q_OBJECT
public:
    explicit ParameterField(Parameter parameter);

    const Parameter& parameter() const { return parameter_; }
    /// Of a numeric parameter. A blank field gives the default, or else 0.
    /// Throws InputError, which names the field, if what was typed is no number or is out of range.
    double value() const;
    void setValue(double value);
    /// As the command line spells it; empty if it is not given. Parameter::parse refuses whatever `value` refuses.
    QString text() const;
    void setText(const QString& text);

    /// Rewords what a blank number, or the first item of a list, stands for.
    void showDefault(const QString& text);

    /// What an arrow key adds to a number. By default 1 to a whole one, and 1 in the second digit to a real one.
    void setStep(double step) { step_ = step; }

    /// Adds a row with the parameter's title.
    void addTo(QFormLayout& form);

Q_SIGNALS:
    /// By the user, at every key.
    void edited();
    /// Once a good number or a text is entered or left; at once for a step, a tick or a choice.
    void committed();

private:
    class NumberBox;

    QWidget* makeControl();

    Parameter parameter_;
    double step_ = 0;
    /// One of these is the control.
    QCheckBox* flag_ = nullptr;
    QComboBox* choice_ = nullptr;
    NumberBox* number_ = nullptr;
    QLineEdit* line_ = nullptr;
};

} // namespace closeup
