#include "ui/map/paint/glyphs.h"

#include "ui/kit/theme/theme.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// As in Qt, a glyph may start at each quarter of a pixel, and is nudged before it is rounded down to one.
constexpr int glyphPhases = 4;
constexpr double glyphNudge = 1.0 / 64;

std::map<std::pair<int, QFont::Weight>, Typeface>& typefacesOfThread() {
    thread_local std::map<std::pair<int, QFont::Weight>, Typeface> typefaces;
    return typefaces;
}

bool standsAlone(QChar letter) {
    if (letter.unicode() < 0x7f)
        return letter.unicode() >= u' ';
    constexpr std::array scripts{QChar::Script_Common, QChar::Script_Latin, QChar::Script_Greek, QChar::Script_Cyrillic,
                                 QChar::Script_Han};
    constexpr std::array rightToLeft{QChar::DirR, QChar::DirAL, QChar::DirAN};
    return letter.isPrint() && !letter.isMark() && (!letter.isSpace() || letter.category() == QChar::Separator_Space) &&
           std::ranges::count(scripts, letter.script()) > 0 && std::ranges::count(rightToLeft, letter.direction()) == 0;
}

/// The part of a picture of white on black that is not black.
CoverageMask maskOf(const QImage& image, QPoint origin) {
    const auto valueAt = [&](int x, int y) { return qGreen(reinterpret_cast<const QRgb*>(image.constScanLine(y))[x]); };
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (valueAt(x, y) > 0)
                inked |= QRect(x, y, 1, 1);
        }
    }
    constexpr int lanes = 4;
    const int width = (inked.width() + lanes - 1) / lanes * lanes;
    CoverageMask mask{{inked.topLeft() - origin, QSize(width, inked.height())},
                      std::vector<float>(width * inked.height() + lanes - 1)};
    for (int y = 0; y < inked.height(); ++y) {
        for (int x = 0; x < inked.width(); ++x)
            mask.coverage[y * width + x] = static_cast<float>(valueAt(inked.left() + x, inked.top() + y)) / 255;
    }
    return mask;
}

} // namespace

bool standsLetterByLetter(QStringView text) {
    return std::ranges::all_of(text, standsAlone);
}

Typeface& Typeface::of(int pixelSize, QFont::Weight weight) {
    return typefacesOfThread().try_emplace({pixelSize, weight}, pixelSize, weight).first->second;
}

void Typeface::forgetMasksIfMany() {
    constexpr std::size_t maxPixels = 500'000;
    for (auto& [key, typeface] : typefacesOfThread()) {
        if (typeface.maskPixels_ > maxPixels) {
            typeface.masks_.clear();
            typeface.maskPixels_ = 0;
        }
    }
}

Typeface::Typeface(int pixelSize, QFont::Weight weight) : pixelSize_(pixelSize), weight_(weight) {
    asciiAdvances_.fill(-1);
}

double Typeface::advance(QChar letter) {
    const char16_t code = letter.unicode();
    double& known =
        code < asciiAdvances_.size() ? asciiAdvances_[code] : otherAdvances_.try_emplace(code, -1).first->second;
    if (known < 0)
        known = QFontMetricsF(uiFont(pixelSize_, weight_)).horizontalAdvance(QString(letter));
    return known;
}

double Typeface::width(QStringView text) {
    double total = 0;
    for (const QChar letter : text)
        total += advance(letter);
    return total;
}

CoverageMask Typeface::drawn(QChar letter, int phase, double scale) {
    const int em = static_cast<int>(std::ceil(pixelSize_ * scale));
    const QPoint origin(em / 2 + 1, em * 3 / 2);
    QImage image(static_cast<int>(advance(letter) * scale) + 2 * origin.x() + 1, 2 * em + 2, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.translate(origin.x() + (phase + 0.1) / glyphPhases, origin.y());
    painter.scale(scale, scale);
    painter.setFont(uiFont(pixelSize_, weight_));
    painter.setPen(Qt::white);
    painter.drawText(QPointF(), QString(letter));
    painter.end();
    return maskOf(image, origin);
}

void Typeface::place(QStringView text, QPointF start, double scale, std::vector<PlacedGlyph>& glyphs) {
    std::unordered_map<int, CoverageMask>& masks = masks_[scale];
    const int baseline = qRound(start.y());
    double x = start.x();
    for (const QChar letter : text) {
        const int quarters = qFloor((x + glyphNudge) * glyphPhases);
        const int phase = quarters & (glyphPhases - 1);
        const auto [known, isNew] = masks.try_emplace(letter.unicode() * glyphPhases + phase);
        if (isNew) {
            known->second = drawn(letter, phase, scale);
            maskPixels_ += known->second.coverage.size();
        }
        glyphs.push_back({&known->second, {(quarters - phase) / glyphPhases, baseline}});
        x += advance(letter) * scale;
    }
}

} // namespace closeup
