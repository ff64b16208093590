#pragma once

#include <QImage>

namespace brickloop {

/// Two squares each way, for a brush that shows where a picture is transparent.
inline QImage checkerboard(int squareSide, QRgb first, QRgb second)
{
    QImage pattern(2 * squareSide, 2 * squareSide, QImage::Format_RGB32);
    for (int y = 0; y < pattern.height(); ++y)
        for (int x = 0; x < pattern.width(); ++x)
            pattern.setPixel(x, y, x / squareSide == y / squareSide ? first : second);
    return pattern;
}

} // namespace brickloop
