#pragma once

#include "gamecore/storage/Media.h"

#include <functional>

namespace brickloop {

struct StereoSound {
    Samples samples;
    /// The file has more than two channels, which decodeSound refuses.
    bool isMixedDown = false;
};

/// As decodeSound, but mixes three to eight channels down to two. Calls `step` between blocks, which may throw.
Result<StereoSound> decodeToStereo(std::string_view content, const std::function<void()>& step = {});

/// A file that every browser decodes to the same sound: MP3 or FLAC without tags or junk round it, or else plain WAV.
/// Ogg, which Safari before 18.4 cannot decode, becomes MP3.
Result<std::string> soundForBrowsers(std::string_view content);

} // namespace brickloop
