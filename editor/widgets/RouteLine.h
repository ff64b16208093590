#pragma once

#include "gamecore/geometry/Rect.h"

#include <QColor>

class QPainter;
class QTransform;

namespace brickloop {

struct CompiledRoute;

constexpr QRgb routeColor = 0xffa24d;

/// The line, with a dot at its start and arrows along it. The painter is in pixels, and `shown` in the level.
void paintRouteLine(QPainter& painter, const CompiledRoute& route, const QTransform& toPixels, const Rect& shown,
                    const QColor& color);

} // namespace brickloop
