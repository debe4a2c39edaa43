#pragma once

#include <QDoubleSpinBox>

namespace closeup {

/// A spin box that shows "400" and "1.5" rather than "400.00" and "1.50".
class NumberField : public QDoubleSpinBox {
public:
    /// `name` is its object name.
    NumberField(const char* name, double least, double most, int decimals = 0, const QString& suffix = {}) {
        setObjectName(name);
        setDecimals(decimals);
        setRange(least, most);
        setSuffix(suffix);
        setButtonSymbols(NoButtons);
    }

    int whole() const { return static_cast<int>(value()); }

protected:
    QString textFromValue(double number) const override {
        return locale().toString(number, 'g', 12).remove(locale().groupSeparator());
    }
};

} // namespace closeup
