#pragma once

#include "core/model/fabric/failures.h"

#include <QColor>

#include <optional>

namespace closeup {

struct Coloring;
struct MapModel;
struct Note;
struct Schematic;
struct Theme;

/// Elements that a panel points out on the map, such as a traced path. The rest of the map is dimmed.
struct Highlight {
    Elements elements;
    QColor color;
    /// For the legend.
    QString label{};

    bool operator==(const Highlight&) const = default;
};

/// Everything that a picture of the map shows.
struct MapScene {
    std::shared_ptr<const MapModel> model;
    std::shared_ptr<const Coloring> coloring;
    const Theme* theme = nullptr;
    Failures failures{};
    std::optional<LinkId> flappingLink{};
    Elements selection{};
    std::vector<Highlight> highlights{};
    /// With their figures filled in; may be null.
    std::shared_ptr<const std::vector<Note>> notes{};
    /// If set, it is drawn in place of the map.
    std::shared_ptr<const Schematic> schematic{};
};

} // namespace closeup
