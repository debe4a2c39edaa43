#pragma once

#include "core/model/fabric/fabric.h"

#include <functional>

class QWidget;

namespace closeup {

struct Parts;
class Workspace;

using UseDesign = std::function<void(const FabricPtr&, const Parts&)>;

/// Opens the designer where this window last left it. `action` is the text of the button that hands the design to
/// `use`.
void openDesigner(QWidget& window, const Workspace& workspace, const QString& action, const UseDesign& use);

} // namespace closeup
