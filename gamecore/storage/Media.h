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

/// An SVG comes at its own size, or smaller if that is past the limit, and is refused if it is too much to paint.
Result<QImage> decodeImage(std::string_view content);
/// From the header alone. 0 for an SVG, and for what decodeImage refuses by its header.
std::int64_t pixelCount(std::string_view content);
std::string encodePng(const QImage& image);

Result<Samples> decodeSound(std::string_view content);
/// Decodes its file, or synthesizes its recipe.
Result<Samples> samplesOf(const Sound& sound);
/// Decodes only a file that does not give its length. 0 for one that gives more than a sound may have.
std::int64_t sampleCount(const Sound& sound);
/// Plain 16-bit PCM.
std::string encodeWav(const Samples& samples);

/// The game's images and sounds whose files are there but cannot be decoded, or that together they are past the limits.
Diagnostics findDamagedMedia(const Game& game);

} // namespace brickloop
