#pragma once

#include <QImage>

#include <array>

namespace brickloop {

/// In any channel of any pixel, for images of one size.
inline int largestDifference(const QImage& one, const QImage& another)
{
    int largest = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            for (const auto channel : std::array<int (*)(QRgb), 4>{qRed, qGreen, qBlue, qAlpha})
                largest = std::max(largest, std::abs(channel(one.pixel(x, y)) - channel(another.pixel(x, y))));
    return largest;
}

} // namespace brickloop
