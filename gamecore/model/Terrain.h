#pragma once

#include "gamecore/base/Field.h"

#include <cstdint>
#include <map>

namespace brickloop {

/// The neighbours of a cell that a terrain goes on into, as bits clockwise from the top.
using Joins = std::uint8_t;

namespace joins {
constexpr Joins top = 1;
constexpr Joins topRight = 2;
constexpr Joins right = 4;
constexpr Joins bottomRight = 8;
constexpr Joins bottom = 16;
constexpr Joins bottomLeft = 32;
constexpr Joins left = 64;
constexpr Joins topLeft = 128;
constexpr Joins edges = 0x55;
constexpr Joins corners = 0xaa;
} // namespace joins

/// What a designer paints, such as "grass". See tiles/TerrainPainting.h.
struct Terrain {
    /// Blobs and edges are painted in cells. A blob's corner counts where both edges beside it do, which makes 47
    /// cases. Corners are painted where grid lines cross, and one tile can show several such terrains.
    enum class Kind { Blob, Edges, Corners };

    std::string name;
    Kind kind = Kind::Blob;
    bool flipsAcross = false;
    bool flipsDown = false;
    bool turns = false;
    /// By tile number: where the terrain lies on that tile. Tiles with the same joins are variants.
    std::map<int, Joins> tiles;

    /// Clears the bits that this kind of terrain ignores.
    Joins relevantJoins(Joins all) const;

    static const Schema<Terrain>& schema();
    bool operator==(const Terrain&) const = default;
};

} // namespace brickloop
