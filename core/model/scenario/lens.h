#pragma once

#include "core/model/fabric/element.h"

namespace closeup {

/// What the map shows alone, laid out afresh.
struct Lens {
    enum class Kind { None, Named, Job, Paths, PauseTree };

    Kind kind = Kind::None;
    /// What is named; the two ends of the paths; or a link of the pause tree, and none for the worst tree.
    Elements elements{};
    QString job{};

    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const Lens&) const = default;
};

/// Reads any name of the fabric, "job:NAME", "paths:A + B", "pauses" or "pauses:LINK". Throws InputError.
Lens parseLens(const Fabric& fabric, const QString& text);
/// Text that parseLens turns back into the same lens.
QString lensText(const Fabric& fabric, const Lens& lens);

} // namespace closeup
