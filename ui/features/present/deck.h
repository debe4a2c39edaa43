#pragma once

#include "core/engine/evaluate/result.h"
#include "core/io/text/output_file.h"

#include <QSize>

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

/// Throws InputError unless the path ends in .pdf, .pptx, .png or .svg.
void checkDeckPath(const QString& path);

/// The scenario's comparison, if it has one, then a slide for each saved view, solved in full: one PDF or PowerPoint
/// file, or for "slide.png" the files slide-01.png, slide-02.png and so on, and likewise for SVG. Throws InputError if
/// there is neither.
std::vector<OutputFile> deckFiles(const QString& path, const Scenario& scenario, const DeckOptions& options);

} // namespace closeup
