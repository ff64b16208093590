#pragma once

#include "gamecore/playback/Pacer.h"
#include "gamecore/playback/Replaying.h"

#include <functional>

namespace brickloop {

/// One play of a game on a real clock. Under the fixed loop, the frame rate changes nothing in the World.
class Session {
public:
    /// With a replay, that supplies the input; `start` is then usually the replay's own.
    static Result<Session> begin(std::shared_ptr<const Program> program, const Start& start,
                                 std::optional<Shared<Replay>> replay = {}, const Loop& loop = {});

    /// Runs the steps that fall due in `seconds`, asking for each one's input. Returns the sounds to play.
    std::vector<int> advance(double seconds, const std::function<Input()>& readInput);

    /// The levels that have been entered since the last call.
    std::vector<LevelEntry> takeEntries() { return std::exchange(m_entries, {}); }

    const Program& program() const { return *m_program; }
    const World& world() const { return m_world; }
    /// How far the moment to draw lies between the last two ticks, from 0 to 1.
    double blend() const { return isFinished() ? 1 : m_pacer.blend(); }
    /// The game is over, or the replay has run out.
    bool isFinished() const { return m_world.isOver() || (m_reader && m_reader->atEnd()); }
    double secondsSinceFinish() const { return m_secondsSinceFinish; }
    bool isReplay() const { return m_reader.has_value(); }

private:
    Session() = default;

    std::shared_ptr<const Program> m_program;
    std::optional<Shared<Replay>> m_replay;
    std::optional<ReplayReader> m_reader;
    World m_world;
    Events m_startEvents;
    std::vector<LevelEntry> m_entries;
    Pacer m_pacer;
    double m_secondsSinceFinish = 0;
};

} // namespace brickloop
