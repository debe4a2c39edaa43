#include "ui/kit/picture/picture_file.h"

#include "core/io/text/output_file.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace closeup {
namespace {

constexpr int pixelsPerInch = 96;
constexpr int smallestPictureSide = 64;
constexpr int largestPictureSide = 16'384;

} // namespace

void checkPicturePath(const QString& path) {
    if (!QStringList{"png", "svg", "pdf"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw InputError({path}, Text::tr("a picture's name must end in .png, .svg or .pdf"));
}

QSize parsePictureSize(const QString& text) {
    static const QRegularExpression form(R"(^(\d{1,9})\s*[xX×]\s*(\d{1,9})$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallestPictureSide ||
        std::max(size.width(), size.height()) > largestPictureSide)
        throw InputError(Text::tr("\"%1\" is no size: write WIDTHxHEIGHT, each from %2 to %3 pixels")
                             .arg(text, formatNumber(smallestPictureSide), formatNumber(largestPictureSide)));
    return size;
}

QImage pictureImage(const Picture& picture) {
    QImage image(picture.pixels, QImage::Format_RGB32);
    if (image.isNull())
        throw InputError(Text::tr("there is not enough memory for a picture of %1 × %2")
                             .arg(picture.pixels.width())
                             .arg(picture.pixels.height()));
    image.fill(Qt::white);
    QPainter painter(&image);
    picture.paint(painter);
    return image;
}

QByteArray picturePng(const Picture& picture) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (!pictureImage(picture).save(&buffer, "PNG"))
        throw InputError(Text::tr("the picture could not be encoded as PNG"));
    return buffer.data();
}

QByteArray pictureSvg(const Picture& picture) {
    if (picture.svg)
        return picture.svg();
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(pixelsPerInch);
    svg.setSize(picture.pixels);
    svg.setViewBox(QRect(QPoint(), picture.pixels));
    // Qt 6.4 writes the title without escaping it.
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? picture.title.toHtmlEscaped() : picture.title);
    svg.setDescription(Text::tr("Drawn by Closeup"));
    QPainter painter(&svg);
    picture.paint(painter);
    painter.end();
    // Qt names only the first font, and a viewer that lacks it would fall back to one with serifs.
    QByteArray bytes = buffer.data();
    bytes.replace(R"(font-family="Inter")", R"(font-family="Inter, sans-serif")");
    // XML has no way to write most control characters, and a device's name may hold any.
    return bytes.removeIf([](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\n'; });
}

QByteArray picturesPdf(const std::vector<Picture>& pages) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(pixelsPerInch);
    pdf.setCreator("Closeup");
    QPainter painter;
    for (const Picture& page : pages) {
        pdf.setPageLayout({QPageSize(QSizeF(page.pixels) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        if (painter.isActive()) {
            pdf.newPage();
        } else {
            pdf.setTitle(page.title);
            painter.begin(&pdf);
        }
        painter.save();
        page.paint(painter);
        painter.restore();
    }
    painter.end();
    return buffer.data();
}

QStringList pictureFilters() {
    return {Text::tr("PNG picture (*.png)"), Text::tr("SVG drawing (*.svg)"), Text::tr("PDF document (*.pdf)")};
}

void writePicture(const QString& path, const Picture& picture) {
    writeFile(path, pictureBytes(path, picture));
}

QByteArray pictureBytes(const QString& path, const Picture& picture) {
    checkPicturePath(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "png" ? picturePng(picture) : suffix == "svg" ? pictureSvg(picture) : picturesPdf({picture});
}

} // namespace closeup
