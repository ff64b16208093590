#pragma once

#include "gamecore/autopilot/Goals.h"
#include "gamecore/sim/Context.h"

namespace brickloop {

/// Some sprite types and tile tags.
struct Kinds {
    TypeMask types;
    /// Those of the level's start.
    struct Tagged {
        PlacedTile placed;
        std::string tag;
        Rect bounds;
    };
    std::vector<Tagged> tiles;
};

/// All that is worked out about a level before it is played. Threads share it. It points into the game's Program.
class Briefing {
public:
    Briefing(const Program& original, World world, Party party = Party::Alone);
    Briefing(const Briefing&) = delete;
    Briefing& operator=(const Briefing&) = delete;

    const LevelRules rules;
    const Exits exits;
    const Relevance relevance;
    Goals goals;
    /// Plays as the game's own does, as long as only the relevant inputs are pressed.
    Program program;
    World start;

    TypeMask counted;
    TypeMask strikers;
    Kinds targets;
    Kinds destinations;
    /// Targets, destinations and prizes.
    Kinds wanted;

    /// A tile's side, or thereabouts.
    double pace = 16;
    /// Squares of that side over the level, or larger ones where those would be too many.
    Lattice lattice;
    CellRect squares;

    Context contextOf(const World& world) const { return {.program = program, .world = world}; }
    /// Of the nearest square.
    int squareAt(Vec2 point) const;
    /// There is nothing to reach or hit, and rules lay tiles.
    bool isAboutBuilding() const;
    bool isStillThere(const World& world, const PlacedTile& tile) const;

private:
    void layOutSquares();
    Kinds kindsOf(const std::set<std::string>& selectors) const;
};

} // namespace brickloop
