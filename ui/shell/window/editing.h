#pragma once

#include "core/model/fabric/element.h"

class QWidget;

namespace closeup {

class Workspace;

// Each is one step of the undo history.
void failElements(Workspace& workspace, const Elements& elements);
void restoreElements(Workspace& workspace, const Elements& elements);
/// Asks for the speed.
void degradeElements(Workspace& workspace, const Elements& elements, QWidget* parent);

bool canFail(const Workspace& workspace, const Elements& elements);
bool canRestore(const Workspace& workspace, const Elements& elements);
/// The links that degrading these elements means: links themselves, and an endpoint's own.
Elements linksToDegrade(const Fabric& fabric, const Elements& elements);

} // namespace closeup
