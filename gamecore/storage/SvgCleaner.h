#pragma once

#include "gamecore/storage/VectorImage.h"

namespace brickloop {

struct CleanSvg {
    QByteArray xml;
    /// Empty when the file gives none.
    QSizeF size;
    std::vector<VectorImage::Omission> omissions;
    std::int64_t embeddedPixels = 0;
};

/// Rewrites an SVG so that it names no other file and does not move, and finds what QtSvg would drop unannounced.
Result<CleanSvg> cleanSvg(const std::string& content);

} // namespace brickloop
