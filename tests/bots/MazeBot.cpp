#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/navigation/Wayfinder.h"
#include "tests/bots/Bot.h"

namespace brickloop {
namespace {

/// Heads for the nearest pearl or bubble, unless it would be caught whatever it did next.
struct MazeBot {
    static constexpr int ticksPerDecision = 10;
    static constexpr int decisionsAhead = 7;

    Input decision;

    /// The four keys, with that of the shortest way first.
    static Names keysByPromise(const Play& play)
    {
        const Sprite& puffer = *play.first("Puffer");
        const Context context{.program = *play.program, .world = play.world, .self = play.world.indexOf(puffer.id)};
        const Lattice grid = context.level().grid();
        Errand errand;
        for (const Sprite* bubble : play.sprites("Bubble"))
            errand.goals.push_back(bubble->position);
        Tiles(context).forEachNear(context.level().bounds(), [&](const FoundTile& tile) {
            if (tile.hasTag(context.program.tiles.tags.at("pearl")))
                errand.goals.push_back(grid.centerOf(tile.cell));
        });
        Names keys{"left", "right", "up", "down"};
        if (errand.goals.empty())
            return keys;
        const Vec2 next = grid.centerOf(GridBoard(context).cellOf(context.self));
        const Way way = Wayfinder(context, errand).wayFrom(next, puffer.heading, [](Way) { return false; });
        std::swap(keys[0], keys[sideAhead(way == Way::None ? wayAlong(puffer.heading) : way)]);
        return keys;
    }

    /// The first key that begins so many decisions without the loss of a life.
    static std::optional<std::string> safeKey(const Play& play, int decisions, int& triesLeft)
    {
        for (const std::string& key : keysByPromise(play)) {
            Play trial = play;
            trial.run(ticksPerDecision, play.holding({key}));
            if (trial.variable("lives") < play.variable("lives"))
                continue;
            if (decisions == 1)
                return key;
            --triesLeft;
            if (triesLeft > 0 && safeKey(trial, decisions - 1, triesLeft))
                return key;
        }
        return std::nullopt;
    }

    Input operator()(const Play& play)
    {
        if (play.world.ticks % ticksPerDecision == 0) {
            int tries = 400;
            const std::optional<std::string> key = safeKey(play, decisionsAhead, tries);
            decision = play.holding({key.value_or(keysByPromise(play).back())});
        }
        return decision;
    }
};

} // namespace

BRICKLOOP_BOT("maze", MazeBot)

} // namespace brickloop
