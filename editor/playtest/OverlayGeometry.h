#pragma once

#include "gamecore/playback/TimeMachine.h"

#include <QPen>

namespace brickloop {

/// Stays as thick at any size of the view.
inline QPen cosmeticPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

/// The part of the level that is in view.
inline Rect levelInView(const TimeMachine& machine)
{
    return Context{machine.program(), machine.world()}.view();
}

/// Maps an area, magnified by a zoom, onto the game's view.
inline Transform areaToView(const Rect& area, double zoom)
{
    return Transform::pose(-area.topLeft() * zoom, 0, {zoom, zoom});
}

/// From the level's coordinates to those of the game's view.
inline Transform levelToView(const TimeMachine& machine)
{
    return areaToView(levelInView(machine), machine.world().camera.zoom);
}

/// From a sprite's own coordinates to those of the game's view.
inline Transform viewTransform(const TimeMachine& machine, const Sprite& sprite)
{
    const Context context{machine.program(), machine.world()};
    return areaToView(context.viewOf(sprite), context.zoomOf(context.layerOf(sprite))) * sprite.transform();
}

inline Rect viewBounds(const TimeMachine& machine, const Sprite& sprite)
{
    return viewTransform(machine, sprite).mapBounds(machine.program().types[sprite.type].bounds);
}

} // namespace brickloop
