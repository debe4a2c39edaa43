#pragma once

#include "core/traffic/pattern.h"

#include <QWidget>

#include <map>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace closeup {

class Workspace;

/// The fields of one traffic pattern, made from the table of pattern kinds.
class PatternForm : public QWidget {
    Q_OBJECT
public:
    explicit PatternForm(Workspace& workspace, QWidget* parent = nullptr);

    /// Throws InputError for a field that cannot be read.
    Pattern pattern() const;
    void setPattern(const Pattern& pattern);

private:
    void showKind();
    QLineEdit* addPlaceField(const char* name, const QString& title, const QString& blankMeaning);

    Workspace& workspace_;
    QComboBox* kind_;
    QLabel* description_;
    QFormLayout* form_;
    QLineEdit* scope_;
    QLineEdit* target_;
    std::map<QString, QLineEdit*> parameters_;
};

} // namespace closeup
