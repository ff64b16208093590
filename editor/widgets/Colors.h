#pragma once

#include <QColor>

namespace brickloop {

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// Whether what is drawn on this colour should be light.
inline bool isDarkBackground(const QColor& color)
{
    return color.lightness() < 128;
}

} // namespace brickloop
