#pragma once

#include "editor/import/tiled/Tileset.h"

namespace brickloop {

/// The properties of an element that are numbers or truths, under names that a variable can have. Notes the others.
Variables tiledVariables(ImportJob& job, const Element& owner, RefKind kind = RefKind::SpriteValue);

/// The corners of an object's shape, about its position and before its rotation. An ellipse has twelve.
std::vector<Vec2> tiledOutline(const Element& object);

/// A polygon, or its convex hull with a note where it has too many corners or crosses itself.
Shape tiledPolygon(ImportJob& job, std::vector<Vec2> corners, const Origin& origin);

/// The sprite type that shows a tile, named after its class if it has one.
SpriteType tileType(ImportJob& job, const Tilesets::Tile& tile, Color tint);

/// Adds the type, unless the game has one of that name that looks the same, which keeps its rules. A type with no
/// drawing takes any look. Returns the index of the type, which has at least the variables of the given one.
int shareType(ImportJob& job, SpriteType type);

} // namespace brickloop
