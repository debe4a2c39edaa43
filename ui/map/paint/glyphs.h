#pragma once

#include "ui/map/paint/raster.h"

#include <QFont>

#include <array>
#include <map>
#include <unordered_map>

namespace closeup {

/// Whether a text is its letters side by side, none changing or moving another. Names and figures nearly always are.
bool standsLetterByLetter(QStringView text);

struct PlacedGlyph {
    const CoverageMask* mask = nullptr;
    QPoint offset;
};

/// The letters of the interface's font at one size and weight. Qt measures and draws each once, and they are kept:
/// laying out the thousands of short labels of a frame afresh would take longer than all the rest of it.
/// It is only for text that stands letter by letter.
class Typeface {
public:
    /// This thread's own.
    static Typeface& of(int pixelSize, QFont::Weight weight);
    /// Voids every PlacedGlyph of this thread.
    static void forgetMasksIfMany();

    Typeface(int pixelSize, QFont::Weight weight);

    double advance(QChar letter);
    double width(QStringView text);
    /// Appends the glyphs of a text whose baseline starts at a pixel position, magnified by `scale`.
    void place(QStringView text, QPointF start, double scale, std::vector<PlacedGlyph>& glyphs);

private:
    CoverageMask drawn(QChar letter, int phase, double scale);

    int pixelSize_;
    QFont::Weight weight_;
    /// Negative until known.
    std::array<double, 128> asciiAdvances_{};
    std::unordered_map<char16_t, double> otherAdvances_;
    /// By scale, then by letter and place within a pixel.
    std::map<double, std::unordered_map<int, CoverageMask>> masks_;
    std::size_t maskPixels_ = 0;
};

} // namespace closeup
