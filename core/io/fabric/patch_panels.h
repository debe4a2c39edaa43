#pragma once

#include "core/io/fabric/wiring.h"

#include <QSet>

namespace closeup {

enum class PanelFace { Unknown, Front, Rear };

/// What a table says of its patch panels. An end is numbered twice its cable's place, plus 1 for the far end.
struct PanelClues {
    QHash<std::size_t, PanelFace> faceOfEnd{};
    /// The places of the cables that are legs of a breakout cable.
    QSet<std::size_t> legs{};
    /// Whether the cables' delays are the file's, and so add up.
    bool hasDelays = false;
};

/// The face that a type such as "dcim.frontport" stands for, Unknown for "patch panel", and none for any other word.
std::optional<PanelFace> panelFaceOfType(const QString& type);

/// Replaces each run of cables through patch panels by one cable, and leaves the panels out. Runs that cannot be
/// followed from one device to another are left out with a warning.
void tracePatchPanels(FileWiring& wiring, const PanelClues& clues);

} // namespace closeup
