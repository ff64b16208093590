#pragma once

#include "editor/import/Import.h"

#include <QImage>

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

/// Has no frames for another format, or for a WebP that is not animated. If `progress` returns false, the
/// result holds the frames so far.
Result<Animation> readAnimation(std::string_view content, const Progress& progress);

} // namespace brickloop
