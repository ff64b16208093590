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
        return describeBlock<Win>({.kind = "win",
                                   .title = "Win the game",
                                   .sentence = "win the game",
                                   .help = "Play stops when the tick ends.",
                                   .keywords = "victory end finish"});
    }
};

struct Lose : Action {
    void run(Tick& tick, const Context&) const override { endGame(tick.world, Outcome::Lost); }
    static BlockInfo describe()
    {
        return describeBlock<Lose>({.kind = "lose",
                                    .title = "Lose the game",
                                    .sentence = "lose the game",
                                    .help = "Play stops when the tick ends.",
                                    .keywords = "game over end die fail"});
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
        return describeBlock<NextLevel>({.kind = "next-level",
                                         .title = "Go to the next level",
                                         .sentence = "go to the next level",
                                         .help = "After the last level, the game is won.",
                                         .keywords = "scene stage"});
    }
};

struct GoToLevel : Action {
    Chosen<RefKind::Level> level;

    void run(Tick& tick, const Context& context) const override { tick.goToLevel(level(context)); }

    static BlockInfo describe()
    {
        return describeBlock<GoToLevel>(
            {.kind = "go-to-level",
             .title = "Go to a level",
             .sentence = "go to level {level}",
             .help = "When the tick ends. Only game variables carry over.",
             .keywords = "scene room stage door"},
            {argument("level", &GoToLevel::level, "Its name. An expression may give its number instead.")});
    }
};

struct RestartLevel : Action {
    void run(Tick& tick, const Context&) const override { tick.goToLevel(tick.world.level); }

    static BlockInfo describe()
    {
        return describeBlock<RestartLevel>({.kind = "restart-level",
                                            .title = "Restart the level",
                                            .sentence = "restart the level",
                                            .help = "Game variables keep their values.",
                                            .keywords = "retry reset again"});
    }
};

} // namespace

void addFlowActions(Catalog& catalog)
{
    addBlocks<Win, Lose, NextLevel, GoToLevel, RestartLevel>(catalog);
}

} // namespace brickloop
