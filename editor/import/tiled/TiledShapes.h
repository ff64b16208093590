#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// A polygon or, unless closed, a line.
struct Outline {
    std::vector<Vec2> corners;
    bool isClosed = true;

    bool isEmpty() const { return corners.size() < 2; }
    Rect bounds() const;
};

/// The shape of an object, about its position and before its rotation. An ellipse has twelve corners, a point has
/// none, and a polyline that ends where it began is closed.
Outline tiledOutline(const Element& object);
/// The same, moved and rotated as the object is.
Outline placedOutline(const Element& object);

/// The outlines as a Tile::outline, for a tile of that size. Where they cross themselves or have too many corners, they
/// are simplified and `isExact` is cleared.
Path tileOutline(const std::vector<Outline>& outlines, Vec2 size, bool& isExact);

/// The shape of a sprite: a polygon, or its convex hull with a note where it crosses itself or has too many corners.
Shape tiledPolygon(ImportJob& job, const std::vector<Vec2>& corners, const Origin& origin);
/// The convex hull of them all, with at most `limits::outlinePoints` corners.
std::vector<Vec2> hullOfOutlines(const std::vector<Outline>& outlines);

} // namespace brickloop
