#pragma once

#include "gamecore/geometry/Transform.h"
#include "gamecore/model/SpriteType.h"

namespace brickloop {

struct Placement {
    /// Unique within the level, from 1.
    int id = 0;
    std::string type;
    double x = 0;
    double y = 0;
    double rotation = 0;
    double scaleX = 1;
    double scaleY = 1;
    double direction = 0;
    double speed = 0;
    /// Overrides of the type's.
    Variables variables;
    int player = 1;

    /// Whether it differs from its type in a way that its picture does not show.
    bool hasOwnValues() const { return !variables.empty() || speed != 0 || direction != 0 || player != 1; }
    Vec2 position() const { return {x, y}; }
    Transform transform() const { return Transform::pose({x, y}, rotation, {scaleX, scaleY}); }

    static const Schema<Placement>& schema();
    bool operator==(const Placement&) const = default;
};

} // namespace brickloop
