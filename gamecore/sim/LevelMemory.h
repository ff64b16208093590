#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/sim/World.h"

namespace brickloop {

class Tick;
struct Program;

// A placement's number is its place among those of its level that become sprites. Sprites get their ids in that order.

/// What lasts of a sprite when its level is left.
struct KeptSprite {
    /// -1 when it is gone.
    int type = -1;
    /// By sprite variable. Those that hold sprites are left out.
    std::map<int, Datum> variables;
};

/// How a level was left.
struct KeptLevel {
    /// By the numbers of their placements.
    std::map<int, KeptSprite> sprites;
    std::map<int, ChangedChunks> changedCells;
    std::map<std::pair<int, Cell>, std::map<int, Datum>> cellValues;
    std::int64_t bytes = 0;
};

/// The checkpoint or door at which a traveller stands when the level starts.
struct Entrance {
    int level = 0;
    /// The number of the checkpoint's or door's placement, or -1, and its last known bounds.
    int placement = -1;
    Rect area;
    /// The checkpoint's or door's sprite, in this visit to the level.
    SpriteId sprite = 0;
    /// The selection of types that may use it, and the type of the traveller that did.
    int travellers = 0;
    int type = 0;
    bool facesLeft = false;
    /// The traveller as it came through a door. With the type -1, the traveller starts as it was placed.
    KeptSprite carried;
};

/// What a play keeps of its levels, from one visit to the next. Only a game that needs it has one.
struct LevelMemory {
    enum class Forgetting { Nothing, Checkpoint, Level, Everything };

    std::map<int, std::shared_ptr<const KeptLevel>> levels;
    /// The id of the first placed sprite of the level in play. 0 before the first level.
    SpriteId firstPlaced = 0;
    /// The numbers of that level's placements that stayed destroyed, and so took no id, ascending. May be null.
    std::shared_ptr<const std::vector<int>> absent;
    std::optional<Entrance> entrance;
    /// These three are for the change of level that is due when the tick ends.
    std::optional<Entrance> nextEntrance;
    SpriteId traveller = 0;
    Forgetting forgetting = Forgetting::Nothing;
};

/// The id that a placement of the level in play got, or 0.
SpriteId spriteOfPlacement(const LevelMemory& memory, int placement);

/// Gives the World a copy of its memory, which may be edited until the World is next copied.
LevelMemory& editMemory(const Tick& tick);

/// As Tick::goToLevel, in place of any door that was taken earlier in the tick.
void travelTo(Tick& tick, int level, LevelMemory::Forgetting forgetting = LevelMemory::Forgetting::Nothing);

/// Stores the remembered sprites and cells of the level in play, and chooses the entrance to the next.
void leaveLevel(Tick& tick, int next);

/// Null when nothing is kept of it.
const KeptLevel* keptLevel(const World& world, int level);
/// Null when the placement starts as it was made.
const KeptSprite* keptSprite(const KeptLevel* level, int placement);
/// The type that a placement starts with, given what is kept of it. -1 when it stays destroyed.
int placedType(const Program& program, const Placement& placement, const KeptSprite* kept);
/// The number of the placement that a sprite of the level in play came from, or -1. The World must have a memory.
int placementOf(const Tick& tick, SpriteId sprite);

KeptSprite keepSprite(const Tick& tick, int sprite);
void restoreVariables(Tick& tick, int sprite, const KeptSprite& kept);
/// Puts back the level's remembered cells. Call it after `countTiles`.
void restoreCells(Tick& tick);

/// Calls `visit(placement, layer, number)` for each that becomes a sprite.
template <class Visit> void forEachPlacedSprite(const Level& level, const Visit& visit)
{
    for (int layer = 0, number = 0; layer < std::ssize(level.layers); ++layer)
        if (level.layers[layer].kind != Layer::Kind::Tiles)
            for (const Placement& placement : level.layers[layer].placements)
                visit(placement, layer, number++);
}

} // namespace brickloop
