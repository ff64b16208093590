#include "gamecore/storage/Media.h"

#include "gamecore/storage/VectorImage.h"

namespace brickloop {

Diagnostics findDamagedMedia(const Game& game)
{
    // Summed from the headers first: small files can decode to more than the machine holds.
    std::int64_t pixels = 0;
    std::int64_t samples = 0;
    for (const Image& image : game.images)
        pixels += image.file.bytes && pixels <= limits::gamePixels ? pixelCount(*image.file.bytes) : 0;
    for (const Sound& sound : game.sounds)
        samples += samples <= limits::gameSamples ? sampleCount(sound) : 0;
    const Diagnostic tooManyPixels{
        {}, fmt::format("The images have more than the limit of {} pixels in all.", limits::gamePixels)};
    if (pixels > limits::gamePixels)
        return {tooManyPixels};
    if (samples > limits::gameSamples)
        return {{{}, fmt::format("The sounds have more than the limit of {} samples in all.", limits::gameSamples)}};

    Diagnostics damaged;
    const auto check = [&](const auto& assets, Location::Owner owner, const auto& decode) {
        for (int index = 0; index < std::ssize(assets) && pixels <= limits::gamePixels; ++index)
            if (const AssetFile& file = assets[index].file; file.bytes)
                if (const auto decoded = decode(*file.bytes); !decoded)
                    damaged.push_back({{owner, index, assets[index].name}, file.path + ": " + decoded.error()});
    };
    check(game.images, Location::Owner::Image, [&](std::string_view content) {
        if (!VectorImage::recognizes(content))
            return decodeImage(content).map([](const QImage&) {});
        const Result<VectorImage> vectors = VectorImage::parse(content);
        // A refusal may have taken as long as the largest that is allowed.
        pixels += vectors ? vectors->weight() : limits::gamePixels / 16;
        return vectors.map([](const VectorImage&) {});
    });
    check(game.sounds, Location::Owner::Sound, decodeSound);
    if (pixels > limits::gamePixels && damaged.empty())
        damaged.push_back(tooManyPixels);
    return damaged;
}

} // namespace brickloop
