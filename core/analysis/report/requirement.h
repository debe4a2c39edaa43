#pragma once

#include "core/analysis/report/figure.h"

namespace closeup {

/// A condition on a figure of a summary, such as "bisection_gbps>=1200000".
class Requirement {
public:
    /// Reads KEY, one of >= <= > < == = !=, and a number in the key's own unit. Throws InputError.
    explicit Requirement(const QString& text);

    const QString& key() const { return key_; }
    const QString& text() const { return text_; }

    /// Values within a billionth of each other count as equal, so that rounding never fails a script.
    bool isMetBy(double value) const;
    /// Throws InputError if the summary lacks the key, or a value for it: a check that cannot be made must not pass.
    double valueIn(const Summary& summary) const;

private:
    QString text_;
    QString key_;
    QString comparison_;
    double threshold_ = 0;
};

} // namespace closeup
