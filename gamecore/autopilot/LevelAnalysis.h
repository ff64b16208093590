#pragma once

#include "gamecore/autopilot/Goals.h"
#include "gamecore/sim/Context.h"

namespace brickloop {

/// What some selectors pick: sprite types, and tagged tiles.
struct SpritesAndTiles {
    TypeMask types;
    /// A tile as it lies at the level's start.
    struct TaggedTile {
        PlacedTile placed;
        std::string tag;
        Rect bounds;
    };
    std::vector<TaggedTile> tiles;
};

/// All that is worked out about a level before it is played. Threads share it. It points into the game's Program.
class LevelAnalysis {
public:
    LevelAnalysis(const Program& original, World world, Seating seating = Seating::Alone);
    LevelAnalysis(const LevelAnalysis&) = delete;
    LevelAnalysis& operator=(const LevelAnalysis&) = delete;

    const LevelRules rules;
    const Exits exits;
    const Relevance relevance;
    Goals goals;
    /// The game's Program with the goals' probes compiled in. It plays alike as long as only the relevant inputs are
    /// pressed.
    Program program;
    World start;

    /// These four are the selectors of the same names in Goals, resolved.
    TypeMask counted;
    TypeMask strikers;
    SpritesAndTiles targets;
    SpritesAndTiles destinations;
    /// Targets, destinations and prizes.
    SpritesAndTiles wanted;

    /// The unit of distance, in pixels: the width of the level's tiles that collide, within limits.
    double tileSide = 16;
    /// Divides the level into squares of that side, or larger ones where those would be too many.
    Lattice lattice;
    CellRect squares;

    Context contextOf(const World& world) const { return {.program = program, .world = world}; }
    /// The index of the nearest square, row by row.
    int squareAt(Vec2 point) const;
    /// There is nothing to reach or hit, and rules lay tiles.
    bool isAboutBuilding() const;
    bool isStillThere(const World& world, const PlacedTile& tile) const;

private:
    void layOutSquares();
    SpritesAndTiles resolve(const std::set<std::string>& selectors) const;
};

} // namespace brickloop
