#pragma once

#include "core/analysis/shape/schematic.h"
#include "ui/map/paint/draw_list.h"
#include "ui/map/scene.h"

namespace closeup {

/// A rectangle with words in it. It may have neither fill nor outline.
struct SheetBox {
    BoxShape shape{};
    std::vector<TextShape> texts{};
    /// What it stands for; none for a label.
    Elements members{};
    /// How many more lie under it, as in a stack of cards.
    int sheetsBehind = 0;
};

struct SheetLine {
    /// Into SchematicSheet::boxes.
    std::size_t lower = 0;
    std::size_t upper = 0;
    std::vector<LinkId> links{};
    /// With two points it is a ribbon that leaves and arrives upright.
    QPolygonF course{};
    double width = 1;
};

/// Where the parts of a schematic stand, from the back to the front. The picture and the .drawio file are both made
/// from it.
struct SchematicSheet {
    static constexpr double stackOffset = 4;

    std::vector<SheetBox> cards;
    std::vector<SheetLine> lines;
    std::vector<SheetBox> boxes;
    std::vector<SheetBox> labels;
};

/// The least size at which a schematic's words have room. In another, draw it smaller or larger.
QSizeF leastSheetSize(const Schematic& schematic);
SchematicSheet layOutSheet(const MapScene& scene, QSizeF size);

} // namespace closeup
