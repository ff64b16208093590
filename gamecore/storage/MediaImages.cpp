#include "gamecore/storage/Media.h"
#include "gamecore/storage/VectorImage.h"

#include <QBuffer>
#include <QImageReader>

namespace brickloop {

namespace {

/// Only formats that hold pixels: Qt's own reader of SVG would open other files.
bool isPixelFormat(const QImageReader& reader)
{
    return QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(reader.format());
}

} // namespace

Result<QImage> decodeImage(std::string_view content)
{
    if (VectorImage::recognizes(content))
        return VectorImage::parse(content).and_then([](const VectorImage& vectors) { return vectors.toImage(); });
    QByteArray data = QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    if (!isPixelFormat(reader))
        return failure("This is not a PNG, JPEG, GIF, BMP, WebP or SVG image.");
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > limits::imageSide)
        return failure("The image is {} × {} pixels; the limit is {} a side.", size.width(), size.height(),
                       limits::imageSide);
    constexpr int megabytes = 520;
    QImageReader::setAllocationLimit(megabytes);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return failure("The image is damaged: {}.", reader.errorString().toStdString());
    return std::move(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

std::int64_t pixelCount(std::string_view content)
{
    if (VectorImage::recognizes(content))
        return 0;
    QByteArray data = QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()));
    QBuffer buffer(&data);
    const QImageReader reader(&buffer);
    const QSize size = isPixelFormat(reader) ? reader.size() : QSize();
    return size.isValid() && std::max(size.width(), size.height()) <= limits::imageSide
               ? std::int64_t{size.width()} * size.height()
               : 0;
}

std::string encodePng(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

} // namespace brickloop
