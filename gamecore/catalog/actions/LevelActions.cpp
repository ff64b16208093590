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
                                   .title = localized("Win the game"),
                                   .sentence = localized("win the game"),
                                   .help = localized("Play stops when the tick ends."),
                                   .keywords = localized("victory end finish")});
    }
};

struct Lose : Action {
    void run(Tick& tick, const Context&) const override { endGame(tick.world, Outcome::Lost); }
    static BlockInfo describe()
    {
        return describeBlock<Lose>({.kind = "lose",
                                    .title = localized("Lose the game"),
                                    .sentence = localized("lose the game"),
                                    .help = localized("Play stops when the tick ends."),
                                    .keywords = localized("game over end die fail")});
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
                                         .title = localized("Go to the next level"),
                                         .sentence = localized("go to the next level"),
                                         .help = localized("After the last level, the game is won."),
                                         .keywords = localized("scene stage")});
    }
};

struct GoToLevel : Action {
    ComputableRef<RefKind::Level> level;

    void run(Tick& tick, const Context& context) const override { travelTo(tick, level(context)); }

    static BlockInfo describe()
    {
        return describeBlock<GoToLevel>(
            {.kind = "go-to-level",
             .title = localized("Go to a level"),
             .sentence = localized("go to level {level}"),
             .help = localized(
                 "When the tick ends. Game variables carry over. The level starts as it was made, but for what it "
                 "remembers."),
             .keywords = localized("scene room stage door")},
            {argument("level", &GoToLevel::level, "Its name. An expression may give its number instead.")});
    }
};

struct RestartLevel : Action {
    void run(Tick& tick, const Context&) const override { travelTo(tick, tick.world.level); }

    static BlockInfo describe()
    {
        return describeBlock<RestartLevel>(
            {.kind = "restart-level",
             .title = localized("Restart the level"),
             .sentence = localized("restart the level"),
             .help = localized("Game variables keep their values. What the level remembers stays so, and the hero "
                               "stands at the last checkpoint, if there is one."),
             .keywords = localized("retry reset again")});
    }
};

struct StartAfresh : Action {
    enum class What { Checkpoint, Level, Everything };

    ComputableRef<RefKind::Level> level;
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
             .title = localized("Start a level afresh"),
             .sentence = localized("start level[ {level}] afresh, forgetting {forget}"),
             .help = localized(
                 "For a new round of a game with checkpoints or remembered things. Game variables keep their values."),
             .keywords = localized("forget reset clear new game round checkpoint remembered")},
            {argument("level", &StartAfresh::level, "With none, the one in play.", {.optional = true}),
             argument("forget", &StartAfresh::forget, "The checkpoint, what that level remembers too, or what all do.",
                      {.choices = {"checkpoint", "level", "everything"}})});
    }
};

} // namespace

void addLevelActions(Catalog& catalog)
{
    addBlocks<Win, Lose, NextLevel, GoToLevel, RestartLevel, StartAfresh>(catalog);
}

} // namespace brickloop
