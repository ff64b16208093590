#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

/// The first outcome of a tick stands.
void endGame(World& world, Outcome outcome)
{
    if (world.outcome == Outcome::Playing)
        world.outcome = outcome;
}

struct Win : Action {
    void run(Tick& tick, const Context&) const override { endGame(tick.world, Outcome::Won); }
    static BlockInfo describe()
    {
        return describeBlock<Win>({"win", "Win the game", "win the game", "Play stops when the tick ends."});
    }
};

struct Lose : Action {
    void run(Tick& tick, const Context&) const override { endGame(tick.world, Outcome::Lost); }
    static BlockInfo describe()
    {
        return describeBlock<Lose>({"lose", "Lose the game", "lose the game", "Play stops when the tick ends."});
    }
};

struct NextLevel : Action {
    void run(Tick& tick, const Context&) const override
    {
        if (tick.world.level + 1 < std::ssize(tick.program.game.levels))
            tick.goToLevel(tick.world.level + 1);
        else
            endGame(tick.world, Outcome::Won);
    }

    static BlockInfo describe()
    {
        return describeBlock<NextLevel>(
            {"next-level", "Go to the next level", "go to the next level", "After the last level, the game is won."});
    }
};

struct GoToLevel : Action {
    Ref<RefKind::Level> level;

    void run(Tick& tick, const Context&) const override { tick.goToLevel(level.index); }

    static BlockInfo describe()
    {
        return describeBlock<GoToLevel>({"go-to-level", "Go to a level", "go to level {level}",
                                         "When the tick ends. Only game variables carry over."},
                                        {argument("level", &GoToLevel::level, "Its name.")});
    }
};

struct RestartLevel : Action {
    void run(Tick& tick, const Context&) const override { tick.goToLevel(tick.world.level); }

    static BlockInfo describe()
    {
        return describeBlock<RestartLevel>(
            {"restart-level", "Restart the level", "restart the level", "Game variables keep their values."});
    }
};

} // namespace

void addFlowActions(Catalog& catalog)
{
    addBlocks<Win, Lose, NextLevel, GoToLevel, RestartLevel>(catalog);
}

} // namespace brickloop
