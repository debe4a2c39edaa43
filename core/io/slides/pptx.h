#pragma once

#include <QByteArray>
#include <QRectF>
#include <QString>

#include <vector>

namespace closeup {

struct PptxText {
    QRectF rect{};
    QString text{};
    double height = 0;
};

/// Text that can be edited, over a picture that fills the slide.
struct PptxSlide {
    QByteArray png{};
    /// For screen readers.
    QString pictureDescription{};
    PptxText title{};
    PptxText caption{};
};

struct PptxDeck {
    /// Of a slide, in the units of all the rectangles and text heights.
    QSizeF size{};
    /// 0xRRGGBB.
    std::uint32_t background = 0;
    std::uint32_t textColor = 0;
    std::vector<PptxSlide> slides{};
};

/// A presentation in Office Open XML (ECMA-376), 7.5 inches tall. Throws InputError.
QByteArray pptxBytes(const PptxDeck& deck);

} // namespace closeup
