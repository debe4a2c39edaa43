#pragma once

#include "core/fabric/designer.h"
#include "ui/document/background_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace closeup {

class BillView;
class FabricPreview;
class NumberField;
struct Parts;
struct Theme;
class Workspace;

/// Sizes a fabric as the user types, beside its picture, its port budget and its bill.
class DesignerDialog : public QDialog {
public:
    DesignerDialog(const DesignBrief& brief, const Parts& parts, const Theme& theme, const QString& action,
                   QWidget* parent);

    DesignBrief brief() const;
    /// That of the brief, once the dialog has been accepted.
    const FabricPtr& fabric() const { return fabric_; }
    const Parts& parts() const;

private:
    QFormLayout* makeForm(const DesignBrief& brief);
    void followChip();
    void checkBudget();
    void build();

    const Theme& theme_;
    NumberField* gpus_ = nullptr;
    QComboBox* tiers_ = nullptr;
    QComboBox* chip_ = nullptr;
    NumberField* ports_ = nullptr;
    NumberField* portGbps_ = nullptr;
    NumberField* torRatio_ = nullptr;
    NumberField* spineRatio_ = nullptr;
    NumberField* gpusPerServer_ = nullptr;
    NumberField* nicsPerServer_ = nullptr;
    NumberField* nicGbps_ = nullptr;
    NumberField* nvlinkGbps_ = nullptr;
    NumberField* breakout_ = nullptr;
    NumberField* planes_ = nullptr;
    QComboBox* wiring_ = nullptr;
    QCheckBox* dualTor_ = nullptr;
    QLabel* budget_;
    FabricPreview* preview_;
    BillView* bill_;
    QPushButton* use_;
    FabricPtr fabric_;
    BackgroundJob building_{this};
};

/// Opens the designer where this window last left it. `action` is the text of the button that hands the design to
/// `use`.
void openDesigner(QWidget& window, const Workspace& workspace, const QString& action,
                  const std::function<void(const FabricPtr&, const Parts&)>& use);

} // namespace closeup
