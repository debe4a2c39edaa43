#pragma once

#include "core/model/fabric/fabric.h"

#include <functional>

class QWidget;

namespace closeup {

struct Parts;
class Workspace;

using UseDesign = std::function<void(const FabricPtr&, const Parts&)>;

enum class DesignFor { Use, Comparison };

/// Opens the designer on the open design, or else where this window last left it. A design for a comparison starts
/// from the last one, if there is one.
void openDesigner(QWidget& window, const Workspace& workspace, DesignFor purpose, const UseDesign& use);

} // namespace closeup
