#include "editor/document/PixelImages.h"

#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"

namespace brickloop {

Result<> checkEditableSize(QSize size)
{
    constexpr std::int64_t side = 4096;
    if (std::int64_t{size.width()} * size.height() > side * side ||
        std::max(size.width(), size.height()) > limits::imageSide)
        return failure("An image of {} × {} pixels is too large to edit. The limit is as many pixels as {} × {}, and "
                       "{} a side.",
                       size.width(), size.height(), side, side, limits::imageSide);
    return {};
}

Result<QImage> editablePixels(const Image& image)
{
    if (!image.file.bytes)
        return failure("The file of the image “{}” is missing.", image.name);
    const std::string& content = *image.file.bytes;
    const ImageFormat format = formatOf(content);
    if (format == ImageFormat::Svg)
        return failure("“{}” is an SVG, which has no pixels to edit.", image.name);
    if (const Result<> fits = imageSize(content).and_then(checkEditableSize); !fits)
        return failure(fits.error());
    // A JPEG is opaque, so premultiplying does it no harm, and it must be turned as the game shows it.
    const QImage pixels = format == ImageFormat::Jpeg
                              ? decodeImage(content).value_or(QImage())
                              : QImage::fromData(QByteArrayView(content.data(), std::ssize(content)),
                                                 QByteArray(mediaTypeOf(format)).split('/').last().constData());
    if (pixels.isNull())
        return failure("The image “{}” is damaged.", image.name);
    return pixels.convertToFormat(QImage::Format_ARGB32);
}

QImage blankPixels(QSize size)
{
    QImage pixels(size, QImage::Format_ARGB32);
    pixels.fill(0);
    return pixels;
}

void putPixels(QImage& into, const QImage& from, QPoint corner)
{
    const QRect area = QRect(corner, from.size()) & into.rect();
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::copy_n(reinterpret_cast<const QRgb*>(from.scanLine(y - corner.y())) + area.left() - corner.x(),
                    area.width(), reinterpret_cast<QRgb*>(into.scanLine(y)) + area.left());
}

bool hasOnlyClearPixels(const QImage& pixels)
{
    const std::span all(reinterpret_cast<const QRgb*>(pixels.bits()), pixels.sizeInBytes() / sizeof(QRgb));
    return std::ranges::all_of(all, [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

void storePixels(Image& image, const QImage& pixels, PngEncoder& encoder)
{
    const std::string_view original = image.file.bytes ? *image.file.bytes : std::string_view();
    image.file = AssetFile::fromContent(image.name, "png", encoder.encode(pixels, original));
}

void storePixels(Image& image, const QImage& pixels)
{
    PngEncoder encoder;
    storePixels(image, pixels, encoder);
}

std::string addPixelImage(Game& game, const std::string& wanted, const QImage& pixels)
{
    game.images.push_back({.name = unusedNameIn(game.images, wanted), .scaling = Image::Scaling::Crisp});
    storePixels(game.images.back(), pixels);
    return game.images.back().name;
}

Result<> rasterizeImage(Image& image)
{
    return decodeImage(*image.file.bytes).and_then([&](const QImage& pixels) {
        return checkEditableSize(pixels.size()).map([&] {
            storePixels(image, pixels.convertToFormat(QImage::Format_ARGB32));
        });
    });
}

} // namespace brickloop
