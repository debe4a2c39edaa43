#pragma once

#include <QImage>

#include <functional>

class QPainter;

namespace closeup {

/// Something that can be painted to any kind of picture file.
struct Picture {
    QSize pixels;
    QString title;
    /// Fills the rectangle from the origin to `pixels`.
    std::function<void(QPainter&)> paint;
    /// For one that can say more in SVG than a painter does.
    std::function<QByteArray()> svg{};
};

/// Throws InputError unless the path ends in .png, .svg or .pdf.
void checkPicturePath(const QString& path);
/// Reads "1920x1080". Throws InputError.
QSize parsePictureSize(const QString& text);

/// Throws InputError if there is not enough memory.
QImage pictureImage(const Picture& picture);
QByteArray picturePng(const Picture& picture);
QByteArray pictureSvg(const Picture& picture);
/// A page for each picture.
QByteArray picturesPdf(const std::vector<Picture>& pages);
/// For a file dialog.
QStringList pictureFilters();
/// In the format that the path's ending names.
QByteArray pictureBytes(const QString& path, const Picture& picture);
/// Throws InputError, leaving any old file whole.
void writePicture(const QString& path, const Picture& picture);

} // namespace closeup
