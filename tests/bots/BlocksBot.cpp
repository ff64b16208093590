#include "gamecore/sim/Tiles.h"
#include "tests/bots/Bot.h"

#include <deque>

namespace brickloop {
namespace {

/// Tries every turn and column of each piece on copies of the World, and plays the one that leaves the neatest well.
struct BlocksBot {
    static constexpr int columns = 10;
    static constexpr int rows = 18;
    static constexpr Cell corner{9, 1};
    static constexpr int tapTicks = 4;
    static constexpr int thinkingTicks = 20;

    std::deque<Input> plan;

    static std::deque<Input> taps(const Play& play, int turns, int steps)
    {
        std::deque<Input> inputs;
        const auto tap = [&](const Names& held, int pause) {
            inputs.insert(inputs.end(), tapTicks, play.holding(held));
            inputs.insert(inputs.end(), pause, Input());
        };
        for (int done = 0; done < std::max(std::abs(turns), std::abs(steps)); ++done) {
            Names held;
            if (done < std::abs(turns))
                held.emplace_back(turns > 0 ? "turn" : "turn back");
            if (done < std::abs(steps))
                held.emplace_back(steps > 0 ? "right" : "left");
            tap(held, tapTicks);
        }
        tap({"drop"}, thinkingTicks);
        return inputs;
    }

    /// Grows with the stack's height, its covered gaps and the steps in its top.
    static int messOf(const Play& play)
    {
        const Context context{*play.program, play.world};
        const Tiles tiles(context);
        const CellView glass = tiles.cellsOf(tiles.layers().front());
        int mess = 0;
        int lastHeight = 0;
        for (int column = 0; column < columns; ++column) {
            int height = 0;
            for (int row = 0; row < rows; ++row) {
                if (!glass.at({corner.column + column, corner.row + row}).isEmpty())
                    height = std::max(height, rows - row);
                else if (height > 0)
                    mess += 6;
            }
            mess += 2 * height + (column > 0 ? std::abs(height - lastHeight) : 0);
            lastHeight = height;
        }
        return mess;
    }

    static std::deque<Input> bestPlan(const Play& play)
    {
        std::map<std::pair<int, std::size_t>, std::deque<Input>> plans;
        for (int turns = -1; turns <= 2; ++turns) {
            for (int steps = -columns / 2; steps <= columns / 2; ++steps) {
                const std::deque<Input> inputs = taps(play, turns, steps);
                Play trial = play;
                for (const Input& input : inputs)
                    trial.run(1, input);
                plans.try_emplace({trial.world.outcome == Outcome::Lost ? 10000 : messOf(trial), inputs.size()},
                                  inputs);
            }
        }
        return plans.begin()->second;
    }

    Input operator()(const Play& play)
    {
        if (plan.empty())
            plan = play.first("Piece") && play.world.time > 1 ? bestPlan(play) : std::deque{Input()};
        const Input input = plan.front();
        plan.pop_front();
        return input;
    }
};

} // namespace

BRICKLOOP_BOT("blocks", BlocksBot)

} // namespace brickloop
