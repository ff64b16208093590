#include "gamecore/storage/Media.h"

#include "gamecore/storage/VectorImage.h"

#include <QBuffer>
#include <QImageReader>

#include <sndfile.h>

#include <numeric>

namespace brickloop {

namespace {

QBuffer& bufferOf(void* user)
{
    return *static_cast<QBuffer*>(user);
}

std::unique_ptr<SNDFILE, decltype(&sf_close)> openSound(QBuffer& buffer, int mode, SF_INFO& info)
{
    static SF_VIRTUAL_IO access{
        [](void* user) -> sf_count_t { return bufferOf(user).size(); },
        [](sf_count_t offset, int whence, void* user) -> sf_count_t {
            QBuffer& file = bufferOf(user);
            file.seek(std::clamp<qint64>(offset + (whence == SEEK_CUR   ? file.pos()
                                                   : whence == SEEK_END ? file.size()
                                                                        : 0),
                                         0, file.size()));
            return file.pos();
        },
        [](void* data, sf_count_t count, void* user) -> sf_count_t {
            return bufferOf(user).read(static_cast<char*>(data), count);
        },
        [](const void* data, sf_count_t count, void* user) -> sf_count_t {
            return bufferOf(user).write(static_cast<const char*>(data), count);
        },
        [](void* user) -> sf_count_t { return bufferOf(user).pos(); },
    };
    buffer.open(mode == SFM_READ ? QIODevice::ReadOnly : QIODevice::ReadWrite);
    return {sf_open_virtual(&access, mode, &info, &buffer), sf_close};
}

Result<Samples> decodeChannels(std::string_view content, int mostChannels)
{
    QByteArray data = QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()));
    QBuffer buffer(&data);
    SF_INFO info{};
    const auto file = openSound(buffer, SFM_READ, info);
    if (!file)
        return failure("This is not a WAV, Ogg, FLAC or MP3 sound, or it is damaged: {}", sf_strerror(nullptr));
    if (info.channels > mostChannels || info.samplerate > limits::sampleRate)
        return failure("The sound has {} channels at {} Hz; the limit is 2 at {} Hz.", info.channels, info.samplerate,
                       limits::sampleRate);
    if (info.frames > sf_count_t{limits::soundSeconds} * info.samplerate)
        return failure("The sound is longer than the limit of {} seconds.", limits::soundSeconds);
    if (info.frames * info.channels > limits::soundSamples)
        return failure("The sound has more than the limit of {} samples. Shorten it, or lower its rate.",
                       limits::soundSamples);
    Samples samples{info.samplerate, info.channels, std::vector<float>(info.frames * info.channels)};
    samples.values.resize(sf_readf_float(file.get(), samples.values.data(), info.frames) * info.channels);
    if (samples.values.empty())
        return failure("The file holds no sound.");
    return samples;
}

/// From the file's header. Past the limit of one sound it is 0, since decoding refuses that by itself.
std::int64_t sampleCount(const Sound& sound)
{
    if (sound.recipe)
        return static_cast<std::int64_t>(sound.recipe->seconds() * Recipe::sampleRate);
    if (!sound.file.bytes)
        return 0;
    QByteArray data = QByteArray::fromRawData(sound.file.bytes->data(), std::ssize(*sound.file.bytes));
    QBuffer buffer(&data);
    SF_INFO info{};
    return openSound(buffer, SFM_READ, info) && info.frames <= limits::soundSamples / info.channels
               ? info.frames * info.channels
               : 0;
}

/// Only formats that hold pixels: Qt's own reader of SVG would open other files.
bool isPixelFormat(const QImageReader& reader)
{
    return QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(reader.format());
}

} // namespace

Result<QImage> decodeImage(std::string_view content)
{
    if (VectorImage::recognizes(content))
        return VectorImage::parse(content).map(&VectorImage::toImage);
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

Result<Samples> decodeSound(std::string_view content)
{
    return decodeChannels(content, 2);
}

Result<Samples> decodeSurroundSound(std::string_view content)
{
    constexpr int mostChannels = 8;
    return decodeChannels(content, mostChannels).map([](const Samples& all) {
        if (all.channels <= 2)
            return all;
        // Left and right keep their sides; the others, whose order varies, go to both.
        Samples stereo{all.rate, 2};
        for (auto frame = all.values.begin(); frame != all.values.end(); frame += all.channels) {
            const float others = std::accumulate(frame + 2, frame + all.channels, 0.0F) / 2;
            stereo.values.insert(stereo.values.end(), {frame[0] + others, frame[1] + others});
        }
        const float peak = std::abs(std::ranges::max(stereo.values, {}, [](float value) { return std::abs(value); }));
        for (float& value : stereo.values)
            value /= std::max(peak, 1.0F);
        return stereo;
    });
}

Result<Samples> samplesOf(const Sound& sound)
{
    if (sound.recipe)
        return Samples{Recipe::sampleRate, 1, sound.recipe->synthesize()};
    if (!sound.file.bytes)
        return failure("The file “{}” is missing.", sound.file.path);
    return decodeSound(*sound.file.bytes);
}

std::string encodeWav(const Samples& samples)
{
    QBuffer buffer;
    SF_INFO info{.samplerate = samples.rate, .channels = samples.channels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    {
        const auto file = openSound(buffer, SFM_WRITE, info);
        sf_command(file.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
        sf_write_float(file.get(), samples.values.data(), std::ssize(samples.values));
    }
    return buffer.data().toStdString();
}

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
