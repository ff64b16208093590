#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Storyboards.h"
#include "gamecore/sim/grid/GridMotion.h"
#include "gamecore/sim/grid/GridState.h"

namespace brickloop {
namespace {

struct MoveOnGrid : GridMotion {
    Mode mode = Mode::Steps;
    Ref<RefKind::Input> left;
    Ref<RefKind::Input> right;
    Ref<RefKind::Input> up;
    Ref<RefKind::Input> down;
    Expression speed;
    double repeatDelay = 0.25;
    Ref<RefKind::Selector> pushes;
    int mostPushed = 1;

    void prepare(Body& body) override
    {
        settings = {mode,      {left.index, right.index, up.index, down.index}, speed, repeatDelay, pushes.index,
                    mostPushed};
        // The studio fills in the inputs of a new behaviour, an enemy's too.
        if (mode == Mode::Turns)
            settings.inputs.fill(-1);
        body.motionKind = MotionKind::Grid;
        body.locomotion = this;
        body.motionSlot = std::exchange(body.stateSlots, body.stateSlots + gridSlots);
    }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        using WayNames = std::array<std::string_view, 5>;
        static constexpr WayNames idle{"idle", "idle left", "idle right", "idle up", "idle down"};
        static constexpr WayNames walk{"walk", "walk left", "walk right", "walk up", "walk down"};
        static constexpr WayNames push{"push", "push left", "push right", "push up", "push down"};
        const Sprite& sprite = tick.sprite(context.self);
        if (sprite.drawing < 0 || tick.program.game.drawings[sprite.drawing]->storyboards.empty())
            return;
        const auto way = static_cast<std::size_t>(glideOf(context, context.self).way);
        // The type's own storyboard plays at rest already.
        if (sprite.speed == 0 && tick.program.idleStoryboard(sprite.type, sprite.drawing) >= 0)
            askForNamedState(tick, context.self, {idle.at(way)});
        else if (sprite.speed == 0)
            askForNamedState(tick, context.self, {idle.at(way), "idle"});
        else if (driveOf(context, context.self).isPushing)
            askForNamedState(tick, context.self, {push.at(way), "push", walk.at(way), "walk", "run"});
        else
            askForNamedState(tick, context.self, {walk.at(way), "walk", "run"});
    }

    static BlockInfo describe()
    {
        return describeBlock<MoveOnGrid>(
            {.kind = "grid",
             .title = localized("Move on a grid"),
             .sentence =
                 localized("Moves on the grid {mode} at {speed} cells/s[, sideways with {left} and {right}][, up and "
                           "down with {up} and {down}][, and pushes {pushes}][, up to {mostPushed} in a row]"),
             .help = localized(
                 "It glides from cell to cell of the level's grid. Solid tiles, the level's edges and whatever it "
                 "is stopped by close a cell. With no inputs, rules or a chase steer it. Storyboards called idle, "
                 "walk or push play by themselves."),
             .keywords =
                 localized("tile cell step maze puzzle sokoban pac-man push box crate turn-based roguelike player "
                           "keyboard arrows walk top-down")},
            {argument("mode", &MoveOnGrid::mode,
                      "In steps, a press is one cell. Continuously, it runs on and takes a turn at the first opening. "
                      "In turns, it goes one cell for each move of the player, and ignores its inputs.",
                      {.choices = {"in-steps", "continuously", "in-turns"}}),
             argument("left", &MoveOnGrid::left, "The input for left.", {.optional = true}),
             argument("right", &MoveOnGrid::right, "The input for right.", {.optional = true}),
             argument("up", &MoveOnGrid::up, "The input for up.", {.optional = true}),
             argument("down", &MoveOnGrid::down, "The input for down.", {.optional = true}),
             argument("speed", &MoveOnGrid::speed, "At 0 it stands still, whatever is pressed.",
                      {.unit = "cells/s", .preset = "8"}),
             argument("repeatDelay", &MoveOnGrid::repeatDelay, "In steps: a key that is held this long repeats.",
                      {.unit = "s", .min = 0}),
             argument("pushes", &MoveOnGrid::pushes, "A sprite type or a tag. They need no behaviour of their own.",
                      {.optional = true}),
             argument("mostPushed", &MoveOnGrid::mostPushed, "How many of them it can push in a row.",
                      {.min = 1, .max = 1000})});
    }
};

} // namespace

void addGridBehaviours(Catalog& catalog)
{
    addBlocks<MoveOnGrid>(catalog);
}

} // namespace brickloop
