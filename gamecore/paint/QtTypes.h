#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/geometry/Transform.h"

#include <QColor>
#include <QString>
#include <QTransform>

namespace brickloop {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}
inline QRectF toQt(const Rect& rect)
{
    return {rect.left, rect.top, rect.width(), rect.height()};
}
inline QColor toQt(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}
inline QTransform toQt(const Transform& map)
{
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.offset.x, map.offset.y};
}

inline std::string fromQt(const QString& text)
{
    return text.toStdString();
}
inline Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}
inline Rect fromQt(const QRectF& rect)
{
    return {rect.left(), rect.top(), rect.right(), rect.bottom()};
}
inline Transform fromQt(const QTransform& map)
{
    return {{map.m11(), map.m12()}, {map.m21(), map.m22()}, {map.dx(), map.dy()}};
}
inline Color fromQt(const QColor& color)
{
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

} // namespace brickloop
