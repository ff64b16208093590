#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/LevelMemory.h"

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
            travelTo(tick, tick.world.level + 1);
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

    void run(Tick& tick, const Context& context) const override { travelTo(tick, level(context)); }

    static BlockInfo describe()
    {
        return describeBlock<GoToLevel>(
            {.kind = "go-to-level",
             .title = "Go to a level",
             .sentence = "go to level {level}",
             .help = "When the tick ends. Game variables carry over. The level starts as it was made, but for what it "
                     "remembers.",
             .keywords = "scene room stage door"},
            {argument("level", &GoToLevel::level, "Its name. An expression may give its number instead.")});
    }
};

struct RestartLevel : Action {
    void run(Tick& tick, const Context&) const override { travelTo(tick, tick.world.level); }

    static BlockInfo describe()
    {
        return describeBlock<RestartLevel>(
            {.kind = "restart-level",
             .title = "Restart the level",
             .sentence = "restart the level",
             .help = "Game variables keep their values. What the level remembers stays so, and the hero "
                     "stands at the last checkpoint, if there is one.",
             .keywords = "retry reset again"});
    }
};

struct StartAfresh : Action {
    enum class What { Checkpoint, Level, Everything };

    Chosen<RefKind::Level> level;
    What forget = What::Everything;

    void run(Tick& tick, const Context& context) const override
    {
        using enum LevelMemory::Forgetting;
        const int chosen = level(context);
        travelTo(tick, chosen < 0 ? tick.world.level : chosen,
                 forget == What::Checkpoint ? Checkpoint
                 : forget == What::Level    ? Level
                                            : Everything);
    }

    static BlockInfo describe()
    {
        return describeBlock<StartAfresh>(
            {.kind = "start-afresh",
             .title = "Start a level afresh",
             .sentence = "start level[ {level}] afresh, forgetting {forget}",
             .help =
                 "For a new round of a game with checkpoints or remembered things. Game variables keep their values.",
             .keywords = "forget reset clear new game round checkpoint remembered"},
            {argument("level", &StartAfresh::level, "With none, the one in play.", {.optional = true}),
             argument("forget", &StartAfresh::forget, "The checkpoint, what that level remembers too, or what all do.",
                      {.choices = {"checkpoint", "level", "everything"}})});
    }
};

} // namespace

void addFlowActions(Catalog& catalog)
{
    addBlocks<Win, Lose, NextLevel, GoToLevel, RestartLevel, StartAfresh>(catalog);
}

} // namespace brickloop
