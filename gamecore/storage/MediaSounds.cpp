#include "gamecore/storage/Media.h"

#include <QBuffer>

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

} // namespace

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

} // namespace brickloop
