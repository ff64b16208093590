#pragma once

#include "gamecore/tiles/TerrainPainting.h"
#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

/// A small game for trying tiles. The rules and behaviours, as insides of JSON lists, go to Hero, a box 10 square.
/// Each letter of the map is a cell of 16 by 16 on the layer Ground, and @ is where Hero stands.
///
///     #  solid          =  one-way       / \\  slopes      < >  the two halves of a gentle slope that rises
///     ^  #spike         o  #gem, worth 5   b  solid #brick, hp 2   ~  #water   ,  scenery   d  the terrain Dirt
///
/// The tileset is Stone. There are also the game variables a, b and word, the type Spark, and the effect Burst.
Game tileGame(const Names& map, const std::string& rules = "", const std::string& behaviours = "");

/// A behaviour for its Hero.
inline constexpr auto falling = R""({"kind": "gravity"})"";

/// The tile number of a letter of that map.
int tileOfLetter(char letter);

/// The middle of a cell of that map.
inline Vec2 middleOf(Cell cell)
{
    return {cell.column * 16.0 + 8, cell.row * 16.0 + 8};
}

/// Puts a sprite in the middle of each cell whose letter names a type, row by row.
void putByLetter(Game& game, const Names& map, const std::map<char, std::string>& types);

/// A terrain with a tile for each case of its kind, numbered from `first`.
Terrain wholeTerrain(const std::string& name, Terrain::Kind kind, int first);

/// What a cell of Ground holds in play.
TileRef groundAt(const Play& play, Cell cell);

/// How far a sprite is inside the solid tile that it overlaps most. One-way tiles do not count.
double depthInTiles(const Play& play, const Sprite& sprite);

} // namespace brickloop
