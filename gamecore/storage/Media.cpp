#include "gamecore/storage/Media.h"

#include "gamecore/storage/BytesMap.h"
#include "gamecore/storage/ImageCache.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/SvgText.h"

namespace brickloop {

namespace {

struct FileCheck {
    Result<> result;
    /// What an SVG counts as towards the limit on all images. Other files are counted by their headers.
    std::int64_t pixels = 0;
};

using FileChecks = BytesMemo<FileCheck>;

/// An SVG is only read, not drawn: that could take seconds, and what cannot be drawn is reported where it shows.
FileCheck checkImageFile(const Bytes& file)
{
    if (formatOf(*file) != ImageFormat::Svg)
        return {ImageCache::shared().check(file)};
    constexpr std::int64_t pixelsOfAByte = 4;
    const Result<std::string> xml = unpackSvg(*file);
    return {xml.and_then(findSvgOmissions).map([](const auto&) {}),
            pixelsOfAByte * static_cast<std::int64_t>(xml ? xml->size() : limits::svgBytes)};
}

FileCheck checkSoundFile(const Bytes& file)
{
    return {decodeSound(*file).map([](const Samples&) {})};
}

/// A JPEG counts less, because it is decoded reduced.
std::int64_t countedPixels(const Bytes& file)
{
    return file ? pixelCount(*file) / (formatOf(*file) == ImageFormat::Jpeg ? 4 : 1) : 0;
}

/// JPEGs take little memory to check, so several can go at once.
void checkJpegsTogether(const Game& game, FileChecks& checks)
{
    std::vector<Bytes> files;
    for (const Image& image : game.images)
        if (image.file.bytes && formatOf(*image.file.bytes) == ImageFormat::Jpeg)
            files.push_back(image.file.bytes);
    if (files.size() < 2)
        return;
    QThreadPool threads;
    threads.setMaxThreadCount(std::min(4, QThread::idealThreadCount()));
    for (const Bytes& file : files)
        threads.start([&] { checks.of(file); });
    threads.waitForDone();
}

} // namespace

Diagnostics findDamagedMedia(const Game& game)
{
    // Summed from the headers first: small files can decode to more than the machine holds.
    std::int64_t pixels = 0;
    std::int64_t samples = 0;
    // Returns the name of the largest of those counted.
    const auto sum = [](const auto& assets, std::int64_t& total, std::int64_t limit, const auto& amountOf) {
        std::pair<std::int64_t, std::string> largest;
        for (auto asset = assets.begin(); asset != assets.end() && total <= limit; ++asset) {
            const std::int64_t amount = amountOf(*asset);
            total += amount;
            if (amount > largest.first)
                largest = {amount, asset->name};
        }
        return largest.second;
    };
    const std::string largeImage = sum(game.images, pixels, limits::gamePixels,
                                       [](const Image& image) { return countedPixels(image.file.bytes); });
    const std::string longSound = sum(game.sounds, samples, limits::gameSamples, sampleCount);
    const Diagnostic tooManyPixels{
        {},
        largeImage.empty()
            ? localized("The images have more than the limit of {} pixels in all. Remove or shrink large ones.",
                        limits::gamePixels)
            : localized(
                  "The images have more than the limit of {} pixels in all. Remove or shrink large ones, such as “{}”.",
                  limits::gamePixels, largeImage)};
    if (pixels > limits::gamePixels)
        return {tooManyPixels};
    if (samples > limits::gameSamples)
        return {
            {{},
             localized(
                 "The sounds have more than the limit of {} samples in all. Remove or shorten long ones, such as “{}”.",
                 limits::gameSamples, longSound)}};

    static auto* const images = new FileChecks(checkImageFile);
    static auto* const sounds = new FileChecks(checkSoundFile);
    static auto* const fonts = new FileChecks([](const Bytes& file) { return FileCheck{checkFont(*file)}; });
    checkJpegsTogether(game, *images);
    Diagnostics damaged;
    const auto check = [&](const auto& assets, Location::Owner owner, FileChecks& checks) {
        for (int index = 0; index < std::ssize(assets) && pixels <= limits::gamePixels; ++index) {
            const AssetFile& file = assets[index].file;
            const FileCheck checked = file.bytes ? checks.of(file.bytes) : FileCheck();
            pixels += checked.pixels;
            if (!checked.result)
                damaged.push_back({{owner, index, assets[index].name}, file.path + ": " + checked.result.error()});
        }
    };
    check(game.images, Location::Owner::Image, *images);
    check(game.sounds, Location::Owner::Sound, *sounds);
    check(game.fonts, Location::Owner::Font, *fonts);
    if (pixels > limits::gamePixels && damaged.empty())
        damaged.push_back(tooManyPixels);
    return damaged;
}

} // namespace brickloop
