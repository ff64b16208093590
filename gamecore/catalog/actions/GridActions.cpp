#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Undo.h"
#include "gamecore/sim/grid/GridMotion.h"
#include "gamecore/sim/grid/GridState.h"

namespace brickloop {
namespace {

struct TakeStep : Action {
    enum class Which { Left, Right, Up, Down, Ahead, Back };

    Targets target;
    Which way = Which::Ahead;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            if (!gridMotionOf(tick.program.types[tick.sprite(index).type].body))
                continue;
            const GridState state(tick, index);
            const Way chosen = way == Which::Ahead  ? state.glide().way
                               : way == Which::Back ? opposite(state.glide().way)
                                                    : fourWays.at(static_cast<std::size_t>(way));
            if (chosen != Way::None)
                state.push(StepQueue::Ordered, static_cast<char>(chosen));
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<TakeStep>(
            {.kind = "step",
             .title = localized("Step one cell"),
             .sentence = localized("make {target} step one cell {way}"),
             .help = localized(
                 "After the step that it is taking, and before any key that is waiting. It needs the behaviour "
                 "“Move on a grid”."),
             .keywords = localized("grid tile move walk slide ice conveyor turn enemy")},
            {argument("target", &TakeStep::target, "Who steps."),
             argument("way", &TakeStep::way, "Ahead is the way that it last went.",
                      {.choices = {"left", "right", "up", "down", "ahead", "back"}})});
    }
};

struct MarkMove : Action {
    void run(Tick& tick, const Context&) const override { markMove(tick); }

    static BlockInfo describe()
    {
        return describeBlock<MarkMove>(
            {.kind = "mark-move",
             .title = localized("Count this as a move"),
             .sentence = localized("count this as a move"),
             .help =
                 localized("An undo goes back to how this tick began, and sprites that move in turns take a step. A "
                           "player's step on the grid is a move by itself."),
             .keywords = localized("undo turn-based mark remember snapshot wait pass puzzle")});
    }
};

struct UndoMove : UndoAction {
    int cause = 0;

    void link(const Block&, Linker& linker) { cause = linker.addThisPlace(); }
    void run(Tick& tick, const Context&) const override { askToUndo(tick, cause); }

    static BlockInfo describe()
    {
        return describeBlock<UndoMove>(
            {.kind = "undo-move",
             .title = localized("Undo a move"),
             .sentence = localized("undo a move"),
             .help = localized(
                 "When the tick ends, sprites, tiles and variables go back to before the player's last move in "
                 "this level. Run while an input is held, it repeats as a key does."),
             .keywords = localized("take back rewind revert turn-based puzzle sokoban grid")});
    }
};

} // namespace

void addGridActions(Catalog& catalog)
{
    addBlocks<TakeStep, MarkMove, UndoMove>(catalog);
}

} // namespace brickloop
