#pragma once

#include "core/model/fabric/hardware.h"

#include <QWidget>

#include <functional>
#include <map>

namespace closeup {

class ParameterField;

/// The fields of a HardwareChoice. One that is left alone shows what it comes to, and states nothing.
class HardwareForm : public QWidget {
public:
    HardwareForm(const HardwareChoice& choice, const std::function<void()>& changed);

    /// Throws InputError, which names the field.
    HardwareChoice choice() const;
    /// Fills in the fields that are left alone, from a fabric that was made with the present choice.
    void showOutcome(const Fabric& fabric);

private:
    void followGpu();

    /// By the keys of hardwareParameters.
    std::map<QString, ParameterField*> fields_;
};

/// Asks for the hardware of a fabric. `use` gets the changed fabric, unless nothing was changed.
void openHardwareDialog(QWidget& window, const FabricPtr& fabric, const std::function<void(const FabricPtr&)>& use);

} // namespace closeup
