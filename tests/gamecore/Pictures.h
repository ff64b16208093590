#pragma once

#include "gamecore/paint/Stills.h"
#include "tests/support/Play.h"

#include <QImage>

#include <array>

namespace brickloop {

/// The largest difference in any channel of any pixel. The images must have the same size.
inline int largestDifference(const QImage& one, const QImage& another)
{
    int largest = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            for (const auto channel : std::array<int (*)(QRgb), 4>{qRed, qGreen, qBlue, qAlpha})
                largest = std::max(largest, std::abs(channel(one.pixel(x, y)) - channel(another.pixel(x, y))));
    return largest;
}

/// What the view shows, at a scale of 1.
inline QImage pictureOf(const Play& play)
{
    return Stills().world(*play.program, play.world);
}

inline QImage pictureAfter(const Game& game, int ticks = 0)
{
    Play play(game);
    play.run(ticks);
    return pictureOf(play);
}

/// The whole first level, as the editor shows it.
inline QImage layoutOf(const Game& game, double scale = 1)
{
    return Stills().layout(game, *game.levels[0], scale);
}

} // namespace brickloop
