#include "editor/import/images/Orientation.h"

#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"

#include <QScopeGuard>

#include <libexif/exif-data.h>
#include <webp/encode.h>

namespace brickloop {

namespace {

/// Avoids Qt, whose setting for lossless is also the slowest: a photo would take a minute.
Result<std::string> losslessWebP(const QImage& image)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter writer;
    if (!WebPConfigInit(&config) || !WebPConfigLosslessPreset(&config, 1) || !WebPPictureInit(&picture))
        return failure("The WebP library is of the wrong version.");
    WebPMemoryWriterInit(&writer);
    const auto release = qScopeGuard([&] {
        WebPPictureFree(&picture);
        WebPMemoryWriterClear(&writer);
    });
    picture.use_argb = 1;
    picture.width = pixels.width();
    picture.height = pixels.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &writer;
    if (!WebPPictureImportRGBA(&picture, pixels.constBits(), static_cast<int>(pixels.bytesPerLine())) ||
        !WebPEncode(&config, &picture))
        return failure("There is not enough memory to turn the image.");
    return std::string(reinterpret_cast<const char*>(writer.mem), writer.size);
}

} // namespace

int exifOrientation(std::string_view content)
{
    for (const ImageChunk& chunk : chunksOf(content)) {
        if (chunk.type != "eXIf" && chunk.type != "EXIF")
            continue;
        // libexif needs the mark that the block has in a JPEG. Some programs write that here too.
        const std::string mark("Exif\0\0", 6);
        const std::string block = (chunk.data.starts_with(mark) ? "" : mark) + std::string(chunk.data);
        const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
            exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()),
            exif_data_unref);
        const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2)
            return 1;
        const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
        return orientation >= 1 && orientation <= 8 ? orientation : 1;
    }
    return 1;
}

QImage turnedUpright(const QImage& image, int orientation)
{
    const QImage turned = orientation >= 5 ? image.transformed(QTransform().rotate(90)) : image;
    const auto isAmong = [&](std::initializer_list<int> some) { return std::ranges::count(some, orientation) > 0; };
    return turned.mirrored(isAmong({2, 3, 5, 8}), isAmong({3, 4, 7, 8}));
}

Result<std::string> uprightFile(std::string_view content, int orientation)
{
    // Not decodeImage's pixels, which have lost colour where they are nearly clear.
    return decodeImage(content).and_then([&](const QImage&) -> Result<std::string> {
        const bool isPng = formatOf(content) == ImageFormat::Png;
        const QImage image =
            turnedUpright(QImage::fromData(QByteArrayView(content), isPng ? "png" : "webp"), orientation);
        return isPng ? encodePng(image) : losslessWebP(image);
    });
}

} // namespace brickloop
