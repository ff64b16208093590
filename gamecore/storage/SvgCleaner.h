#pragma once

#include "gamecore/storage/VectorImage.h"

namespace brickloop {

struct CleanSvg {
    QByteArray xml;
    /// Empty when the file gives none.
    QSizeF size;
    std::vector<VectorImage::Omission> omissions;
    /// What it costs to load and keep, as a number of pixels.
    std::int64_t weight = 0;
};

/// Rewrites an SVG so that it names no other file and does not move, and finds what QtSvg would drop unannounced.
/// Refuses one that QtSvg would take too long to load.
Result<CleanSvg> cleanSvg(const std::string& content);

} // namespace brickloop
