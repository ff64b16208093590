#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/paint/blit/Pixels.h"

#include <QPainter>

#include <optional>

namespace brickloop {

// Reaching the pixels behind a QPainter, to blend into them directly.

/// The image that the painter ends up in, which for a widget is its window's. Nothing when we cannot blend into it.
std::optional<PixelRows> pixelsBehind(const QPainter& painter);
/// Makes the painter's coordinates the pixels of its device.
void useDeviceCoordinates(QPainter& painter);
PixelBox boxOf(const QRect& rect);
QPainter::CompositionMode compositionOf(BlendMode blend);
/// The painter's clip region, in the pixels of its device.
std::vector<PixelBox> clipsOf(QPainter& painter, const PixelRows& target);

} // namespace brickloop
