#pragma once

#include "gamecore/compile/Compile.h"
#include "gamecore/playback/TimeMachine.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// A time machine that has played the game for some ticks. `inputAt` is given each tick's number, from 1.
inline TimeMachine recordTicks(const Game& game, int ticks, const std::function<Input(int)>& inputAt)
{
    TimeMachine machine = must(TimeMachine::begin(must(compileShared(game)), {}));
    for (int tick = 1; tick <= ticks; ++tick)
        machine.advance(inputAt(tick));
    return machine;
}

} // namespace brickloop
