#pragma once

#include "gamecore/geometry/Vec2.h"

#include <cstdint>

namespace brickloop {

/// Never reused within a play; 0 is none.
using SpriteId = std::uint32_t;

/// Two sprites that touched during the last tick. An aggregate of plain members, as all World state is.
struct Contact {
    SpriteId first = 0;
    SpriteId second = 0;

    auto operator<=>(const Contact&) const = default;
};

} // namespace brickloop
