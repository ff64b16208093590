#pragma once

#include "gamecore/sim/Step.h"

namespace brickloop {

/// Hands out a replay's input tick by tick. The game and the replay must outlive it.
class ReplayReader {
public:
    ReplayReader(const Game& game, const Replay& replay) : m_game(&game), m_replay(&replay) {}

    bool atEnd() const { return m_run == m_replay->runs.size(); }
    /// No input once it is at its end.
    Input next();

private:
    const Game* m_game;
    const Replay* m_replay;
    std::size_t m_run = 0;
    int m_ticksUsed = 0;
};

/// Appends one tick of input to a replay.
void record(Replay& replay, const Game& game, const Input& input);

/// Asked before each tick of a long job. Once it says true, the job ends early with a result that means nothing.
using IsCancelled = std::function<bool()>;

/// The World after the replay's last tick, or after `mostTicks`, or when the game is over, whichever comes first.
Result<World> playReplay(const Program& program, const Replay& replay, int mostTicks = limits::replayTicks,
                         const IsCancelled& isCancelled = {});

/// Fails, saying how, unless the replay still ends as it was recorded.
Result<> verifyReplay(const Program& program, const Replay& replay, const IsCancelled& isCancelled = {});

/// For an unknown name, the error lists the game's replays.
Result<Shared<Replay>> findReplay(const Game& game, const std::string& name);

} // namespace brickloop
