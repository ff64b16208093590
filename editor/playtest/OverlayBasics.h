#pragma once

#include "gamecore/playback/TimeMachine.h"

#include <QPen>

namespace brickloop {

/// Stays as thick at any size of the view.
inline QPen projectorPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

inline const Layer& layerOf(const TimeMachine& machine, const Sprite& sprite)
{
    return machine.program().game.levels[machine.world().level]->layers[sprite.layer];
}

/// From a sprite's own coordinates to those of the game's view.
inline Transform viewTransform(const TimeMachine& machine, const Sprite& sprite)
{
    return Transform::translation(-layerOf(machine, sprite).scroll(machine.world().camera.position)) *
           sprite.transform();
}

inline Rect viewBounds(const TimeMachine& machine, const Sprite& sprite)
{
    return viewTransform(machine, sprite).mapBounds(machine.program().types[sprite.type].bounds);
}

} // namespace brickloop
