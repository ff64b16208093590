#pragma once

#include "gamecore/base/Result.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace brickloop {

/// Where a channel sounds, as far as that matters for stereo. Low-frequency effects count as Middle.
enum class Speaker { Left, Right, Middle, RearLeft, RearRight };

/// The order of WAV and FLAC. A mask has a bit for each speaker in use; 0 gives the usual ones for that many channels.
std::vector<Speaker> waveSpeakers(int channels, std::uint32_t mask = 0);
/// The order of Vorbis and Opus.
std::vector<Speaker> vorbisSpeakers(int channels);

/// Decodes a sound file block by block. The file's content must outlive it.
class SoundStream {
public:
    SoundStream() = default;
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;
    virtual ~SoundStream() = default;

    /// The next samples, interleaved and valid until the next call. Empty at the end.
    virtual std::span<const float> read() = 0;

    int channels() const { return static_cast<int>(speakers.size()); }

    int rate = 0;
    /// One for each channel.
    std::vector<Speaker> speakers;
    /// An upper bound on its length in frames, if one is known without decoding.
    std::optional<std::int64_t> frames;
    /// The file without leading tags or junk, if it is in a compressed format that browsers decode. Otherwise empty.
    std::string_view forBrowsers;
    /// The file is lossy, so converting it for browsers may use MP3 instead of WAV.
    bool isLossy = false;
};

using OpenedSound = Result<std::unique_ptr<SoundStream>>;

/// Detects the format from the content.
OpenedSound openSoundStream(std::string_view content);

// By format, for openSoundStream.
OpenedSound openMp3(std::string_view content);
OpenedSound openFlac(std::string_view content, bool isInOgg);
/// Vorbis or Opus.
OpenedSound openOgg(std::string_view content);
/// WAV, and whatever else libsndfile reads. Null for what it does not know, and for MP3.
OpenedSound openWave(std::string_view content);

/// Nothing if MP3 does not support the sample rate.
std::optional<std::string> encodeMp3(const Samples& samples);

/// The error for a file that no decoder can open. The cause may be empty.
tl::unexpected<std::string> unreadableSound(std::string_view cause);

} // namespace brickloop
