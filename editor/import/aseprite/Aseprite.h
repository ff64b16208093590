#pragma once

#include "gamecore/base/Result.h"

#include <QImage>

namespace brickloop {

bool isAseprite(std::string_view content);
/// The first frame, which stands for the file wherever an image is wanted.
Result<QImage> decodeAseprite(std::string_view content);

} // namespace brickloop
