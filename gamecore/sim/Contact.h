#pragma once

#include "gamecore/geometry/Vec2.h"
#include "gamecore/sim/CompiledTiles.h"

#include <cstdint>

namespace brickloop {

/// Never reused within a play; 0 is none.
using SpriteId = std::uint32_t;

/// Two sprites that touched during the last tick. An aggregate of plain members, as all World state is.
struct Contact {
    /// The lower id is first. World::contacts is sorted by these two, and has each pair once.
    SpriteId first = 0;
    SpriteId second = 0;
    /// A unit vector from `second` to `first`.
    Vec2 normal;
    /// The types that the two had when the rules were told of this contact.
    int firstType = 0;
    int secondType = 0;
    /// The one of the two that the other is crushing, or 0.
    SpriteId crushed = 0;

    bool operator==(const Contact&) const = default;
};

/// A sprite and a tile that touched during the last tick. Kept only if the sprite's rules listen for that tile.
struct TileContact {
    /// World::tileContacts is sorted by the sprite, the layer and the cell, and has each such place once.
    SpriteId sprite = 0;
    PlacedTile with;
    /// The type that the sprite had when the rules were told of this contact.
    int type = 0;
};

} // namespace brickloop
