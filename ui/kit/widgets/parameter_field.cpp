#include "ui/kit/widgets/parameter_field.h"

#include "core/io/parameters/parameter_text.h"
#include "core/model/base/error.h"
#include "core/model/base/limits.h"
#include "core/model/base/numbers.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <limits>

namespace closeup {
namespace {

/// Drops the noise that arithmetic leaves in the last digits, so that 0.07 is 7 % and not 7.000000000000001 %.
double withoutNoise(double value) {
    return QString::number(value, 'g', std::numeric_limits<double>::digits10).toDouble();
}

} // namespace

/// Shows as many digits as its value has, and reads any unit of the same dimension. Unlike QDoubleSpinBox, it may be
/// blank, never rounds, and keeps a bad entry to be corrected.
class ParameterField::NumberBox : public QAbstractSpinBox {
public:
    explicit NumberBox(ParameterField& field) : field_(field), parameter_(field.parameter_) {
        setFocusPolicy(Qt::StrongFocus);
        lineEdit()->setPlaceholderText(parameter_.defaultValue ? textFor(*parameter_.defaultValue)
                                                               : parameter_.blankMeans);
        connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
            number_ = typedNumber();
            isTyped_ = true;
            setRole(*this, "");
            Q_EMIT field_.edited();
        });
        connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
            if (failureOf([this] { checkedNumber(); })) {
                setRole(*this, "alarm");
            } else if (isTyped_) {
                setNumber(number_);
                Q_EMIT field_.committed();
            }
        });
    }

    /// Nothing if the box is blank, or holds no number.
    std::optional<double> number() const { return number_; }

    void setPlaceholder(const QString& text) { lineEdit()->setPlaceholderText(text); }

    void setNumber(std::optional<double> number) {
        number_ = number;
        isTyped_ = false;
        lineEdit()->setText(number ? textFor(*number) : QString());
        setRole(*this, "");
    }

    /// A refusal speaks in the unit that is shown.
    std::optional<double> checkedNumber() const {
        if (text().trimmed().isEmpty())
            return std::nullopt;
        try {
            Parameter asShown = parameter_;
            asShown.min = inShownUnit(parameter_.min);
            asShown.max = inShownUnit(parameter_.max);
            asShown.parse(number_ ? formatExact(inShownUnit(*number_)) : text());
        } catch (const InputError& error) {
            throw InputError(Text::tr("%1: %2").arg(parameter_.title, error.cause()));
        }
        return number_;
    }

    void stepBy(int steps) override {
        const double present = inShownUnit(number_.value_or(parameter_.defaultValue.value_or(0)));
        const double next = (present + steps * stepAt(present)) * parameter_.unitSize;
        const bool isWhole = parameter_.type == Parameter::Type::Whole;
        setNumber(std::clamp(isWhole ? std::round(next) : withoutNoise(next), parameter_.min, parameter_.max));
        selectAll();
        Q_EMIT field_.edited();
        Q_EMIT field_.committed();
    }

    QSize sizeHint() const override { return minimumSizeHint(); }

    QSize minimumSizeHint() const override {
        const QFontMetrics font = fontMetrics();
        const int textWidth =
            std::max({font.horizontalAdvance("0000000 " + parameter_.unit),
                      font.horizontalAdvance(parameter_.zeroMeans), font.horizontalAdvance(parameter_.blankMeans)});
        return QAbstractSpinBox::sizeHint() + QSize(textWidth, 0);
    }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

    /// Scrolling a page must not change the fields that pass under the pointer.
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus())
            QAbstractSpinBox::wheelEvent(event);
        else
            event->ignore();
    }

private:
    double inShownUnit(double number) const {
        return parameter_.unitSize == 1 ? number : withoutNoise(number / parameter_.unitSize);
    }

    double stepAt(double shown) const {
        constexpr double shareStep = 0.05;
        if (field_.step_ > 0)
            return field_.step_;
        if (parameter_.type == Parameter::Type::Whole)
            return 1;
        if (shown == 0)
            return inShownUnit(parameter_.max) <= 1 ? shareStep : 1;
        return std::pow(10, std::floor(std::log10(std::abs(shown))) - 1);
    }

    QString textFor(double number) const {
        if (number == 0 && !parameter_.zeroMeans.isEmpty())
            return parameter_.zeroMeans;
        if (parameter_.type == Parameter::Type::Bytes && parameter_.unitSize == 1) {
            const QString rounded = formatBytes(number).remove(',');
            return numberIn(rounded) == number ? rounded : formatExact(number) + " B";
        }
        return (formatExact(inShownUnit(number)) + ' ' + parameter_.unit).trimmed();
    }

    std::optional<double> typedNumber() const {
        const bool isZero = !parameter_.zeroMeans.isEmpty() && text() == parameter_.zeroMeans;
        const std::optional<double> number = isZero ? 0 : numberIn(text().trimmed());
        return number ? std::optional(zeroIfTiny(*number)) : std::nullopt;
    }

    std::optional<double> numberIn(const QString& typed) const {
        bool isPlain = false;
        const double plain =
            typed.chopped(typed.endsWith(parameter_.unit) ? parameter_.unit.size() : 0).toDouble(&isPlain);
        if (isPlain)
            return parameter_.unitSize == 1 ? plain : withoutNoise(plain * parameter_.unitSize);
        std::optional<double> number;
        failureOf([&] { number = parseQuantityOf(parameter_, typed, parameter_.unitSize); });
        return number;
    }

    ParameterField& field_;
    Parameter parameter_;
    std::optional<double> number_;
    /// Whether the text is the user's, and not yet committed.
    bool isTyped_ = false;
};

ParameterField::ParameterField(Parameter parameter) : parameter_(std::move(parameter)) {
    QWidget* control = makeControl();
    control->setObjectName(parameter_.key);
    control->setAccessibleName(parameter_.title);
    setObjectName(parameter_.key);
    if (!parameter_.help.isEmpty())
        setToolTip(plainToolTip(parameter_.help));
    setLayout(makeRow({control}));
    setSizePolicy(control->sizePolicy());
    setFocusProxy(control);
    if (flag_ != nullptr || choice_ != nullptr)
        connect(this, &ParameterField::edited, this, &ParameterField::committed);
    if (parameter_.isNumeric() && parameter_.defaultValue)
        setValue(*parameter_.defaultValue);
}

QWidget* ParameterField::makeControl() {
    if (parameter_.type == Parameter::Type::Choice || !parameter_.choiceTitles.isEmpty()) {
        choice_ = new QComboBox;
        if (!parameter_.defaultValue)
            choice_->addItem(parameter_.blankMeans);
        const QStringList& titles = parameter_.choiceTitles.isEmpty() ? parameter_.choices : parameter_.choiceTitles;
        const double first = parameter_.type == Parameter::Type::Whole ? parameter_.min : 0;
        for (int place = 0; place < titles.size(); ++place)
            choice_->addItem(titles[place], parameter_.format(first + place));
        connect(choice_, &QComboBox::currentIndexChanged, this, &ParameterField::edited);
        return choice_;
    }
    if (parameter_.type == Parameter::Type::Flag) {
        flag_ = new QCheckBox;
        connect(flag_, &QCheckBox::toggled, this, &ParameterField::edited);
        return flag_;
    }
    if (parameter_.isNumeric()) {
        number_ = new NumberBox(*this);
        return number_;
    }
    line_ = new QLineEdit;
    line_->setMaxLength(limits::fileBytes);
    line_->setPlaceholderText(parameter_.blankMeans);
    line_->setClearButtonEnabled(true);
    connect(line_, &QLineEdit::textEdited, this, &ParameterField::edited);
    connect(line_, &QLineEdit::editingFinished, this, &ParameterField::committed);
    return line_;
}

double ParameterField::value() const {
    const double fallback = parameter_.defaultValue.value_or(0);
    if (number_ != nullptr)
        return number_->checkedNumber().value_or(fallback);
    return text().isEmpty() ? fallback : parameter_.parse(text());
}

void ParameterField::setValue(double value) {
    if (number_ != nullptr)
        number_->setNumber(value);
    else
        setText(parameter_.format(value));
}

QString ParameterField::text() const {
    if (flag_ != nullptr)
        return flag_->isChecked() || parameter_.defaultValue ? parameter_.format(flag_->isChecked() ? 1 : 0)
                                                             : QString();
    if (choice_ != nullptr)
        return choice_->currentData().toString();
    if (number_ != nullptr)
        return number_->number() ? formatExact(*number_->number()) : number_->text().trimmed();
    return line_->text().trimmed();
}

void ParameterField::setText(const QString& text) {
    const QSignalBlocker quiet(this);
    if (line_ != nullptr) {
        line_->setText(text);
        line_->setCursorPosition(0);
        return;
    }
    const std::optional<double> given = text.isEmpty() ? std::nullopt : std::optional(parameter_.parse(text));
    const std::optional<double> shown = given ? given : parameter_.defaultValue;
    if (number_ != nullptr)
        number_->setNumber(given);
    else if (flag_ != nullptr)
        flag_->setChecked(shown.value_or(0) != 0);
    else
        choice_->setCurrentIndex(shown ? choice_->findData(parameter_.format(*shown)) : 0);
}

void ParameterField::showDefault(const QString& text) {
    if (number_ != nullptr)
        number_->setPlaceholder(text);
    else if (choice_ != nullptr)
        choice_->setItemText(0, text);
}

void ParameterField::addTo(QFormLayout& form) {
    if (flag_ != nullptr)
        flag_->setText(plainMenuText(parameter_.title));
    form.addRow(flag_ != nullptr ? QString() : parameter_.title, this);
}

} // namespace closeup
