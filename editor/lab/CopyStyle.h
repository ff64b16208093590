#pragma once

#include "editor/widgets/Colors.h"

#include <QPalette>

#include <array>

namespace brickloop {

// A copy has one letter and one colour in its panel and in every chart.

inline QString copyLetter(int index)
{
    return QChar('A' + index);
}

/// Hues that stay apart for colour-blind eyes.
inline QColor copyColor(int index, bool isOnDark)
{
    constexpr std::array<QRgb, 4> bright{0xffa63d, 0x5cb8ff, 0xf58ad0, 0x4fdca4};
    constexpr std::array<QRgb, 4> deep{0xb85400, 0x0b66b8, 0xb03688, 0x087a52};
    return (isOnDark ? bright : deep).at(index);
}

inline QColor copyColor(int index, const QPalette& palette)
{
    return copyColor(index, isDarkBackground(palette.color(QPalette::Base)));
}

} // namespace brickloop
