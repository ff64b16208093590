#include "gamecore/storage/BytesMap.h"
#include "gamecore/storage/SoundFiles.h"
#include "gamecore/storage/SoundStream.h"

#include <numbers>

namespace brickloop {

namespace {

int keptChannels(const SoundStream& stream)
{
    return std::min(stream.channels(), 2);
}

Result<> checkSoundLength(const SoundStream& stream, std::int64_t frames)
{
    if (frames > std::int64_t{limits::soundSeconds} * stream.rate)
        return failure("The sound is longer than the limit of {} seconds.", limits::soundSeconds);
    if (frames * keptChannels(stream) > limits::soundSamples)
        return failure("The sound has more than the limit of {} samples. Shorten it, or lower its rate.",
                       limits::soundSamples);
    return {};
}

/// Refuses what the header shows to be past a limit.
OpenedSound openWithinLimits(std::string_view content, int mostChannels)
{
    OpenedSound opened = openSoundStream(content);
    if (!opened)
        return opened;
    const SoundStream& stream = **opened;
    if (stream.channels() > mostChannels || stream.rate > limits::sampleRate)
        return failure("The sound has {} channels at {} Hz; the limit is {} at {} Hz.", stream.channels(), stream.rate,
                       mostChannels, limits::sampleRate);
    if (const Result<> within = checkSoundLength(stream, stream.frames.value_or(0)); !within)
        return failure(within.error());
    return opened;
}

/// Passes on each block, and fails at the first that is past a limit. Ends at the length that the header gives,
/// because the limit on all sounds of a game goes by that.
Result<> readBlocks(SoundStream& stream, const std::function<void(std::span<const float>)>& take)
{
    const std::int64_t most = stream.frames.value_or(std::numeric_limits<std::int64_t>::max());
    for (std::int64_t frames = 0; frames < most;) {
        const std::span<const float> block = stream.read();
        const std::int64_t count = std::min<std::int64_t>(std::ssize(block) / stream.channels(), most - frames);
        if (count == 0)
            break;
        take(block.first(count * stream.channels()));
        frames += count;
        if (Result<> within = checkSoundLength(stream, frames); !within)
            return within;
    }
    return {};
}

/// The usual downmix: the middle goes to both sides and the rear to its own, each 3 dB down.
void appendMixedDown(std::span<const float> block, const std::vector<Speaker>& speakers, std::vector<float>& stereo)
{
    constexpr float quieter = std::numbers::sqrt2_v<float> / 2;
    for (auto sample = block.begin(); sample != block.end();) {
        float left = 0;
        float right = 0;
        for (const Speaker speaker : speakers) {
            const float value = *sample++ * (speaker == Speaker::Left || speaker == Speaker::Right ? 1 : quieter);
            left += speaker == Speaker::Right || speaker == Speaker::RearRight ? 0 : value;
            right += speaker == Speaker::Left || speaker == Speaker::RearLeft ? 0 : value;
        }
        stereo.push_back(left);
        stereo.push_back(right);
    }
}

void keepFromClipping(std::vector<float>& values)
{
    float peak = 1;
    for (const float value : values)
        peak = std::max(peak, std::abs(value));
    for (float& value : values)
        value /= peak;
}

Result<Samples> decodeStream(SoundStream& stream, const std::function<void()>& step = {})
{
    Samples samples{stream.rate, keptChannels(stream)};
    const bool isSurround = stream.channels() > samples.channels;
    samples.values.reserve(std::max<std::int64_t>(0, stream.frames.value_or(0)) * samples.channels);
    const Result<> whole = readBlocks(stream, [&](std::span<const float> block) {
        if (step)
            step();
        if (isSurround)
            appendMixedDown(block, stream.speakers, samples.values);
        else
            samples.values.insert(samples.values.end(), block.begin(), block.end());
    });
    if (!whole)
        return failure(whole.error());
    if (samples.values.empty())
        return failure("The file holds no sound.");
    if (isSurround)
        keepFromClipping(samples.values);
    return samples;
}

std::int64_t countSamples(std::string_view content)
{
    const OpenedSound opened = openSoundStream(content);
    if (!opened)
        return 0;
    SoundStream& stream = **opened;
    if (stream.frames)
        return *stream.frames <= limits::soundSamples / stream.channels() ? *stream.frames * stream.channels() : 0;
    // What was decoded counts even if it is too long, so that many such files cannot take many times as long.
    std::int64_t count = 0;
    std::ignore = readBlocks(stream, [&](std::span<const float> block) { count += std::ssize(block); });
    return count;
}

} // namespace

std::int64_t sampleCount(const Sound& sound)
{
    if (sound.recipe)
        return static_cast<std::int64_t>(sound.recipe->seconds() * Recipe::sampleRate);
    if (!sound.file.bytes)
        return 0;
    // A game is checked often, and counting may read the whole file.
    static auto* const counts = new BytesMemo<std::int64_t>([](const Bytes& file) { return countSamples(*file); });
    return counts->of(sound.file.bytes);
}

Result<Samples> decodeSound(std::string_view content)
{
    return openWithinLimits(content, 2).and_then([](const auto& stream) { return decodeStream(*stream); });
}

Result<StereoSound> decodeToStereo(std::string_view content, const std::function<void()>& step)
{
    constexpr int mostChannels = 8;
    return openWithinLimits(content, mostChannels).and_then([&](const auto& stream) {
        return decodeStream(*stream, step).map([&](Samples samples) {
            return StereoSound{std::move(samples), stream->channels() > 2};
        });
    });
}

Result<std::string> soundForBrowsers(std::string_view content)
{
    return openWithinLimits(content, 2).and_then([](const auto& stream) -> Result<std::string> {
        if (stream->forBrowsers.empty())
            return decodeStream(*stream).map([&](const Samples& samples) {
                const std::optional<std::string> mp3 = stream->isLossy ? encodeMp3(samples) : std::nullopt;
                return mp3 ? *mp3 : encodeWav(samples);
            });
        return std::string(stream->forBrowsers);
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

} // namespace brickloop
