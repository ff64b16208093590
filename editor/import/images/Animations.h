#pragma once

#include "gamecore/base/Result.h"

#include <QImage>

#include <functional>

namespace brickloop {

/// The frames of a GIF or WebP as browsers show them: each whole, over transparency and not the background colour.
struct Animation {
    struct Frame {
        QImage pixels;
        int milliseconds = 0;
    };

    std::vector<Frame> frames;
    /// 0 is for ever.
    int plays = 1;
    /// Further frames were damaged.
    bool isCutShort = false;
};

/// Is told how many of how many parts are read, and returns false to stop at the frames so far.
using AnimationProgress = std::function<bool(int done, int total)>;

/// Has no frames for another format, or for a WebP that is not animated.
Result<Animation> readAnimation(std::string_view content, const AnimationProgress& goesOn);

} // namespace brickloop
