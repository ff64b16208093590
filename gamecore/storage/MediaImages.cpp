#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/VectorImage.h"

#include <QBuffer>
#include <QImageReader>

namespace brickloop {

namespace {

/// Only for formats that hold pixels: Qt's own reader of SVG would open other files.
class PixelReader {
public:
    explicit PixelReader(std::string_view content)
        : m_format(formatOf(content)),
          m_data(QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()))),
          m_buffer(&m_data),
          m_reader(&m_buffer, QByteArray(mediaTypeOf(m_format)).split('/').last())
    {
        m_reader.setAutoDetectImageFormat(false);
        m_reader.setAutoTransform(m_format == ImageFormat::Jpeg);
    }

    Result<QSize> size() const
    {
        if (m_format == ImageFormat::Unknown || m_format == ImageFormat::Svg)
            return failure("This is not a PNG, JPEG, GIF, BMP, WebP or SVG image.");
        const QSize size = m_reader.size();
        if (size.isEmpty())
            return failure("The image is damaged: its size cannot be read.");
        if (std::max(size.width(), size.height()) > limits::imageSide)
            return failure("The image is {} × {} pixels; the limit is {} a side.", size.width(), size.height(),
                           limits::imageSide);
        return turned(size);
    }

    Result<QImage> read(QSize wanted)
    {
        constexpr int megabytes = 520;
        [[maybe_unused]] static const bool isRaised = (QImageReader::setAllocationLimit(megabytes), true);
        // libjpeg reduces as it decodes, in a fraction of the time and memory.
        if (m_format == ImageFormat::Jpeg && turned(wanted) != m_reader.size())
            m_reader.setScaledSize(turned(wanted));
        QImage image = m_reader.read();
        if (image.isNull())
            return failure("The image is damaged: {}.", m_reader.errorString().toStdString());
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        if (image.size() != wanted)
            image = image.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (image.isNull())
            return failure("There is not enough memory for the image.");
        return image;
    }

private:
    QSize turned(QSize size) const
    {
        return m_reader.autoTransform() && m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
                   ? size.transposed()
                   : size;
    }

    ImageFormat m_format;
    QByteArray m_data;
    QBuffer m_buffer;
    QImageReader m_reader;
};

} // namespace

Result<QImage> decodeImage(std::string_view content)
{
    if (formatOf(content) == ImageFormat::Svg)
        return VectorImage::open(content).and_then([](VectorImage vectors) { return vectors.toImage(); });
    PixelReader reader(content);
    return reader.size().and_then([&](QSize size) { return reader.read(size); });
}

Result<QImage> decodeReducedImage(std::string_view content, QSize size)
{
    PixelReader reader(content);
    return reader.size().and_then([&](QSize) { return reader.read(size); });
}

Result<QSize> imageSize(std::string_view content)
{
    return PixelReader(content).size();
}

std::int64_t pixelCount(std::string_view content)
{
    return pixelCount(imageSize(content).value_or(QSize(0, 0)));
}

std::string encodePng(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

} // namespace brickloop
