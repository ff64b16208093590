#pragma once

#include "gamecore/base/Result.h"

#include <QImage>

namespace brickloop {

// A game turns only a JPEG as its EXIF says, so that a PNG or WebP in an older game stays as it was. Those two are
// turned once, as they are imported.

/// Of a PNG or WebP, from 1 to 8 as in EXIF. 1 is upright, and is the answer for any other format.
int exifOrientation(std::string_view content);

QImage turnedUpright(const QImage& image, int orientation);

/// A still PNG or WebP with its pixels turned, in the same format and with no loss.
Result<std::string> uprightFile(std::string_view content, int orientation);

} // namespace brickloop
