#pragma once

#include "core/engine/evaluate/result.h"
#include "core/io/text/output_file.h"
#include "ui/kit/picture/picture_file.h"

#include <stop_token>

namespace closeup {

struct Theme;

struct DeckOptions {
    QSize pixels;
    const Theme* theme = nullptr;
    /// As in EvaluateOptions.
    std::vector<ResultPtr> earlier{};
    std::stop_token stop{};
};

/// A slide for each saved view, solved in full. Throws InputError if there is no view.
std::vector<Picture> deckPictures(const Scenario& scenario, const DeckOptions& options);

/// One PDF; or for "slide.png" the files slide-01.png, slide-02.png and so on, and likewise for SVG.
std::vector<OutputFile> deckFiles(const QString& path, const std::vector<Picture>& slides);

} // namespace closeup
