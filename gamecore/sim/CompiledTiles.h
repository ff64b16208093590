#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/collision/Convex.h"
#include "gamecore/tiles/TerrainRules.h"

#include <set>

namespace brickloop {

/// A tile where it lies in the level in play.
struct PlacedTile {
    /// -1 is no tile.
    int layer = -1;
    Cell cell;
    TileRef tile;

    bool isSet() const { return layer >= 0; }
};

struct CompiledTile {
    Tile::Collision collision = Tile::Collision::None;
    /// In its own coordinates.
    std::vector<Convex> pieces;
    /// It has the tileset's size, and its shape lies within that.
    bool staysInTile = true;
    /// It has no outline of its own, so its shape is its whole rectangle.
    bool isWhole = true;
    /// Among the Program's tile tags, ascending, without `solid`.
    std::vector<int> tags;
    /// By sprite value, as in SpriteValues.h.
    std::map<int, Datum> variables;
};

/// How large the shapes of some tiles are.
struct ShapeExtent {
    double longestSide = 0;
    double shortestSide = limits::magnitude;
    /// How far an outline goes beyond its tile.
    double spill = 0;
};

struct CompiledTileset {
    /// For each tile number, its place in `tiles`, or -1 if there is no such tile. Those after the end are plain.
    std::vector<int> indexes;
    int plainEnd = 0;
    /// The first is the plain one.
    std::vector<CompiledTile> tiles;
    TerrainRules terrains;
    /// `extent` covers all tiles, and `activeExtent` those that are solid or have a tag.
    ShapeExtent extent;
    ShapeExtent activeExtent;
    /// No tile of it is solid or has a tag.
    bool isScenery = true;
    Location where;

    /// Null when it has no such tile.
    const CompiledTile* find(int number) const
    {
        const int index = number < std::ssize(indexes) ? indexes[number] : number < plainEnd ? 0 : -1;
        return index < 0 ? nullptr : &tiles[index];
    }
};

/// A layer that has cells, or that rules can give some.
struct CompiledTileLayer {
    int layer = 0;
    /// The tileset in each slot. Those that only rules place follow the authored ones.
    std::vector<int> tilesets;
    int authoredSlots = 0;
    /// Among the Program's names of tile layers.
    int name = -1;
    /// How far a shape can lie outside its cell.
    double overhang = 0;
    bool isStationary = false;
    bool collides = false;
    bool isAllSolid = false;
};

struct CompiledTiles {
    /// The number of the tag `solid`.
    static constexpr int solid = 0;

    /// In the order of the Game's tilesets.
    std::vector<CompiledTileset> tilesets;
    /// By level, front to back.
    std::vector<std::vector<CompiledTileLayer>> layers;
    /// Each tag that some tile has, with its number.
    std::map<std::string, int, std::less<>> tags;
    /// By selection: the tag that it picks tiles by, or -1.
    std::vector<int> tagOfSelection;
    /// By the name of a terrain: each tileset that has one so called, with its number there.
    std::vector<std::map<int, int>> terrains;
    Names layerNames;
    /// The tilesets that actions can place.
    std::set<int> placeable;

    int tagOf(int selection) const { return selection < 0 ? -1 : tagOfSelection[selection]; }
};

} // namespace brickloop
