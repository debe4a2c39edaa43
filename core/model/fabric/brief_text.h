#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

/// A text for people, with each InfiniBand switch in it by its short name: the link
/// `"MF0;leaf1:MQM8700/U1":3--"MF0;spine1:MQM8700/U1":9` reads leaf1:3--spine1:9.
QString withShortNames(const QString& text);

/// What nameOf gives, for people.
QString briefNameOf(const Fabric& fabric, const Element& element);
QString briefNameOf(const Fabric& fabric, const Elements& elements);

} // namespace closeup
