#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

#include <QImage>

namespace brickloop {

struct Samples {
    int rate = 0;
    int channels = 1;
    /// Interleaved, within [-1, 1].
    std::vector<float> values;

    double seconds() const { return static_cast<double>(values.size()) / channels / rate; }
};

/// As a game shows it: a JPEG is turned as its EXIF says, and other formats were turned when they were imported.
/// An SVG comes at its own size, or smaller if that is past the limit, and is refused if it is too heavy to draw.
Result<QImage> decodeImage(std::string_view content);
/// These two are for formats that hold pixels. The size is read from the header alone.
Result<QSize> imageSize(std::string_view content);
Result<QImage> decodeReducedImage(std::string_view content, QSize size);
inline std::int64_t pixelCount(QSize size)
{
    return std::int64_t{size.width()} * size.height();
}

/// Whether an image is so large that decoding it would hold up several frames.
inline bool isPhoto(QSize size)
{
    return pixelCount(size) > std::int64_t{2048} * 2048;
}
/// From the header alone. 0 for an SVG, and for what decodeImage refuses by its header.
std::int64_t pixelCount(std::string_view content);
std::string encodePng(const QImage& image);
/// The same picture in the same format, not recompressed, without EXIF, XMP, IPTC, comments, thumbnails or trailing
/// data. Colour profiles stay, and a JPEG that is turned keeps an EXIF block of its orientation alone.
/// Content that has none of these, or is no image, comes back unchanged.
std::string withoutMetadata(std::string_view imageContent);

Result<Samples> decodeSound(std::string_view content);
/// Decodes its file, or synthesizes its recipe.
Result<Samples> samplesOf(const Sound& sound);
/// Decodes only a file that does not give its length. 0 for one that gives more than a sound may have.
std::int64_t sampleCount(const Sound& sound);
/// Plain 16-bit PCM.
std::string encodeWav(const Samples& samples);

/// Fails unless it is one TrueType or OpenType font, within the limit.
Result<> checkFont(std::string_view content);

/// Reports the images, sounds and fonts that cannot be decoded, and totals that are past the limits. Missing files are
/// left to compiling. Safe from any thread, and quick for files that it has seen before.
Diagnostics findDamagedMedia(const Game& game);

} // namespace brickloop
